import numpy as np
import pytest

from tests.creations.ldraw.survey.surveys import line_count, only_minifig, survey_of
from tests.ldraw_models import (
    BOW,
    CAPE,
    HELMET,
    MIRROR,
    QUIVER,
    SHIELD,
    SWORD,
    minifig,
    mpd,
    place,
    shift,
    stack,
    torso_at,
    turn,
)

HEAD = place("3626b", shift(y=-24))
POSES = {
    "turned": turn("y", 130),
    "lying": turn("x", 90),
    "upside down": turn("z", 180) @ turn("y", 33),
    "mirrored": turn("y", 20) @ MIRROR,
}


@pytest.mark.parametrize("torso", ["973", "973p01", "973c01", "973d01", "6260", "17", "98127"])
def test_any_torso_with_a_head_is_a_figure(torso):
    assert len(survey_of(place(torso) + HEAD).minifigs) == 1


@pytest.mark.parametrize(("head", "y"), [("30483", -24), ("41880", 0), ("30480", 0), ("2588", -24)])
def test_a_moulded_head_will_do(head, y):
    assert len(survey_of(place("973") + place(head, shift(y=y))).minifigs) == 1


@pytest.mark.parametrize("part", ["979", "980", "6260c01", "30375cs0", "92198c01", "53988"])
def test_a_whole_figure_may_be_one_part(part):
    assert only_minifig(place(part)).parts == (0,)


def test_a_figure_without_a_head_is_none():
    assert not survey_of(minifig(head=None)).minifigs


def test_a_spare_torso_beside_a_spare_head_is_no_figure():
    assert not survey_of(place("973") + place("3626b", shift(35, 8))).minifigs


def test_one_head_serves_one_torso():
    assert len(survey_of(place("973") + place("973") + HEAD).minifigs) == 1


@pytest.mark.parametrize("title", ["Minifig Torso with a Print of Our Own", "973pzz"])
def test_a_torso_may_be_embedded(title):
    text = mpd(
        {
            "model.ldr": minifig(torso="1000 - 973pzz.dat"),
            "1000 - 973pzz.dat": f"0 {title}\n0 !LDRAW_ORG Unofficial_Part\n"
            + place("s/973s01.dat"),
        }
    )
    assert len(survey_of(text).minifigs) == 1


@pytest.mark.parametrize("pose", POSES)
def test_a_figure_is_whole_in_any_pose(pose):
    text = minifig(POSES[pose], SWORD, SHIELD, hat=HELMET, worn=CAPE)
    assert len(only_minifig(text).parts) == line_count(text)


@pytest.mark.parametrize("pose", POSES)
def test_its_facing_stands_it_up_and_turns_it_to_the_front(pose):
    facing = np.array(only_minifig(minifig(POSES[pose])).facing)
    unmirrored = np.diag([np.linalg.det(POSES[pose]), 1, 1])
    assert facing @ POSES[pose][:3, :3] == pytest.approx(unmirrored, abs=0.001)


def test_figures_shoulder_to_shoulder_keep_their_own_parts():
    archer = minifig(left=BOW, worn=QUIVER)
    text = archer + minifig(shift(60), SWORD, hat=HELMET)
    assert survey_of(text).minifigs[0].parts == tuple(range(line_count(archer)))


def test_the_order_of_the_lines_does_not_matter():
    text = "".join(minifig(shift(60 * column), SWORD) for column in range(30))
    by_part = "".join(sorted(text.splitlines(keepends=True), key=lambda line: line.split()[-1]))
    assert [found.items for found in survey_of(by_part).minifigs] == [("Sword",)] * 30


@pytest.mark.parametrize("on_top", ["87692", "87695"], ids=["plume", "horns"])
def test_what_is_on_its_helmet_is_part_of_it(on_top):
    text = minifig(hat="4503") + place(on_top, torso_at() @ shift(y=-38))
    assert not survey_of(text).things


def test_short_legs_are_part_of_it():
    assert only_minifig(place("973") + HEAD + place("41879a", shift(y=32))).parts == (0, 1, 2)


def test_a_ghost_has_bricks_for_legs():
    legs = place("3023", shift(y=32)) + place("3004", shift(y=40))
    assert not survey_of(place("973") + HEAD + place("2588", shift(y=-24)) + legs).things


def test_the_wall_that_it_leans_on_is_not_part_of_it():
    figure = minifig()
    text = figure + stack("3010", 5, shift(z=20))
    assert len(only_minifig(text).parts) == line_count(figure)

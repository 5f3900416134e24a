"""Models that no builder would make."""

from random import Random

import pytest

from creations.ldraw.drawing import effort
from creations.ldraw.errors import ModelError
from tests.creations.ldraw.drawing.pixels import (
    BLUE,
    BLUE_GLASS,
    BRICK,
    RED,
    WALL,
    drawing_of,
    is_blue,
    is_red,
    is_solid,
    middle_of,
    part,
    pixels_of,
    square,
)

pytestmark = pytest.mark.filterwarnings("error")
ODD = {
    "a point": "3 4 1 1 1 1 1 1 1 1 1",
    "a speck": "3 4 0 0 0 .0001 0 0 0 .0001 0",
    "a part of no size": part(BRICK, turn="0 0 0 0 0 0 0 0 0"),
    "parts far apart": part(BRICK) + part(BRICK, at=(590_000, 0, 0)),
    "a line far outside": square() + "2 24 0 0 0 500000 -500000 0",
}


@pytest.mark.parametrize("name", ODD)
def test_it_gets_a_picture_of_the_usual_size_at_most(name):
    assert 1 <= max(drawing_of(ODD[name]).image.size) <= 240


def test_a_part_that_is_squashed_flat_still_shows():
    assert is_red(pixels_of(part(BRICK, turn="1 0 0 0 0 0 0 0 1"))).sum() > 1000


def test_a_part_with_more_triangles_than_one_batch_shows_its_last():
    specks = "0 FILE specks.dat\n0 !LDRAW_ORG Subpart\n" + "3 1 0 0 9 0 1 9 1 0 9\n" * 500
    last = "0 FILE last.dat\n0 !LDRAW_ORG Subpart\n" + square(RED)
    whole = "0 FILE whole.dat\n0 !LDRAW_ORG Part\n" + part("specks") * 60 + part("last")
    assert is_red(middle_of(pixels_of(whole + specks + last)))


@pytest.mark.parametrize("line", [square(), "2 24 0 0 0 100 100 0\n" * 50], ids=["faces", "lines"])
def test_too_much_on_top_of_each_other_is_refused(line, monkeypatch):
    monkeypatch.setattr(effort, "MAX_STEPS", 2_000_000)
    assert drawing_of(square() + line).image
    with pytest.raises(ModelError, match="lie behind each other"):
        drawing_of(square() + line * 50)


def test_parts_behind_a_wall_take_little_effort(monkeypatch):
    monkeypatch.setattr(effort, "MAX_STEPS", 4_000_000)
    behind = part("3005", BLUE, at=(-15, 50, 25)) * 600
    before = part("3005", BLUE, at=(-15, 50, -25)) * 600
    assert not is_blue(pixels_of(part(WALL) + behind)).any()
    with pytest.raises(ModelError, match="lie behind each other"):
        drawing_of(part(WALL) + before)


@pytest.mark.parametrize("seed", range(10))
def test_parts_that_are_skewed_at_random_never_leave_the_picture(seed):
    random = Random(seed)
    text = ""
    for _ in range(5):
        turn = " ".join(str(random.choice((0, 1, -1, 0.001, 0.5, 3))) for _ in range(9))
        text += part(random.choice((BRICK, "3062b")), random.choice((RED, BLUE_GLASS)), turn=turn)
    pixels = pixels_of(text, longest_side=120)
    assert is_solid(pixels).any()
    assert not is_solid(pixels[-1]).any()

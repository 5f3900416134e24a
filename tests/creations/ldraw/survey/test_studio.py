"""Studio words its parts in its own way, and brings their triangles along."""

import io
import zipfile

import pytest

from creations.ldraw.reading.model import read_model
from creations.ldraw.survey.surveying import survey
from tests.ldraw_models import SHIELD, SWORD, grip_at, minifig, mpd, place, shift, torso_at
from tests.parts_library import model_of, real_library

DESCRIPTIONS = {
    "973": "Torso Castle Breastplate Pattern",
    "973c01": "Torso Plain / Red Arms / Yellow Hands",
    "3626bp01": "Minifigure, Head Standard Grin Pattern - Blocked Open Stud",
    "3815b": "Hips",
    "3816b": "Leg Right",
    "3817b": "Leg Left",
    "3818": "Arm, Right",
    "3819": "Arm, Left",
    "3820": "Hand",
    "3844": "Minifigure, Headgear Helmet Castle with Neck Protector",
    SWORD: "Minifigure, Weapon Sword, Shortsword",
    SHIELD: "Minifigure, Shield Triangular",
    "4493c01": "Horse with Black Eyes Circled with White, Brown Bridle Pattern",
}


def studio_file(lines):
    """Its parts have names that no library knows, so only their descriptions can tell."""
    parts = {}
    for number, description in DESCRIPTIONS.items():
        if f" {number}.dat" in lines:
            lines = lines.replace(f" {number}.dat", f" x{number}.dat")
            triangles = model_of(place(number)).parts[0].part.mesh.triangles.reshape(-1, 9)
            geometry = "".join(f"3 16 {' '.join(map(str, row))}\n" for row in triangles.tolist())
            parts[f"x{number}.dat"] = f"0 {description}\n0 IsSubModel False\n{geometry}"
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("model.ldr", mpd({"knight.io": lines}))
        archive.writestr("model2.ldr", mpd({"knight.io": lines, **parts}))
    return data.getvalue()


@pytest.mark.parametrize("has_library", [True, False])
def test_a_knight_is_found_whole(has_library):
    data = studio_file(minifig(right=SWORD, left=SHIELD, hat="3844"))
    found = survey(read_model(data, real_library() if has_library else None))
    assert [knight.items for knight in found.minifigs] == [("Shield", "Sword")]
    assert not found.things


def test_a_torso_with_its_arms_in_one_piece_holds_things():
    lines = place("973c01", torso_at()) + place("3626bp01", torso_at() @ shift(y=-24))
    found = survey(read_model(studio_file(lines + place(SWORD, grip_at(lift=0))), None))
    assert found.minifigs[0].items == ("Sword",)


def test_a_horse_is_a_steed():
    assert survey(read_model(studio_file(place("4493c01")), None)).things[0].is_steed

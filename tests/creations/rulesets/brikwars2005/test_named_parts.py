"""Free named parts, from the army file to the report and the card (7.1)."""

import pytest

from armies.files.errors import ArmyFileError
from armies.rules.report import price_report
from armies.rules.snapshot import frozen, thawed
from creations.rulesets.brikwars2005.catalogue import LEVELS_WEAKER
from creations.rulesets.brikwars2005.pricing import price_unit
from tests.builders import army, built, minifig, part, priced, unit
from tests.creations.rulesets.brikwars2005.test_card_text import faces, said
from tests.player import words

PARTS = [part("Wing", "surface"), part("Drawbridge", "moving")]


@pytest.mark.parametrize(
    ("design", "surface", "moving"),
    [
        (built(6, 5), "4d10", "3d10"),
        (built(6, 3), "2d10", "1d10"),
        (built(6, 2), "1d10", "1d6"),
        (built(6, 1), "1d6", "1d6"),
        (built(6, 0), "1d6", "1d6"),
        (built(6, 3, overrides={"armor": "9d10"}), "2d10", "1d10"),
        (built(0, 4), "1d6", "1d6"),
        (minifig("armor"), "1d6", "1d6"),
    ],
)
def test_the_report_gives_each_part_its_armor(design, surface, moving):
    assert unit(design | {"parts": PARTS})["parts"] == [
        {"name": "Wing", "kind": "surface", "armor": surface},
        {"name": "Drawbridge", "kind": "moving", "armor": moving},
    ]


def test_parts_are_free_and_change_nothing_else():
    with_parts = unit(built(6, 3, parts=PARTS))
    del with_parts["parts"]
    assert with_parts == unit(built(6, 3))


def test_each_part_has_a_line_with_its_armor_and_a_box():
    both = faces(priced(built(6, 3, parts=PARTS)), "Machine")
    ticked = [words(box.parent) for face in both for box in face.select(".box")]
    assert ticked == ["Wing: surface part, Armor 2d10", "Drawbridge: moving part, Armor 1d10"]


def test_every_model_of_a_card_gets_boxes_for_its_parts():
    both = faces(priced({"design": built(1, 1, parts=PARTS), "count": 3}), "Machine")
    assert sum(len(face.select(".box")) for face in both) == 3 * 2


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"name": "Door", "kind": "movng"}, r'parts\[0\].kind: .*Did you mean "moving"'),
        ({"name": "Door"}, r"parts\[0\].kind: is missing"),
        ({"name": " ", "kind": "moving"}, r"parts\[0\].name: is missing"),
    ],
)
def test_a_bad_part_is_refused_with_its_place(typed, message):
    with pytest.raises(ArmyFileError, match=message):
        army(built(2, parts=[typed]))


def test_a_frozen_army_keeps_the_armor_of_its_parts(monkeypatch):
    snapshot = frozen(priced(built(6, 3, parts=PARTS)))
    monkeypatch.setitem(LEVELS_WEAKER, "moving", 0)
    price_unit.cache_clear()
    assert price_report(thawed(snapshot)) == snapshot["report"]
    assert "Drawbridge: moving part, Armor 1d10" in said(thawed(snapshot), "Machine")

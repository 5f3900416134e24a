"""Each warning of the 2020 edition, on both sides of its line."""

import pytest

from tests.builders import weapon
from tests.creations.rulesets.brikwars2020.pricing_builders import creation, report_2020, stock


def codes(entry):
    return {warning["code"] for warning in entry["warnings"]}


def crewed_codes(design):
    """With an Operator aboard, so that it is not warned about that."""
    carrier = {"id": "it", "design": design}
    crew = {"design": stock(), "aboard": "it"}
    return codes(report_2020(carrier, crew)["entries"][0])


@pytest.mark.parametrize(
    ("size", "fields", "allowed"),
    [
        (1, {}, 1),
        (2, {}, 1),
        (3, {}, 2),
        (4, {}, 2),
        (5, {}, 3),
        (40, {}, 3),
        (2, {"mind": "full"}, 2),
        (4, {"mind": "full"}, 4),
        (9, {"mind": "full"}, 5),
        (2, {"mind": "submissive"}, 3),
        (2, {"mind": "full", "extra_value": 2}, 4),
        (2, {"mind": "full", "impairments": ["armor", "power", "speed", "speed"]}, 5),
        (2, {"mind": "full", "impairments": ["power"], "propulsion": "flight"}, 2),
    ],
)
def test_the_number_of_enhancements(size, fields, allowed):
    assert crewed_codes(creation(size, {"value": allowed}, **fields)) == set()
    assert crewed_codes(creation(size, {"value": allowed + 1}, **fields)) == {"enhancements"}


def test_a_structure_that_moves_is_not_fixed():
    assert crewed_codes(creation(4, {"move": 1, "armor": 3})) == set()


@pytest.mark.parametrize(
    ("size", "key", "cap", "propulsion"),
    [
        (2, "armor", 2, "ground"),
        (9, "armor", 5, "ground"),
        (9, "deflection", 1, "ground"),
        (9, "power", 2, "ground"),
        (9, "move", 2, "water"),
        (9, "move", 3, "flight"),
        (9, "action", 3, "ground"),
    ],
)
def test_caps(size, key, cap, propulsion):
    fields = {"mind": "full", "propulsion": propulsion, "extra_value": 5}
    assert crewed_codes(creation(size, {key: cap}, **fields)) == set()
    assert crewed_codes(creation(size, {key: cap + 1}, **fields)) == {"enhancement-cap"}


@pytest.mark.parametrize(
    ("design", "expected"),
    [
        (creation(3, {"armor": 1}, impairments=["armor"]), {"enhanced-and-impaired"}),
        (creation(3, {"power": 1}, impairments=["power"]), {"enhanced-and-impaired"}),
        (creation(3, {"action": 1}), {"enhanced-and-impaired"}),
        (creation(3, {"minds": 1}, mind="programmed"), {"enhanced-and-impaired"}),
        (creation(3, {"power": 1, "move": 1}, propulsion="flight"), set()),
        (creation(3, {"move": 1}, impairments=["speed"]), set()),
        (creation(2, weapons=[weapon("gun", 2, count=2)]), set()),
        (creation(2, weapons=[weapon("gun", 2, count=2), weapon("explosive", 1)]), {"power"}),
        (creation(2, weapons=[weapon("cannon", 4), weapon("explosive", 2, stowed=True)]), set()),
        (stock(weapons=[weapon("gun", 9)]), set()),
        (stock("minifig", "hand-weapon", "shield", "explosive"), set()),
        (stock("minifig", "staff", "shield"), {"hands"}),
        (stock("minifig", "staff", {"kind": "shield", "stowed": True}), set()),
        (stock("minifig", "heavy-weapon", "hand-weapon"), {"hands"}),
        (stock("horse", "heavy-armor"), set()),
        (stock("minifig", "light-armor", "heavy-armor"), {"worn-armor"}),
        (creation(3, mind="full", gear=[{"kind": "light-armor"}]), {"worn-armor"}),
        (creation(1, gear=[{"kind": "light-armor"}]), {"worn-armor"}),
    ],
)
def test_warnings_of_one_design(design, expected):
    assert crewed_codes(design) == expected


def test_a_rider_couches_a_two_handed_weapon():
    knight = stock("rider", "two-handed-weapon", "shield")
    horse = {"id": "horse", "design": stock("horse")}
    result = report_2020(knight, horse, {"design": knight, "aboard": "horse"})
    assert codes(result["entries"][0]) == {"hands"}
    assert codes(result["entries"][2]) == set()


def test_each_model_that_moves_or_fights_without_a_mind_needs_an_operator():
    trucks = {"id": "trucks", "design": creation(3, {"move": 1}), "count": 2}
    driver = {"design": stock(), "aboard": "trucks"}
    turret = creation(1, weapons=[weapon("gun", 1)])
    entries = report_2020(trucks, driver, turret, creation(5))["entries"]
    assert [codes(entry) for entry in entries] == [{"no-operator"}, set(), {"no-operator"}, set()]


def test_rival_heroes_are_cranky_at_full_price():
    result = report_2020(stock("hero"), stock(specialties=[{"kind": "heroic-ego"}]))
    assert codes(result) == {"cranky"}
    assert result["total"] == 4


def test_an_uncounted_hero_annoys_nobody():
    statue = {"design": stock("hero"), "counted": False}
    assert codes(report_2020(stock("hero"), statue)) == set()


def test_going_over_the_budget_is_told_in_unit_inches():
    [warning] = report_2020(creation(26), budget=25)["warnings"]
    assert warning["code"] == "over-budget"
    assert "Remove 1 Ü" in warning["message"]

import pytest

from tests.builders import built, minifig, report, unit, weapon


def creature(size, *weapons, **fields):
    return built(size, mind={}, weapons=list(weapons), **fields)


def payload(size):
    return weapon("explosive", size, stowed=True)


def codes(entry):
    return [warning["code"] for warning in entry["warnings"]]


FLIES = {"flight": 5}
STOWED_KNIFE = {"kind": "hand-weapon", "stowed": True}


@pytest.mark.parametrize(
    ("code", "legal", "illegal"),
    [
        (
            "weapon-limit",
            creature(3, weapon("gun", 3, count=2)),
            creature(3, weapon("gun", 1, count=7)),
        ),
        (
            "weapon-limit",
            creature(1, weapon("rocket", 3, stowed=True)),
            creature(1, weapon("armor-plate", 3)),
        ),
        (
            "weapon-limit",
            creature(0, weapon("melee", 1), move=FLIES),
            creature(0, weapon("melee", 2)),
        ),
        (
            "weapon-limit",
            creature(2, weapon("gun", 3), move=FLIES, space_only=True),
            creature(2, weapon("gun", 3), move=FLIES),
        ),
        ("weapon-size", creature(9, weapon("gun", 5)), creature(9, payload(6))),
        (
            "payload-size",
            creature(9, weapon("launcher", 5), payload(2)),
            creature(9, weapon("launcher", 5), payload(3)),
        ),
        (
            "payload-size",
            creature(9, weapon("launcher", 1), payload(1)),
            creature(9, weapon("launcher", 1), payload(2)),
        ),
        (
            "speed-limit",
            creature(1, move={"flight": 24, "water": 16}),
            creature(1, move={"flight": 25}),
        ),
        ("speed-limit", minifig(move={"ground": 16}), minifig("armor", move={"ground": 17})),
        (
            "hands",
            minifig("long-ranged-weapon", STOWED_KNIFE),
            minifig("long-ranged-weapon", "shield"),
        ),
        ("hands", minifig("heavy-weapon", "shield"), minifig("heavy-weapon", "hand-weapon")),
        (
            "hands",
            minifig({"kind": "heavy-weapon", "count": 2}, mind={"multidexterity": 1}),
            minifig({"kind": "heavy-weapon", "count": 2}),
        ),
        (
            "hands",
            minifig("short-ranged-weapon", "shield", {"kind": "explosive", "count": 9}),
            minifig({"kind": "short-ranged-weapon", "hands": 2}, "shield"),
        ),
        ("worn-armor", minifig("armor"), minifig("armor", {"kind": "armor", "stowed": True})),
        (
            "worn-armor",
            creature(2, gear=[{"kind": "armor"}]),
            creature(3, gear=[{"kind": "armor"}]),
        ),
        ("worn-armor", built(1), built(1, gear=[{"kind": "armor"}])),
        (
            "incompetent-skill",
            built(1, mind={"kind": "simple", "skill_boosts": 1}),
            built(1, mind={"kind": "incompetent", "skill_boosts": 1}),
        ),
        (
            "no-operator",
            built(2, weapons=[weapon("armor-plate", 1)]),
            built(2, weapons=[weapon("gun", 1)]),
        ),
        ("no-operator", built(2, gear=[{"kind": "hand-weapon"}]), built(2, move={"water": 1})),
    ],
)
def test_each_warning_starts_just_past_its_limit(code, legal, illegal):
    assert codes(unit(legal)) == []
    assert codes(unit(illegal)) == [code]


def test_a_message_gives_the_numbers_and_the_remedy():
    [warning] = unit(creature(3, weapon("gun", 1, count=7)))["warnings"]
    assert warning["message"] == (
        "7 inches of weapons, but Size 3 carries 6. Remove 1 inch, or raise the Size."
    )


def test_says_when_only_the_airborne_limit_is_broken():
    def message(size):
        return unit(creature(2, weapon("gun", size), move=FLIES))["warnings"][0]["message"]

    assert "Only the airborne limit" in message(4)
    assert "Only the airborne limit" not in message(5)


@pytest.mark.parametrize(("move", "expected"), [({"ground": 5}, []), ({}, ["hands"])])
def test_a_lance_takes_one_hand_aboard_something_that_moves(move, expected):
    rider = {"design": minifig("two-handed-weapon", "shield"), "aboard": "mount"}
    entries = report(rider, {"id": "mount", "design": creature(2, move=move)})["entries"]
    assert codes(entries[0]) == expected


@pytest.mark.parametrize(
    ("crew", "expected"),
    [
        ({"design": minifig(), "count": 2}, []),
        ({"design": minifig(), "count": 2, "counted": False}, []),
        ({"design": minifig(), "count": 1}, ["no-operator"]),
        ({"design": creature(0), "count": 9}, ["no-operator"]),
        ({"design": built(1), "count": 9}, ["no-operator"]),
    ],
)
def test_each_vehicle_needs_a_mind_aboard(crew, expected):
    cars = {"id": "cars", "count": 2, "design": built(3, move={"ground": 9})}
    assert codes(report(cars, crew | {"aboard": "cars"})["entries"][0]) == expected


def test_scenery_needs_no_operator():
    wreck = {"counted": False, "design": built(3, move={"ground": 9})}
    assert codes(report(wreck)["entries"][0]) == []

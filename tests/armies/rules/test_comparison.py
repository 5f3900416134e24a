"""How one army differs from another, in points and in words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armies.rules.comparison import compare
from armies.rules.snapshot import frozen, has_changed, thawed
from tests.builders import built, hero, minifig, priced, weapon

ARCHER = minifig("long-ranged-weapon", name="Archer")
CART = built(2, name="Cart", move={"ground": 5})


def names(changes):
    return [change.entry.name for change in changes]


def facts(old, new, *others, **army):
    """What is said of the one entry that differs."""
    comparison = compare(priced(old, *others, **army), priced(new, *others, **army))
    assert comparison.added == []
    assert comparison.removed == []
    [change] = comparison.changed
    return list(change.facts)


def test_units_are_added_removed_and_changed_each_with_its_points():
    before = priced({"design": minifig(), "count": 2}, hero(), CART)
    after = priced({"design": minifig(), "count": 5}, CART, {"design": ARCHER, "count": 2})
    comparison = compare(before, after)
    points = {
        group.title: [(change.entry.name, change.difference.points) for change in group.changes]
        for group in comparison.groups
    }
    assert points == {
        "Added": [("Archer", 18)],
        "Removed": [("Hero", -11)],
        "Changed": [("Trooper", 12)],
    }
    assert [entry.name for entry in comparison.unchanged] == ["Cart"]
    assert comparison.difference.points == 19
    assert comparison.summary == "Added Archer. Removed Hero. Changed Trooper. It costs 19 CP more."


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ({"count": 3}, {}, "1 model, down from 3"),
        ({}, {"squad": "Red"}, "Joins the Squad Red"),
        ({"squad": "Red"}, {}, "Leaves the Squad Red"),
        ({"squad": "Red"}, {"squad": "Blue"}, "In the Squad Blue, no longer in Red"),
        ({}, {"aboard": "wall"}, "Now aboard Wall"),
        ({"aboard": "wall"}, {}, "No longer aboard Wall"),
        ({"aboard": "wall"}, {"aboard": "tower"}, "Aboard Tower, no longer aboard Wall"),
        ({"aboard": "wall"}, {"aboard": "wall-2"}, "Aboard another Wall"),
        ({}, {"names": ["Edda"]}, "New name: Edda"),
        ({"count": 2, "names": ["Edda", "Finn"]}, {"count": 2}, "Names gone: Edda, Finn"),
        (
            {"count": 2, "names": ["Edda", "Finn"]},
            {"count": 2, "names": ["Finn", "Edda"]},
            "Its names are in another order",
        ),
        ({}, {"design": ARCHER | {"name": "Bowman"}}, "Was called Archer"),
        ({}, {"design": ARCHER | {"notes": "Secret"}}, "Its notes differ"),
        ({}, {"design": ARCHER | {"figure": "wizard"}}, "Its picture differs"),
        ({}, {"design": ARCHER | {"cliche": "Grim"}}, "Differs in its cliche"),
    ],
)
def test_a_change_to_an_entry_is_told_in_words(old, new, words):
    carriers = [
        {"design": built(3, name=name), "id": key}
        for key, name in {"wall": "Wall", "wall-2": "Wall", "tower": "Tower"}.items()
    ]
    assert facts({"design": ARCHER} | old, {"design": ARCHER} | new, *carriers) == [words]


def test_other_gear_is_told_with_the_new_price():
    assert facts(minifig("hand-weapon"), minifig("long-ranged-weapon")) == [
        "Has Long-Ranged Weapon in place of Hand Weapon",
        "Costs 9 CP, up from 6",
    ]
    assert facts(minifig(), minifig("shield"))[0] == "Gains Shield"
    assert facts(minifig("shield"), minifig())[0] == "Loses Shield"


def test_a_larger_weapon_of_the_same_name_is_told():
    small, large = (built(4, weapons=[weapon("gun", size)]) for size in (1, 2))
    assert facts(small, large)[0] == "Has Gun (Size 2) in place of Gun (Size 1)"


def test_other_stats_are_told():
    assert 'Move is 7", was 5"' in facts(CART, CART | {"move": {"ground": 7}})


def test_a_price_that_the_rest_of_the_army_has_changed_is_explained():
    comparison = compare(priced(hero()), priced(hero(), hero(name="Rival", cliche="Vain")))
    [change] = comparison.changed
    assert change.facts == ("New on its bill: Crankiness (−1)", "Costs 10 CP, down from 11")


def test_a_renamed_carrier_has_the_same_passengers():
    driver = {"design": minifig(), "aboard": "cart"}
    before = priced({"design": CART, "id": "cart"}, driver)
    after = priced({"design": CART | {"name": "Wagon"}, "id": "cart"}, driver)
    assert names(compare(before, after).changed) == ["Wagon"]


def test_of_two_entries_with_one_design_the_right_one_is_removed():
    red, blue = ({"design": ARCHER, "squad": squad} for squad in ("Red", "Blue"))
    comparison = compare(priced(red, blue), priced(blue))
    assert [change.entry.squad for change in comparison.removed] == ["Red"]
    assert comparison.changed == []


def test_budget_and_house_rules_are_told_and_other_details_only_named():
    before = priced(ARCHER, CART, budget=100, house_rules={"round_up": True})
    after = priced(CART, ARCHER, budget=150, house_rules={"prices": {"shield": 3}}, notes="Ambush")
    assert compare(before, after).of_the_army == [
        "The budget is 150 CP, and was 100 CP.",
        "New house rule: Shield costs 3 CP instead of 1.",
        "House rule dropped: Each model’s price is rounded up to a whole CP.",
        "Details that differ: its notes, the order of its units.",
    ]


def test_a_game_without_a_currency_has_words_and_no_prices():
    old = {"name": "Ann", "type": "minifig"}
    assert facts(old, old | {"gear": ["shield"]}, ruleset="quikwars")[0] == "Gains Shield"
    comparison = compare(priced(ruleset="quikwars"), priced(old, ruleset="quikwars"))
    assert comparison.summary == "Added Ann."


def test_armies_of_different_games_are_refused():
    with pytest.raises(ValueError, match="different games"):
        compare(priced(), priced(ruleset="quikwars"))


def test_only_one_who_sees_the_bench_learns_that_a_unit_is_at_home():
    before = priced(ARCHER)
    after = priced({"design": ARCHER, "benched": True})
    assert "Left at home" in compare(before, after).removed[0].facts
    assert compare(before, after.without_bench()).removed == compare(before, priced()).removed


def test_a_difference_is_marked_only_if_it_rests_on_an_estimate():
    officer = minifig(name="Officer", template="officer")
    assert str(compare(priced(), priced(officer)).difference).startswith("≈+")
    assert str(compare(priced(officer), priced(officer, minifig())).difference) == "+4"


def test_a_summary_stays_short():
    many = priced(*(minifig(name=f"U{number}") for number in range(40)))
    assert (
        compare(many, priced()).summary == "Removed U0, U1, U2 and 37 more. It costs 160 CP less."
    )


_entries = st.fixed_dictionaries(
    {
        "design": st.sampled_from([ARCHER, ARCHER | {"gear": []}, minifig(), hero(), CART]),
        "count": st.integers(1, 3),
        "counted": st.booleans(),
        "squad": st.sampled_from(["", "Red"]),
        "names": st.lists(st.sampled_from(["Edda", "Finn"]), max_size=1),
        "aboard": st.sampled_from(["", "ship"]),
    }
)


@settings(max_examples=60)
@given(st.lists(_entries, max_size=4), st.lists(_entries, max_size=4), st.booleans())
def test_the_differences_add_up_and_none_is_missed(old, new, is_the_same):
    ship = {"design": built(6, name="Ship"), "id": "ship"}
    snapshot = frozen(priced(ship, *old))
    after = priced(ship, *(old if is_the_same else new))
    comparison = compare(thawed(snapshot), after)
    assert comparison.difference.points == after.total - comparison.before.total
    assert bool(comparison.size) == has_changed(snapshot, after.army)

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from armies.rules.pricing import price_army
from armies.rules.report import price_report
from creations.rules.unit import MEDIA
from creations.rulesets.brikwars2005.pricing import price_unit
from tests import strategies
from tests.builders import (
    EXAMPLES,
    army,
    built,
    example,
    example_names,
    hero,
    minifig,
    priced,
    report,
)


def only_the_fields_of(expected, actual):
    """What `expected` leaves out is not compared. A unit's Moves are compared whole."""
    if isinstance(expected, dict) and not set(expected) <= set(MEDIA):
        return {key: only_the_fields_of(value, actual[key]) for key, value in expected.items()}
    if isinstance(expected, list):
        return [only_the_fields_of(*pair) for pair in zip(expected, actual, strict=True)]
    return actual


@pytest.mark.parametrize("name", example_names())
def test_examples_give_their_expected_reports(name):
    expected = json.loads((EXAMPLES / f"{name}.expected.json").read_text())
    assert only_the_fields_of(expected, price_report(price_army(example(name)))) == expected


def test_one_to_seven_plain_heroes():
    prices = [report({"design": hero(), "count": n})["entries"][0]["each"] for n in range(1, 8)]
    assert prices == [11, 10, 9, 8, 7, 6, 6]


def test_the_discount_stops_at_half_the_bare_price_rounded_down():
    cheap = minifig("long-ranged-weapon", specialties=[{"kind": "heroic-ego"}], move={"ground": 6})
    assert report({"design": cheap, "count": 6})["entries"][0]["each"] == 7.5 - 3.5 + 5


def test_an_uncounted_entry_costs_nothing_and_annoys_nobody():
    statue = {"design": hero(specialties=[{"kind": "piloting"}]), "count": 3, "counted": False}
    result = report(hero(), statue)
    assert result["total"] == 11
    assert result["models"] == 1
    assert result["crankiness"] == 0
    assert result["estimated"] is False
    last = result["entries"][1]["lines"][-1]
    assert last["label"] == "Not counted"
    assert last["cost"] == -12


@pytest.mark.parametrize(
    ("budget", "codes"), [(None, []), (4, []), (3.5, ["over-budget"]), (0, ["over-budget"])]
)
def test_over_budget(budget, codes):
    assert [warning["code"] for warning in report(minifig(), budget=budget)["warnings"]] == codes


HORSE = built(2, move={"ground": 10, "water": 2}, mind={})


@pytest.mark.parametrize(
    ("rider", "other", "move", "kind"),
    [
        ({}, {"design": HORSE}, 5, "infantry"),
        ({"aboard": "it"}, {"design": HORSE}, 10, "cavalry"),
        ({"aboard": "it"}, {"design": HORSE, "squad": "Other"}, 5, "infantry"),
        ({}, {"design": HORSE | {"mind": {"kind": "subjugated"}}}, 5, "cavalry"),
        ({}, {"design": built(2), "counted": False}, 0, "cavalry"),
    ],
)
def test_a_squads_move_and_type(rider, other, move, kind):
    rider = {"design": minifig(), "squad": "A"} | rider
    other = {"id": "it", "squad": "A"} | other
    squad = report(rider, other)["squads"][0]
    assert squad["move"] == move
    assert squad["type"] == kind


@pytest.mark.slow
@given(strategies.entry_lists(), strategies.house_rules)
def test_lines_add_up_to_the_price(entries, house_rules):
    result = report(*entries, house_rules=house_rules)
    for entry in result["entries"]:
        assert sum(line["cost"] for line in entry["lines"]) == entry["each"]
        assert entry["each"] >= 0
        assert all(line["cost"] % 0.5 == 0 for line in entry["lines"])
        assert all(line["rule"] for line in entry["lines"])
        assert entry["each"] * entry["count"] == entry["total"]
    assert sum(entry["total"] for entry in result["entries"]) == result["total"]


@pytest.mark.slow
@given(strategies.entry_lists(), strategies.house_rules, st.randoms(use_true_random=False))
def test_order_does_not_change_a_total(entries, house_rules, random):
    before = report(*entries, house_rules=house_rules)["total"]
    random.shuffle(entries)
    for entry in entries:
        for name in ("gear", "weapons", "specialties", "adjustments"):
            random.shuffle(entry["design"].get(name, []))
    assert report(*entries, house_rules=house_rules)["total"] == before


@pytest.mark.slow
@given(strategies.entry_lists(), strategies.designs, strategies.house_rules)
def test_the_cost_of_adding_is_the_change_in_the_total(entries, design, house_rules):
    before = priced(*entries, house_rules=house_rules)
    after = priced(*entries, design, house_rules=house_rules)
    cost_of_adding = before.army.game.costs_of_adding(before.force)
    assert cost_of_adding(army(design).entries[0].design) == after.total - before.total


def test_offering_heroes_prices_the_armys_own_heroes_once_for_all_offers(monkeypatch):
    heroes = [hero(name=f"Hero {n}") for n in range(20)]
    before = price_army(army(*heroes))
    asked = []

    def price(design, *conditions):
        asked.append(design)
        return price_unit(design, *conditions)

    monkeypatch.setattr("creations.rulesets.brikwars2005.force.price_unit", price)
    cost_of_adding = before.army.game.costs_of_adding(before.force)
    for entry in before.army.entries:
        cost_of_adding(entry.design)
    assert len(asked) <= 2 * len(heroes)

"""What Fit to budget proposes, against trying every choice."""

import tracemalloc
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armies.rules.fitting import fit_to_budget
from armies.rules.packing import Parcel, best_packing
from armies.rules.pricing import price_army
from tests.builders import built, hero, minifig, priced

CART = built(3, 1, name="Cart", move={"ground": 4})  # 5 CP, and it needs an Operator.
TOWER = built(4, 2, name="Tower")  # 8 CP.


def staying(army, pinned=()):
    """The names and numbers of those that would stay at home."""
    proposal = fit_to_budget(army, set(pinned))
    return {army.entries[index].name: models for index, models in proposal.staying.items()}


def test_it_finds_the_exact_fit_that_dropping_the_last_entries_would_miss():
    army = priced(TOWER, minifig("shield", name="Guard"), minifig(), budget=12)
    assert staying(army) == {"Guard": 1}


def test_of_equal_choices_the_lowest_in_the_list_stays():
    army = priced(minifig(name="First"), minifig(name="Second"), budget=4)
    assert staying(army) == {"Second": 1}


def test_a_pinned_entry_comes_along_whole():
    army = priced(minifig(name="First"), {"design": minifig(name="Two"), "count": 2}, budget=8)
    assert staying(army, pinned=[1]) == {"First": 1}


def test_an_entry_is_split_only_where_that_comes_closer():
    troops = {"design": minifig(), "count": 5}
    assert staying(priced(troops, TOWER, budget=20)) == {"Tower": 1}
    assert staying(priced(troops, TOWER, budget=24)) == {"Trooper": 1}


def test_a_vehicle_keeps_its_crew_though_leaving_that_would_fit_exactly():
    driver = {"design": minifig(name="Driver"), "aboard": "cart"}
    army = priced({"id": "cart", "design": CART}, driver, minifig(), budget=5)
    assert staying(army) == {"Cart": 1, "Driver": 1}


def test_a_passenger_may_stay_while_the_crew_goes():
    driver = {"design": minifig(name="Driver"), "aboard": "cart"}
    guest = {"design": minifig(name="Guest"), "aboard": "cart"}
    army = priced({"id": "cart", "design": CART}, driver, guest, budget=9)
    assert staying(army) == {"Guest": 1}


def test_a_pinned_passenger_keeps_its_carrier():
    guard = {"design": minifig(name="Guard"), "aboard": "tower"}
    troops = {"design": minifig(), "count": 3}
    army = priced(troops, {"id": "tower", "design": TOWER}, guard, budget=12)
    assert staying(army, pinned=[2]) == {"Trooper": 3}


def test_it_counts_on_the_dearer_price_of_a_hero_who_is_left_alone():
    army = priced(hero(name="Ann"), hero(name="Bo"), minifig(), budget=10)
    assert [entry.total for entry in army.entries] == [10, 10, 4]
    assert staying(army) == {"Ann": 1, "Bo": 1}


def test_scenery_costs_nothing_and_so_comes_along():
    army = priced({"design": minifig(), "count": 2}, {"design": TOWER, "counted": False}, budget=4)
    assert staying(army) == {"Trooper": 1}


def test_pins_that_pass_the_budget_give_a_result_that_is_over_it():
    proposal = fit_to_budget(priced(TOWER, minifig(), budget=5), pinned={0})
    assert proposal.result.excess == 3


def test_crews_that_do_not_divide_evenly_take_no_more_memory():
    entries = []
    for carts in (3, 5, 7, 11, 13, 17):
        entries.append({"id": f"carts-{carts}", "design": CART, "count": carts})
        entries.append({"design": minifig(), "count": carts + 1, "aboard": f"carts-{carts}"})
    army = priced(*entries, budget=301)
    tracemalloc.start()
    proposal = fit_to_budget(army, set())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert proposal.result.total == 31 + 103 + 157  # The lots of 3, 11 and 17.
    assert peak < 2_000_000


@pytest.mark.slow
def test_the_largest_army_is_fitted_to_the_point():
    entries = [{"design": hero(name=f"Hero {number}")} for number in range(12)]
    entries += [{"design": minifig("shield"), "count": 999}] * 287
    assert fit_to_budget(priced(*entries, budget=700_000), set()).result.total == 700_000


DESIGNS = [minifig(), minifig("shield"), hero(), built(1), built(3), TOWER]
ENTRIES = st.fixed_dictionaries({"design": st.sampled_from(DESIGNS), "count": st.integers(1, 3)})


@settings(max_examples=40)
@given(st.lists(ENTRIES, min_size=1, max_size=4), st.integers(1, 40), st.sets(st.integers(0, 3)))
def test_no_choice_of_models_comes_closer(entries, budget, pinned):
    army = priced(*entries, budget=budget)
    choices = [
        [entry.count] if entry.index in pinned else range(entry.count + 1) for entry in army.entries
    ]
    totals = [total_of(army.army, counts) for counts in product(*choices)]
    fitting = [total for total in totals if total <= budget]
    proposal = fit_to_budget(army, pinned)
    assert pinned.isdisjoint(proposal.staying)
    assert proposal.result.total == max(fitting, default=min(totals))


def total_of(army, counts):
    pairs = zip(army.entries, counts, strict=True)
    entries = tuple(entry.changed(count=count) for entry, count in pairs if count)
    return price_army(army.changed(entries=entries)).total


@st.composite
def parcels(draw):
    most = draw(st.integers(1, 6))
    fewest = draw(st.sampled_from([0, 0, most]))
    return Parcel(draw(st.integers(0, 15)), fewest, most, draw(st.booleans()))


@given(st.lists(parcels(), max_size=4), st.integers(0, 80))
def test_no_packing_comes_closer(some_parcels, limit):
    def cost_of(packing):
        pairs = zip(some_parcels, packing, strict=True)
        return sum(parcel.cost * pieces for parcel, pieces in pairs)

    allowed = [
        range(parcel.fewest, parcel.most + 1)
        if parcel.is_divisible
        else {parcel.fewest, parcel.most}
        for parcel in some_parcels
    ]
    fitting = [packing for packing in product(*allowed) if cost_of(packing) <= limit]
    best = best_packing(some_parcels, limit)
    if fitting:
        assert tuple(best) in fitting
        assert cost_of(best) == max(map(cost_of, fitting))
    else:
        assert best is None

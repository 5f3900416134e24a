"""Naming models, leaving entries at home, and Fit to budget, without JavaScript."""

import pytest

from tests.builders import army, built, hero, minifig
from tests.player import saved, words

CART = built(3, 1, name="Cart", move={"ground": 4})


def crewed(**fields):
    crew = {"design": minifig(), "count": 3, "aboard": "cart"}
    return army(hero(), {"id": "cart", "design": CART}, crew, **fields)


def first_entry(page):
    return saved(page).army.entries[0]


def at_home(page):
    return [(entry.name, entry.count) for entry in saved(page).priced.benched_entries]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Edda, Finn,Gwen,", ("Edda", "Finn", "Gwen")),
        ("Edda, the Bold; Finn", ("Edda, the Bold", "Finn")),
        ("Edda, the Bold;", ("Edda, the Bold",)),
        ("太郎、花子", ("太郎", "花子")),
        ("<i>Edda", ("<i>Edda",)),
    ],
)
def test_names_are_saved_and_read_back_the_same(player, typed, names):
    page = player.owning(army(minifig())).submit(".names", names=typed)
    assert first_entry(page).names == names
    assert first_entry(page.submit(".names")).names == names


def test_more_names_than_models_raise_the_count_and_fewer_leave_it(player):
    page = player.owning(army(minifig())).submit(".names", names="Edda, Finn, Gwen")
    assert page.text_of("#total") == "12"
    assert first_entry(page.submit(".names", names="Edda")).count == 3


@pytest.mark.parametrize(
    ("typed", "count", "names"),
    [
        ("Edda, Finn and Gwen", 3, ("Edda", "Finn", "Gwen")),
        ("Edda, Finn, and Gwen", 1, ("Edda", "Finn", "Gwen")),
        ("Edda & Finn", 2, ("Edda", "Finn")),
        ("Fire and Fury", 1, ("Fire and Fury",)),
        ("Fire and Fury;", 2, ("Fire and Fury",)),
    ],
)
def test_and_parts_the_last_two_names_if_there_is_a_model_for_both(player, typed, count, names):
    page = player.owning(army({"design": minifig(), "count": count}))
    page = page.submit(".names", names=typed)
    assert first_entry(page).names == names
    assert first_entry(page.submit(".names")).names == names


def test_a_count_that_names_have_raised_is_told_and_can_be_undone(player):
    page = player.owning(army(hero())).submit(".names", names="Edda, the Bold")
    assert "Hero now has 2 models, one for each name." in page.text_of("#toasts")
    assert saved(page.press("Undo")).army == army(hero())


def test_names_that_a_stale_tab_replaces_can_be_had_back(player):
    stale = player.owning(army({"design": minifig(), "count": 3}))
    stale.submit(".names", names="Edda, Finn, Gwen")
    page = stale.submit(".names", names="Hal")
    assert "Replaced 3 names of Trooper." in page.text_of("#toasts")
    assert first_entry(page.press("Undo")).names == ("Edda", "Finn", "Gwen")


def test_mending_one_name_needs_no_notice(player):
    page = player.owning(army({"design": minifig(), "count": 2, "names": ["Eda", "Finn"]}))
    assert "Undo" not in page.submit(".names", names="Edda, Finn").text


def test_a_duplicate_of_an_army_keeps_its_pins(player):
    page = player.owning(crewed(budget=20)).follow("Squad, aboard and more for Cart")
    page = page.submit("[id^=pin-form]", pinned="on").follow("Details")
    copy = saved(page.press("Duplicate this army"))
    assert [row.pinned for row in copy.entry_rows] == [False, True, False]


def test_a_name_outlives_one_press_of_minus_too_many(player):
    page = player.owning(army(minifig())).submit(".names", names="Edda, Finn").press("One fewer")
    assert first_entry(page).names == ("Edda",)
    assert first_entry(page.press("One more")).names == ("Edda", "Finn")


def test_a_name_that_is_too_long_is_refused_with_the_likely_cause(player):
    page = player.owning(army(minifig())).submit(".names", names="Edda Finn " * 9)
    assert "the limit is 80. Put a comma between two names." in page.text_of(".toast-error")
    assert first_entry(page).names == ()


def test_each_shows_only_beside_several_models(player):
    page = player.owning(army(hero(), {"design": minifig(), "count": 2}))
    assert [words(total) for total in page.soup.select(".entry-total")] == ["11", "8 4 each"]


def test_set_your_own_shows_once_however_many_prices_are_estimates(player):
    page = player.start().press("Add Medik").press("Add Mechanik").follow("Squad, aboard and more")
    assert saved(page).priced.is_estimated
    assert page.text.lower().count("set your own") == 1


def test_one_press_leaves_a_carrier_at_home_with_its_crew_and_one_brings_them_back(player):
    page = player.owning(crewed()).press("Leave Cart at home")
    assert page.text_of("#total") == "11"
    assert page.text_of(".benched") == "Cart 17 CP with Trooper ×3 Bring along"
    assert saved(page.press("Bring along Cart")).army == crewed()


def test_a_stale_tab_cannot_bring_an_entry_back_by_leaving_it_again(player):
    first_tab = player.owning(crewed())
    second_tab = player.get(first_tab.url)
    first_tab.press("Leave Hero")
    assert at_home(second_tab.press("Leave Hero")) == [("Hero", 1)]


def test_a_crew_that_was_left_at_home_comes_back_aboard(player):
    page = player.owning(crewed()).press("Leave Trooper")
    assert "no Operator" in page.text
    assert saved(page.press("Bring along Trooper")).army == crewed()


def test_only_an_army_that_is_over_its_budget_offers_to_fit(player):
    assert "Fit to budget" not in player.owning(crewed(budget=28)).text
    assert "½ CP over the budget" in player.owning(crewed(budget=27.5)).text


def test_a_proposal_changes_nothing_until_it_is_confirmed(player):
    proposal = player.owning(crewed(budget=18)).follow("Fit to budget")
    assert "With this one left at home, the army costs 17 CP" in proposal.text
    assert at_home(proposal) == []
    fitted = proposal.press("Leave 1 model at home")
    assert at_home(fitted) == [("Hero", 1)]
    assert saved(fitted.press("Undo")).army == crewed(budget=18)


def test_a_pin_changes_the_proposal_and_can_be_taken_out(player):
    proposal = player.owning(crewed(budget=18)).follow("Fit to budget").press("Pin Hero")
    assert [words(name) for name in proposal.soup.select(".fit li b")] == ["Cart", "Trooper"]
    assert proposal.press("Unpin Hero").text_of(".fit li b") == "Hero"


def test_pins_beyond_the_budget_are_explained_and_leave_nothing_to_confirm(player):
    proposal = player.owning(crewed(budget=10)).follow("Fit to budget").press("Pin Hero")
    assert "alone cost 11 CP" in proposal.text_of(".fit")
    assert not proposal.soup.select(".fit .primary")


def test_part_of_an_entry_stays_with_its_names_and_undo_joins_them_again(player):
    trio = army({"design": minifig(), "count": 3, "names": ["Edda", "Finn", "Gwen"]}, budget=9)
    proposal = player.owning(trio).follow("Fit to budget")
    assert proposal.text_of(".fit li") == "Trooper 1 of 3 Gwen Pin"
    fitted = proposal.press("Leave 1 model")
    assert first_entry(fitted).names == ("Edda", "Finn")
    assert saved(fitted).priced.benched_entries[0].names == ("Gwen",)
    assert saved(fitted.press("Undo")).army == trio


def test_a_proposal_that_another_tab_has_outdated_is_refused(player):
    page = player.owning(crewed(budget=18))
    proposal = page.follow("Fit to budget")
    page.press("One more Trooper")
    refused = proposal.press("Leave 1 model")
    assert "has changed since that proposal" in refused.text
    assert at_home(refused) == []

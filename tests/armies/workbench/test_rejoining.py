"""A part that Fit to budget left at home joins the rest of its entry when it is brought along."""

import pytest

from tests.builders import army, built, hero, minifig
from tests.player import saved

CART = built(3, 1, name="Cart", move={"ground": 4})
TRIO = {"design": minifig(), "count": 3, "names": ["Edda", "Finn", "Gwen"]}
CARTS = {"id": "carts", "design": CART, "count": 3}


def fitted(page):
    return page.follow("Fit to budget").submit("#fit form")


def counts(page):
    return [entry.count for entry in saved(page).army.entries]


def test_the_part_comes_back_with_its_names_and_undo_sends_it_home_again(player):
    whole = army(TRIO, budget=9)
    page = fitted(player.owning(whole))
    split = saved(page).army
    brought = page.press("Bring along Trooper")
    assert saved(brought).army == whole
    assert not brought.soup.select("#removed")
    address, _ = brought.response.redirect_chain[-1]
    assert address.endswith(brought.soup.select_one(".entry")["id"])
    assert saved(brought.press("Undo")).army == split


def test_an_editor_left_open_on_the_part_does_not_bring_its_models_back_twice(player):
    page = fitted(player.owning(army(TRIO, budget=4)))
    editor = player.get(page.soup.select_one(".benched a")["href"])
    page.press("Bring along Trooper")
    entries = saved(editor.press("Save", {"name": "Scout"})).army.entries
    assert [(entry.design.name, entry.count, *entry.names) for entry in entries] == [
        ("Trooper", 3, "Edda", "Finn", "Gwen"),
        ("Scout", 1),
    ]


def test_a_carrier_comes_back_with_its_passengers(player):
    whole = army(CARTS, TRIO | {"aboard": "carts"}, budget=18)
    page = fitted(player.owning(whole))
    split = saved(page).army
    assert counts(page) == [2, 1, 2, 1]
    brought = page.press("Bring along Cart")
    assert saved(brought).army == whole
    assert saved(brought.press("Undo")).army == split


def test_a_carrier_whose_passengers_did_not_divide_joins_too(player):
    rest = CARTS | {"count": 2}
    part = {"design": CART, "benched": True}
    crew = {"design": minifig(), "count": 4, "aboard": "carts"}
    page = player.owning(army(rest, part, crew)).press("Bring along Cart")
    assert saved(page).army == army(CARTS, crew)


def test_nobody_aboard_a_passenger_is_left_behind(player):
    page = player.owning(
        army(
            {"id": "a", "design": CART},
            {"id": "b", "design": CART, "benched": True},
            {"id": "c", "design": minifig(), "count": 2, "aboard": "a"},
            {"id": "d", "design": minifig(), "count": 2, "aboard": "b"},
            {"design": hero(), "aboard": "d"},
        )
    ).press("Bring along Cart")
    assert counts(page) == [2, 4, 1]
    assert saved(page).priced.entries[2].carrier_name == "Trooper"


def test_parts_from_two_fits_come_back_in_one_selection(player):
    page = fitted(player.owning(army(TRIO, budget=9)))
    page = fitted(player.post(f"{page.url}heading/", {"budget": "4"}))
    assert counts(page) == [1, 1, 1]
    lines = [box["value"] for box in page.soup.select(".benched [name=line]")]
    page = page.submit("#selection", change="bring", line=lines)
    assert saved(page).army == army(TRIO, budget=4)


def test_the_part_still_joins_after_the_list_was_put_in_another_order(player):
    page = player.owning(army(TRIO, minifig(name="Mascot", template="hero"), budget=20))
    page = fitted(page).follow("Squad, aboard and more for Trooper").press("Move down")
    assert counts(page.press("Bring along Trooper")) == [1, 3]


@pytest.mark.parametrize(
    "neighbours",
    [
        [TRIO | {"squad": "Reds"}],
        [TRIO | {"counted": False}],
        [TRIO | {"count": 999}],
        [minifig("shield")],
        [TRIO, hero()],
    ],
)
def test_it_stays_apart_from_an_entry_that_is_unlike_it_or_elsewhere(player, neighbours):
    page = player.owning(army(*neighbours, {"design": minifig(), "benched": True}))
    before = counts(page)
    assert counts(page.press("Bring along Trooper")) == before


def test_carriers_with_different_crews_stay_apart(player):
    page = player.owning(
        army(
            {"id": "a", "design": CART},
            {"id": "b", "design": CART, "benched": True},
            {"design": minifig(), "aboard": "a"},
            {"design": hero(), "aboard": "b"},
        )
    )
    assert counts(page.press("Bring along Cart")) == [1, 1, 1, 1]


def test_entries_that_were_never_at_home_stay_apart(player):
    page = player.owning(army(TRIO, TRIO, {"design": hero(), "benched": True}))
    assert counts(page.press("Bring along Hero")) == [3, 3, 1]

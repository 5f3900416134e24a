"""The army page, as a player without JavaScript uses it."""

import pytest
from django.urls import reverse

from armies.models import SavedArmy
from creations.models import Library
from tests.builders import AWKWARD_NAMES, army, built, hero, minifig
from tests.player import saved, share, words


def listed(page):
    return [(entry.design.name, entry.count) for entry in saved(page).army.entries]


def offered(page):
    return [words(offer.b) for offer in page.soup.select(".offer")]


def crewed():
    crew = {"design": minifig(), "count": 3, "aboard": "cart"}
    return army(hero(), {"id": "cart", "design": built(3, 1, move={"ground": 4})}, crew)


def opened(page, name):
    return page.follow(f"Squad, aboard and more for {name}")


def test_the_home_page_shows_cards_and_stores_nothing(player):
    home = player.get("/")
    assert len(home.soup.select(".card")) == 3
    assert not Library.objects.exists()


def test_a_double_click_starts_one_army(player):
    home = player.get("/")
    first_click = home.press("Start an army")
    second_click = home.press("Start an army")
    assert first_click.url == second_click.url
    assert Library.objects.count() == 1
    assert SavedArmy.objects.count() == 1


def test_starts_from_a_sample(player):
    assert player.get("/").press("Comet Company").text_of("#total") == "100"
    assert "Your armies Comet Company" in player.get("/").text


def test_name_colour_and_budget_change_one_at_a_time(player):
    stale = player.start()
    stale.submit("#name-form", name="Blue Moon")
    stale.submit("#color-form", color="#123456")
    page = stale.submit("#budget-form", budget="7½")
    result = saved(page).army
    assert result.name == "Blue Moon"
    assert result.color == "#123456"
    assert result.budget == 7.5
    assert saved(page.submit("#budget-form", budget="")).army.budget is None


def test_adding_again_raises_the_count_but_a_resent_add_does_not(player):
    empty = player.start()
    empty.press("Add Archer")
    page = empty.press("Add Archer")
    assert listed(page) == [("Archer", 1)]
    page = page.press("Add Archer").press("One more").press("One more").press("One fewer")
    assert listed(page) == [("Archer", 3)]
    assert page.text_of("#remaining") == "73 left"


@pytest.mark.parametrize("count", ["0", "-1", str(2**31), "NaN", "1e9", ""])
def test_a_bad_count_changes_nothing(player, count):
    page = player.owning(army({"design": minifig(), "count": 2}))
    page = page.submit(".stepper form", count=count)
    assert page.soup.select("#toasts .toast-error")
    assert listed(page) == [("Trooper", 2)]


def test_search_finds_own_designs_beside_the_armourys(player):
    player.owning(army(built(4, name="Wéird tank")))
    page = player.start()
    assert offered(page.submit("#search", q="TANK")) == ["Wéird tank", "Battle tank"]
    assert listed(page.submit("#search", q="weird").press("Add Wéird")) == [("Wéird tank", 1)]


def test_what_fits_uses_the_true_change_in_the_total(player):
    page = player.owning(army(hero(), budget=11 + 14)).submit("#search", q="heroes", fits="on")
    assert offered(page) == ["Space ranger", "Pirate captain", "Wizard"]
    assert "Crankiness" not in page.text
    page = page.press("Add Wizard")
    assert page.text_of("#remaining") == "0 left"
    assert "each costs 1 CP less" in page.text


def test_a_duplicate_is_made_once_and_is_independent(player):
    page = player.owning(army(minifig(), hero()))
    page.press("Duplicate Trooper")
    editor = page.press("Duplicate Trooper").follow("Edit Trooper (copy)")
    page = editor.press("Save", {"name": "Twin"})
    assert listed(page) == [("Trooper", 1), ("Twin", 1), ("Hero", 1)]


def test_duplicate_adds_one_model(player):
    page = player.owning(army({"design": minifig(), "count": 5})).press("Duplicate Trooper")
    assert listed(page) == [("Trooper", 5), ("Trooper (copy)", 1)]


def test_undo_brings_back_a_carrier_with_its_crew(player):
    removed = player.owning(crewed()).press("Remove Machine")
    assert [entry.aboard for entry in saved(removed).army.entries] == ["", ""]
    assert saved(removed.press("Undo")).army == crewed()


def test_squads_and_riders_show_as_a_tree_with_subtotals(player):
    page = player.owning(crewed())
    for name in ("Machine", "Trooper"):
        page = opened(page, name).submit("[id^=squad-form]", squad="Train")
    assert page.text_of(".squad") == 'Train Cavalry Squad · 4 models · Move 4" 17 CP'
    depths = [row["style"] for row in page.soup.select(".entry")]
    assert depths == ["--depth:0", "--depth:1", "--depth:2"]
    assert "17 CP with all aboard" in page.text
    assert listed(page.press("Move Train up")) == [("Machine", 1), ("Trooper", 3), ("Hero", 1)]


@pytest.mark.parametrize(
    ("typed", "squads"),
    [("Blue", "Blue Blue Gold"), ("", "Red Red Gold"), ("gold", "Red Red Gold")],
)
def test_a_squad_is_renamed_whole_unless_that_would_end_it(player, typed, squads):
    entries = [{"design": minifig(), "squad": squad} for squad in ("Red", "Red", "Gold")]
    page = player.owning(army(*entries))
    page = page.submit("[id^=rename-form]", squad=typed)
    assert [entry.squad for entry in saved(page).army.entries] == squads.split()


def test_those_aboard_split_too_where_they_divide_evenly(player):
    page = player.owning(
        army(
            {"design": built(3, name="Boat"), "id": "boat", "count": 3},
            {"design": built(2, name="Bike"), "id": "bike", "count": 6, "aboard": "boat"},
            {"design": minifig(), "count": 12, "aboard": "bike"},
            {"design": hero(), "aboard": "boat"},
        )
    )
    split = saved(opened(page, "Boat").press("Split off")).priced
    assert [(entry.name, entry.count, entry.carrier) for entry in split.entries] == [
        ("Boat", 2, None),
        ("Boat", 1, None),
        ("Bike", 4, 0),
        ("Bike", 2, 1),
        ("Trooper", 8, 2),
        ("Trooper", 4, 3),
        ("Hero", 1, 0),
    ]


def test_the_crews_of_two_vehicles_are_one_design(player):
    vehicles = [built(2, name=name, move={"ground": 5}) for name in ("A", "B")]
    page = player.owning(army(*vehicles))
    rows = saved(page.press("Add a crew to A").press("Add a crew to B")).entry_rows
    assert len(rows) == 4
    assert len({row.design_id for row in rows}) == 3


def test_the_bar_marks_what_is_past_the_budget(player):
    page = player.owning(army({"design": minifig(), "count": 5}, budget=15))
    assert page.soup.select_one(".bar b")["style"] == "width:25.0%"


@pytest.mark.parametrize(("query", "found"), [("knights", "Knight champion"), ("medic", "Medik")])
def test_search_takes_plurals_and_plain_spelling(player, query, found):
    assert found in " ".join(offered(player.start().submit("#search", q=query)))


def test_a_loop_is_neither_offered_nor_taken(player):
    page = opened(player.owning(crewed()), "Machine")
    assert page.text_of("[name=aboard]") == "Nothing Hero"
    refused = page.submit("[id^=aboard-form]", aboard=saved(page).entry_rows[2].pk)
    assert "makes a loop" in refused.text
    assert saved(refused).army == crewed()


def test_undo_does_not_close_a_loop(player):
    chain = [
        {"id": "A", "aboard": "B", "design": built(1, name="A")},
        {"id": "B", "aboard": "C", "design": built(1, name="B")},
        {"id": "C", "design": built(1, name="C")},
    ]
    removed = player.owning(army(*chain)).press("Remove B")
    opened(removed, "C").submit("[id^=aboard-form]", aboard=saved(removed).entry_rows[0].pk)
    assert [entry.aboard for entry in saved(removed.press("Undo")).army.entries] == ["B", "", "A"]


def test_a_split_keeps_the_total(player):
    page = opened(player.owning(crewed()), "Trooper").press("Split off")
    assert listed(page)[2:] == [("Trooper", 2), ("Trooper", 1)]
    assert page.text_of("#total") == "28"


def test_an_entry_moves_past_a_carrier_and_all_aboard_it(player):
    page = opened(player.owning(crewed()), "Hero").press("Move down")
    assert listed(page) == [("Machine", 1), ("Trooper", 3), ("Hero", 1)]


def test_scenery_is_left_out_of_the_total(player):
    page = opened(player.owning(crewed()), "Hero")
    assert page.submit("[id^=counted-form]", counted="false").text_of("#total") == "17"


@pytest.mark.slow
def test_a_full_army_refuses_one_more_entry(player):
    page = player.owning(army(*[minifig()] * 300)).press("Add Archer")
    assert "at most 300 entries" in page.text
    assert len(listed(page)) == 300


@pytest.mark.slow
@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_names_stay_text_on_every_page(player, name):
    design = minifig({"kind": "shield", "name": name}, name=name, notes=name)
    page = player.owning(army({"design": design, "squad": name}, name=name))
    for shown in (
        page,
        page.follow("Cards"),
        page.follow("Edit"),
        player.get(share(page)),
        player.get("/"),
    ):
        assert name in shown.text
        assert "oops" not in " ".join(words(italic) for italic in shown.soup.select("i"))


def test_removed_entries_can_be_put_back_after_other_changes(player):
    page = player.owning(crewed()).press("Remove Hero").press("Remove Machine").press("One more")
    page = page.press("Put back Hero").press("Put back Machine").press("One fewer Trooper")
    assert saved(page).army == crewed()


def test_one_click_gives_each_vehicle_an_operator(player):
    carts = {"design": built(3, 1, move={"ground": 4}), "count": 2}
    page = player.owning(army(carts)).press("Add a crew")
    assert listed(page) == [("Machine", 2), ("Crew", 2)]
    assert not page.soup.select(".warning")


@pytest.mark.parametrize(
    ("query", "found", "not_found"),
    [
        ("rat", "Giant rat", "Pirate captain"),
        ("bow", "Archer", "Crew"),
        ("plane", "Starfighter", "Pony"),
    ],
)
def test_search_goes_by_words(player, query, found, not_found):
    names = offered(player.start().submit("#search", q=query))
    assert found in names
    assert not_found not in names


def test_a_carrier_takes_its_crew_into_a_squad_however_it_is_capitalised(player):
    page = opened(player.owning(crewed()), "Hero").submit("[id^=squad-form]", squad="Train")
    page = opened(page, "Machine").submit("[id^=squad-form]", squad="TRAIN")
    assert [entry.squad for entry in saved(page).army.entries] == ["Train"] * 3


@pytest.mark.slow
def test_all_of_22_removals_can_be_put_back_and_the_older_ones_are_folded_away(player):
    units = [minifig(name=f"Unit {number:02}") for number in range(22)]
    page = player.owning(army(*units))
    for _ in range(22):
        page = page.press("Remove")
    assert len(page.soup.select("#removed button")) == 22
    assert len(page.soup.select("#removed details button")) == 16
    assert listed(page.press("Put back Unit 00")) == [("Unit 00", 1)]


def test_an_offer_adds_to_its_own_army_when_two_have_the_same_offers(player):
    first = player.start()
    second = player.start()
    second.press("Add Archer")
    assert listed(first) == []
    assert listed(second) == [("Archer", 1)]


def test_offers_follow_the_armys_colour(player):
    page = player.start().submit("#color-form", color="#123456")
    assert "123456" in page.soup.select_one(".offer img")["src"]


def test_a_split_that_would_overfill_the_army_changes_nothing(player, monkeypatch):
    monkeypatch.setattr("armies.workbench.recruiting.MAX_ENTRIES", 3)
    carts = {"id": "cart", "design": built(3), "count": 2}
    crews = {"design": minifig(), "count": 2, "aboard": "cart"}
    page = opened(player.owning(army(carts, crews)), "Machine").press("Split off")
    assert "at most 3 entries" in page.text
    assert listed(page) == [("Machine", 2), ("Trooper", 2)]


@pytest.mark.parametrize(
    ("route", "sent", "message"),
    [
        ("change-count", {"count": "2.5"}, "is not a whole number. Round it to 2 or 3."),
        ("split-entry", {"count": "3"}, "Of 3 models, each part needs at least one."),
        ("place-entry", {"squad": "x" * 81}, "This has 81 characters: the limit is 80."),
        ("place-entry", {"aboard": "999999"}, "That unit is no longer in the army."),
    ],
)
def test_a_script_is_told_why_a_change_is_refused(player, route, sent, message):
    stored = saved(player.owning(army({"design": minifig(), "count": 3})))
    url = reverse(route, args=[stored.row.pk, stored.entry_rows[0].pk])
    refused = player.post(url, sent, HX_Request="true")
    assert refused.status == 422
    assert refused.response.text.endswith(message)

"""Changes to several entries at once, and their Undo."""

from random import Random

import pytest

from tests.builders import army, built, minifig
from tests.player import saved, words


def troops():
    return army(*[minifig(name=name) for name in ("Ann", "Bo", "Cy")])


def column():
    """A ship, a knight on a horse, and a Squad of two."""
    horse = built(2, 1, name="Horse", move={"ground": 10}, mind={"kind": "submissive"})
    return army(
        built(10, 1, name="Ship"),
        {"id": "horse", "design": horse},
        {"design": minifig(name="Knight"), "aboard": "horse"},
        {"design": minifig(name="Ann"), "squad": "Red", "count": 2, "names": ["A1", "A2"]},
        {"design": minifig(name="Bo"), "squad": "Red"},
    )


def key_of(page, name):
    boxes = page.soup.select("[name=line]")
    labels = (f"Select {name}", f"Select all of {name}")
    return next(box["value"] for box in boxes if box["aria-label"] in labels)


def with_ticked(page, names, button, destination=""):
    keys = [key_of(page, name) for name in names.split()]
    return page.press(button, {"line": keys, "destination": destination})


def moved(page, names, way, target):
    return with_ticked(page, names, "Move them", f"{way}:{key_of(page, target)}")


def outline(page):
    """The list's names, each behind a dash for each level that it is indented."""
    lines = page.soup.select("#entries > [data-line]")
    return " ".join("-" * int(line["style"][-1]) + words(line.h3) for line in lines)


def test_a_squad_is_formed_and_named_without_typing(player):
    page = with_ticked(player.owning(troops()), "Ann Cy", "Form a Squad")
    assert outline(page) == "Squad 1 -Ann -Cy Bo"
    assert outline(with_ticked(page, "Bo", "Form a Squad")) == "Squad 1 -Ann -Cy Squad 2 -Bo"


@pytest.mark.parametrize("ticked", ["Knight", "Horse"])
def test_a_rider_and_its_steed_join_a_squad_together(player, ticked):
    page = moved(player.owning(column()), ticked, "squad", "Red")
    assert outline(page) == "Ship Red -Ann -Bo -Horse --Knight"


def test_a_squad_aboard_a_carrier_is_listed_under_it(player):
    page = moved(player.owning(column()), "Red", "aboard", "Ship")
    assert outline(page) == "Ship -Red --Ann --Bo Horse -Knight"


def test_a_rider_stays_on_its_steed_when_both_go_aboard(player):
    page = moved(player.owning(column()), "Horse Knight", "aboard", "Ship")
    assert outline(page) == "Ship -Horse --Knight Red -Ann -Bo"


@pytest.mark.parametrize(
    ("names", "way", "target", "expected"),
    [
        ("Red", "above", "Ship", "Red -Ann -Bo Ship Horse -Knight"),
        ("Ship", "below", "Horse", "Horse -Knight Ship Red -Ann -Bo"),
        ("Bo", "above", "Ann", "Ship Horse -Knight Red -Bo -Ann"),
        ("Bo", "above", "Ship", "Bo Ship Horse -Knight Red -Ann"),
        ("Ship", "below", "Ann", "Horse -Knight Red -Ann -Ship -Bo"),
        ("Knight", "above", "Ship", "Knight Ship Horse Red -Ann -Bo"),
    ],
)
def test_a_line_takes_the_place_where_it_is_put(player, names, way, target, expected):
    assert outline(moved(player.owning(column()), names, way, target)) == expected


def test_a_duplicated_squad_is_a_second_squad_without_the_names(player):
    page = with_ticked(player.owning(column()), "Red", "Duplicate all")
    copies = saved(page).army.entries[5:]
    assert [(copy.count, copy.squad, copy.names) for copy in copies] == [
        (2, "Squad 1", ()),
        (1, "Squad 1", ()),
    ]


def test_a_duplicated_rider_sits_on_the_duplicated_steed(player):
    page = with_ticked(player.owning(column()), "Horse Knight", "Duplicate all")
    assert outline(page) == "Ship Horse -Knight Horse -Knight Red -Ann -Bo"


def test_entries_at_home_can_be_brought_along_together(player):
    page = with_ticked(player.owning(column()), "Horse Red", "Leave at home")
    assert outline(page) == "Ship"
    assert saved(with_ticked(page, "Horse Ann Bo", "Bring them")).army == column()


@pytest.mark.parametrize("button", ["Form a Squad", "Leave at home", "Duplicate all", "Remove all"])
def test_one_undo_takes_back_the_whole_change(player, button):
    page = with_ticked(player.owning(column()), "Horse Red", button)
    assert saved(page).army != column()
    assert saved(page.press("Undo")).army == column()


def test_undo_keeps_what_another_tab_has_changed_elsewhere(player):
    page = player.owning(troops())
    benched = with_ticked(page, "Ann Bo", "Leave at home")
    player.get(page.url).press("One more Cy")
    assert benched.press("Undo").text_of("#total") == "16"


def test_undo_refuses_to_overwrite_what_another_tab_has_changed(player):
    formed = with_ticked(player.owning(troops()), "Ann Bo", "Form a Squad")
    player.get(formed.url).submit("[id^=rename-form]", squad="Blue")
    refused = formed.press("Undo")
    assert "cannot be undone" in refused.text
    assert outline(refused) == "Blue -Ann -Bo Cy"


def test_a_loop_is_refused_whole(player):
    page = moved(player.owning(column()), "Horse Ann", "aboard", "Knight")
    assert "makes a loop" in page.text
    assert saved(page).army == column()


@pytest.mark.parametrize(
    ("names", "button", "message"),
    [("", "Remove all", "Tick some units first."), ("Ann", "Move them", "Choose where")],
)
def test_an_unfinished_choice_is_explained(player, names, button, message):
    assert message in with_ticked(player.owning(troops()), names, button).text


def test_an_entry_that_another_tab_removed_stops_the_whole_change(player):
    stale = player.owning(troops())
    player.get(stale.url).press("Remove Bo")
    refused = with_ticked(stale, "Ann Bo", "Remove all")
    assert "removed in another tab" in refused.text
    assert outline(refused) == "Ann Cy"


def test_a_line_of_another_players_army_is_not_found(player, stranger):
    theirs = stranger.owning(troops())
    mine = player.owning(troops())
    assert mine.press("Remove all", {"line": key_of(theirs, "Ann")}).status == 404


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_any_change_lists_every_entry_once_and_is_undone_exactly(player, seed):
    random = Random(seed)
    page = player.owning(column())
    for _ in range(25):
        before = saved(page).army
        keys = [box["value"] for box in page.soup.select("[name=line]")]
        way = random.choice(["aboard", "squad", "above", "below"])
        change = {
            "line": random.sample(keys, random.randint(1, min(2, len(keys)))),
            "change": random.choice(["put"] * 6 + ["squad", "duplicate", "bench", "bring"]),
            "destination": f"{way}:{random.choice(keys)}",
        }
        page = page.submit("#selection", **change)
        assert page.status == 200
        assert len(page.soup.select(".entry")) == len(saved(page).fielded_rows)
        if page.soup.select("#toasts .toast-error"):
            assert saved(page).army == before
        elif page.soup.select(".toast form") and random.random() < 0.4:
            page = page.press("Undo")
            assert saved(page).army == before

"""A library that has outgrown one page."""

from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from armies.models import Battle, SavedArmy
from armies.storage.armies import store_army
from creations.models import SavedDesign, parse_design
from creations.shelving import shelve_all
from tests.builders import army, built, hero, minifig
from tests.player import words


def shelve_designs(player, *designs):
    shelve_all(player.library_id, "2005", [entry.design for entry in army(*designs).entries])


def units(count):
    return [minifig(name=f"Unit {n:03}") for n in range(count)]


def texts(page, selector):
    return [words(element) for element in page.soup.select(selector)]


def across_pages(page, what, selector):
    found = texts(page, selector)
    while page.soup.select(f'[aria-label="Next page of {what}"]'):
        page = page.follow(f"Next page of {what}")
        found += texts(page, selector)
    return found


@pytest.fixture
def library(player):
    """It has 100 designs, and an empty army with a budget of 100."""
    page = player.start()
    shelve_designs(player, *reversed(units(100)))
    return page.follow("Library")


def test_designs_come_in_pages_by_name(library):
    assert len(texts(library, ".design")) == 36
    assert across_pages(library, "designs", ".design h3 a") == [unit["name"] for unit in units(100)]


@pytest.mark.slow
def test_armies_battles_and_the_bin_come_in_pages_newest_first(player):
    player.owning(army(minifig(), name="Army 0"))
    for n in range(1, 25):
        store_army(player.library_id, army(name=f"Army {n}"))
    for row in SavedArmy.objects.order_by("pk"):
        player.post("/battles/new/", {"army0": row.pk})
    newest_first = [f"Army {n}" for n in reversed(range(25))]
    library = player.get("/library/")
    assert len(texts(library, ".army-tile")) == 12
    assert len(texts(library, "#battles .shelf-row")) == 10
    assert across_pages(library, "armies", ".army-tile h3") == newest_first
    assert across_pages(library, "battles", "#battles .shelf-row a") == newest_first
    for battle in Battle.objects.order_by("pk"):
        library = player.post(f"/battles/{battle.pk}/close/")
    assert len(texts(library, "#bin b bdi")) == 10
    assert across_pages(library, "the bin", "#bin b bdi") == newest_first


@pytest.mark.parametrize(
    ("typed", "shown"), [("99", "3"), ("two", "1"), ("", "1"), ("9" * 99, "3")]
)
def test_a_page_that_is_not_there_gives_one_that_is(player, library, typed, shown):
    assert player.get("/library/", {"designs": typed}).text_of("[aria-current=page]") == shown


def test_a_search_covers_every_page_and_is_kept_by_the_page_links(library):
    found = library.follow("Page 2 of designs").submit("#search", q="unit 099")
    assert texts(found, ".design h3 a") == ["Unit 099"]
    second = library.submit("#search", q="unit").follow("Next page of designs")
    assert second.value_of("#search input") == "unit"


def test_a_search_covers_battles_and_the_bin(player):
    for name in ("Reds", "Blues"):
        page = player.owning(army(minifig(name=f"{name} scout"), name=name))
        page.follow("Play").follow("Start a battle").press("Start")
        library = page.follow("Library").press(f"Delete {name} scout")
    found = library.submit("#search", q="reds")
    assert texts(found, "#battles .shelf-row a") == ["Reds"]
    assert texts(found, "#bin bdi") == ["Reds scout"]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("bow", ["Longbow 50%"]),
        ("LONG bows", ["Longbow 50%"]),
        ("ngbo", []),
        ("medic", ["Élite Medik"]),
        ("elite", ["Élite Medik"]),
        ("ОРК", ["Орки"]),
        ("%", ["Longbow 50%"]),
        ("_", []),
        ("\\", []),
        ("\0орки", ["Орки"]),
    ],
)
def test_a_word_is_found_by_its_start_or_end_in_any_spelling(player, query, names):
    for name in ("Longbow 50%", "Élite Medik", "Орки"):
        player.owning(army(minifig(name=name), name=f"Of {name[::-1]}"))
    found = player.get("/library/", {"q": query})
    assert texts(found, ".design h3 a") == names
    assert texts(found, ".army-tile h3") == [f"Of {name[::-1]}" for name in names]


def test_an_army_is_found_by_words_from_its_name_and_from_several_units(player):
    player.owning(army(minifig(), hero(), name="Reds"))
    player.owning(army(minifig(), name="Reds too"))
    assert texts(player.get("/library/?q=reds+hero+trooper"), ".army-tile h3") == ["Reds"]


def test_an_edited_design_is_found_by_its_new_name_only(player, library):
    library.follow("Unit 000").press("Save", {"name": "Zebra"})
    assert texts(player.get("/library/?q=zebra"), ".design h3 a") == ["Zebra"]
    assert texts(player.get("/library/?q=000"), ".design h3 a") == []


@pytest.mark.parametrize("name", ["Aardvark", "Unit 034", "Unit 035", "Unit 036", "Zebra"])
@pytest.mark.parametrize("opened", ["New design", "Unit 000"])
def test_saving_a_design_lands_on_the_page_that_shows_it(library, opened, name):
    landed = library.follow(opened).press("Save", {"name": name})
    [(url, _)] = landed.response.redirect_chain
    assert landed.text_of(f"#{urlsplit(url).fragment} h3 a") == name


def test_a_duplicate_is_shown_even_if_it_starts_the_next_page(library):
    assert "Unit 035 (copy)" in library.press("Duplicate Unit 035").text_of(".designs")


def test_deleting_and_undoing_keep_the_search_and_the_page(library):
    second = library.submit("#search", q="unit").follow("Page 2 of designs")
    assert second.press("Delete Unit 040").url == second.url
    assert second.press("Delete Unit 041").press("Undo").url == second.url


def test_a_design_saved_after_its_deletion_shows_in_the_bin(library):
    editor = library.follow("Unit 000")
    library.press("Delete Unit 000")
    assert texts(editor.press("Save", {"name": "Late"}), "#bin bdi") == ["Late"]


def test_a_design_in_many_armies_names_three(player):
    player.start()
    shelve_designs(player, minifig())
    for n in range(5):
        store_army(player.library_id, army(minifig(), name=f"A{n}"), [SavedDesign.objects.get()])
    assert player.get("/library/").text_of(".design .hint") == "Used in A4 , A3 , A2 and 2 more"


@pytest.mark.parametrize("query", ["", "unit"])
def test_a_page_with_every_shelf_takes_at_most_8_queries(player, library, query):
    player.owning(army(*units(3))).follow("Play").follow("Start a battle").press("Start")
    library.press("Delete Unit 000")
    with CaptureQueriesContext(connection) as captured:
        player.client.get("/library/", {"q": query, "designs": 2})
    assert len(captured) <= 8


def test_the_library_and_the_army_page_read_only_the_designs_that_they_show(player, library):
    parse_design.cache_clear()
    player.get("/library/")
    assert parse_design.cache_info().currsize == 36
    parse_design.cache_clear()
    library.follow("New army")
    assert parse_design.cache_info().currsize == 40


def own_offers(page):
    return texts(page, '[value^="own:"] b')


def test_what_fits_finds_an_old_design_behind_many_that_do_not(player):
    page = player.owning(army(budget=4))
    shelve_designs(player, minifig(name="Cheap"))
    shelve_designs(player, *(built(9, 3, name=f"Fort {n}") for n in range(60)))
    assert "Cheap" not in own_offers(player.get(page.url))
    assert own_offers(player.get(page.url, {"fits": "on"})) == ["Cheap"]
    assert own_offers(player.get(page.url, {"q": "cheap"})) == ["Cheap"]


def test_what_fits_follows_house_prices_and_crankiness(player):
    by_the_book = player.owning(army(hero(), budget=20))
    dear_minifigs = player.owning(army(budget=9, house_rules={"prices": {"minifig": 10}}))
    shelve_designs(player, minifig(name="Recruit"), hero(name="Rival"))
    assert {"Recruit", "Rival"} <= set(own_offers(player.get(by_the_book.url, {"fits": "on"})))
    assert own_offers(player.get(dear_minifigs.url, {"fits": "on"})) == []


def test_many_twins_are_one_offer_and_hide_no_other(player):
    page = player.start()
    shelve_designs(player, minifig(name="Old"))
    shelve_designs(player, *[minifig(name="Twin")] * 60)
    assert own_offers(player.get(page.url)) == ["Twin", "Old"]


def test_the_bin_is_emptied_only_after_a_question(player):
    library = player.owning(army(minifig())).follow("Library").press("Delete Test army")
    question = library.follow("Empty the bin")
    assert question.text_of("main li") == "Test army , an army"
    assert SavedArmy.objects.exists()
    emptied = question.press("Delete for good")
    assert not SavedArmy.objects.exists()
    assert not emptied.soup.select("#bin")


def test_what_entered_the_bin_after_the_question_is_not_deleted_unseen(player):
    library = player.owning(army(minifig())).follow("Library").press("Delete Trooper")
    question = library.follow("Empty the bin")
    library.press("Delete Test army")
    asked_again = question.press("Delete for good")
    assert "Nothing was deleted" in asked_again.text
    assert SavedArmy.objects.exists()
    asked_again.press("Delete for good")
    assert not SavedArmy.objects.exists()

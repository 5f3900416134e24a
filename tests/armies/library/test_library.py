from datetime import timedelta

import pytest
from django.utils import timezone

from armies.models import SavedArmy
from brikwars_site.management.pruning import empty_old_bins
from creations.models import SavedDesign
from tests.builders import army, example, hero, minifig
from tests.player import saved, share


def test_lists_and_searches_armies_and_designs_with_where_they_are_used(player):
    player.owning(army(minifig(), hero(), name="Reds"))
    library = player.start().press("Add Trooper").follow("Library")
    designs = library.text_of(".designs")
    assert designs == "Hero 11 CP Used in Reds Trooper 4 CP Used in New army , Reds"
    found = library.submit("#search", q="hero").text_of("#shelves")
    assert "Reds" in found
    assert "New army" not in found
    assert "Trooper" not in found


def test_a_duplicated_army_is_made_once_and_is_edited_by_itself(player):
    original = example("medieval-host")
    page = player.owning(original)
    library = page.follow("Library")
    library.press("Duplicate The Lion")
    copy = library.press("Duplicate The Lion")
    assert SavedArmy.objects.count() == 2
    assert saved(copy).army.entries == original.entries
    copy.follow("Edit").press("Save", {"name": "Changed"})
    assert saved(page).army == original


def test_a_design_is_made_duplicated_and_edited_outside_any_army(player):
    editor = player.get("/library/").follow("New design").press("Shield")
    library = editor.press("Save", {"name": "Guard"}).press("Duplicate Guard")
    library = library.follow("Guard (copy)").press("Save", {"name": "Twin", "move.ground": "7"})
    assert library.text_of(".designs") == "Guard 5 CP In no army Twin 6 CP In no army"


def test_a_stale_tab_in_the_library_loses_neither_version(player):
    library = player.owning(army(minifig())).follow("Library")
    older = library.follow("Trooper")
    newer = library.follow("Trooper")
    newer.press("Save", {"name": "Newer"})
    both = older.press("Save", {"name": "Older"}).press("Keep both")
    assert both.text_of(".designs") == "Newer 4 CP Used in Test army Older 4 CP In no army"


def test_a_design_goes_back_to_its_previous_version_and_forth_again(player):
    page = player.owning(army(minifig())).follow("Edit").press("Save", {"name": "Second"})
    for name in ("Trooper", "Second"):
        page = page.follow("Edit").follow("Go back to the previous").press("Save")
        assert saved(page).army.entries[0].design.name == name


@pytest.mark.slow
def test_a_deleted_army_waits_in_the_bin_with_its_links_closed(player, stranger):
    page = player.owning(army(minifig()))
    url = share(page)
    library = page.follow("Library").press("Delete Test army")
    assert stranger.get(url).status == 404
    assert not library.soup.select(".army-tile")
    library = library.press("Undo").press("Delete Test army")
    assert "is in the bin" in player.get(page.url).text
    library.press("Restore Test army")
    assert stranger.get(url).status == 200


@pytest.mark.parametrize(("days", "left"), [(29, ["Hero", "Trooper"]), (31, ["Trooper"])])
def test_the_bin_empties_after_30_days_but_keeps_designs_in_use(player, days, left):
    kept = player.owning(army(minifig(), name="Kept"))
    library = player.owning(army(hero(), name="Gone")).follow("Library")
    library.press("Delete Gone").press("Delete Hero").press("Delete Trooper")
    for model in (SavedArmy, SavedDesign):
        model.objects.binned().update(deleted_at=timezone.now() - timedelta(days))
    empty_old_bins()
    assert sorted(map(str, SavedDesign.objects.all())) == left
    assert SavedArmy.objects.count() == len(left)
    assert player.get(kept.url).text_of("#total") == "4"

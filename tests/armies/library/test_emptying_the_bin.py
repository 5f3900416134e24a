import pytest
from django.utils import timezone

from armies.library.bin import empty_bin
from armies.models import Battle, SavedArmy, ShareLink
from armies.storage.links import new_link
from creations.models import SavedDesign
from tests.builders import army, minifig
from tests.player import saved


def test_emptying_deletes_what_is_in_this_bin_and_nothing_else(player, stranger):
    stranger.owning(army(minifig(), name="Theirs")).follow("Library").press("Delete Theirs")
    player.owning(army(minifig(name="Keeper"), name="Kept"))
    page = player.owning(army(minifig(name="Goner"), name="Gone"))
    page.follow("Play").follow("Start a battle").press("Start")
    page.follow("Library").press("Delete the battle").press("Delete Gone").press("Delete Goner")

    empty_bin(player.library_id)

    assert {str(row) for row in SavedArmy.objects.all()} == {"Theirs", "Kept"}
    assert {str(row) for row in SavedDesign.objects.all()} == {"Trooper", "Keeper"}
    assert not Battle.objects.exists()


def test_a_binned_design_leaves_the_bin_but_keeps_working_in_its_army(player):
    page = player.owning(army(minifig()))
    page.follow("Library").press("Delete Trooper")

    empty_bin(player.library_id)

    assert not page.follow("Library").soup.select("#bin")
    assert player.get(page.url).text_of("#total") == "4"


def test_a_binned_design_that_was_removed_from_its_army_goes(player):
    page = player.owning(army(minifig()))
    page.press("Remove").follow("Library").press("Delete Trooper")

    empty_bin(player.library_id)

    assert not SavedDesign.objects.exists()


def test_a_revoked_link_goes_and_an_open_one_stays(player):
    page = player.owning(army(minifig()))
    revoked = new_link(saved(page).row, {"frozen": True})
    still_open = new_link(saved(page).row, {"frozen": True})
    ShareLink.objects.filter(pk=revoked.pk).update(revoked_at=timezone.now())

    empty_bin(player.library_id)

    assert list(ShareLink.objects.all()) == [still_open]


@pytest.mark.slow
def test_emptying_is_offered_for_a_revoked_link_alone(player):
    page = player.owning(army(minifig()))
    library = page.follow("Share").press("Freeze").press("Revoke").follow("Library")
    assert "Test army , a revoked share link" in library.text_of("#bin")
    question = library.follow("Empty the bin")
    assert question.text_of("main li") == "Test army , a revoked share link"

    emptied = question.press("Delete for good")

    assert not ShareLink.objects.exists()
    assert not emptied.soup.select("#bin")


def test_emptying_is_offered_again_once_a_binned_design_has_left_its_army(player):
    page = player.owning(army(minifig()))
    page.follow("Library").press("Delete Trooper").follow("Empty the bin").press("Delete for good")
    question = page.press("Remove").follow("Library").follow("Empty the bin")
    assert question.text_of("main li") == "Trooper , a design"

    question.press("Delete for good")

    assert not SavedDesign.objects.exists()


def test_a_revoked_link_to_a_design_goes_by_the_designs_name(player):
    page = player.owning(army(minifig()))
    new_link(SavedDesign.objects.get(), None)
    ShareLink.objects.update(revoked_at=timezone.now())
    assert page.follow("Library").text_of("#bin li") == "Trooper , a revoked share link"

from armies.models import Battle, SavedArmy
from armies.pruning import empty_bin
from creations.models import SavedDesign
from tests.builders import army, minifig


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

"""The New battle page: armies from anywhere, and what is said before they meet."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from armies.files.army_file import ArmyFile, write_army
from armies.models import Battle, SavedArmy, StagedImport
from creations.models import Photo
from creations.values.photos import digest_of, stored_form
from tests.builders import army, army_file, minifig
from tests.images import encoded, halves
from tests.player import saved, share_without_preview


def file_of(name, **fields):
    return SimpleUploadedFile("theirs.json", army_file(minifig(), name=name, **fields))


def new_battle(player, /, **fields):
    """The page, with an army of the player's own in its first slot."""
    page = player.owning(army(minifig(), name="Mine", **fields))
    return page.follow("Play").follow("Start a battle")


def link_to(owner, name, **fields):
    return share_without_preview(owner.owning(army(minifig(), name=name, **fields)))


def test_armies_come_from_the_library_a_link_and_a_file(player, stranger):
    typed = {"link1": link_to(stranger, "Linked"), "upload7": file_of("Filed"), "side7": "2"}
    new_battle(player).press("Start", typed)
    battle = Battle.objects.get()
    assert battle.name == "Mine v Linked v Filed"
    assert battle.sides == [1, 2, 2]
    assert not SavedArmy.objects.filter(name="Filed").exists()


def test_the_starter_lands_on_their_own_army(player):
    own = saved(player.owning(army(minifig()))).row.pk
    typed = {"upload0": file_of("Filed"), "army3": own}
    board = player.get(reverse("new-battle")).press("Start", typed)
    assert board.response.redirect_chain[0][0].endswith("/?army=1")


def test_each_bad_slot_is_named_and_nothing_else_is_lost(player):
    typed = {
        "link1": "https://elsewhere.example/s/unknown/",
        "upload2": SimpleUploadedFile("broken.json", b'{"name": '),
        "upload3": file_of("Filed"),
        "player3": "Ada",
        "side3": "1",
        "scenario_choice": "own",
        "scenario.name": "Picnic",
    }
    refused = new_battle(player).press("Start", typed)
    assert refused.status == 422
    assert "Army 2 : That link opens nothing here" in refused.text_of("[role=alert]")
    assert "Army 3 : broken.json:" in refused.text_of("[role=alert]")
    assert refused.value_of("#link1") == typed["link1"]

    refused.press("Start", {"link1": ""})
    battle = Battle.objects.get()
    assert battle.name == "Mine v Filed"
    assert battle.players == ["", "Ada"]
    assert battle.sides == [1, 1]
    assert battle.scenario["name"] == "Picnic"


def test_a_link_and_then_a_file_bring_the_files_army(player, stranger):
    play = player.owning(army(minifig(), name="Mine")).follow("Play")
    by_link = play.press("Compare", {"link": link_to(stranger, "Linked")})
    by_file = by_link.press("Compare", {"upload": file_of("Filed")})
    by_file.follow("Start a battle").press("Start")
    assert Battle.objects.get().name == "Mine v Filed"


def test_different_terms_are_said_before_the_battle_starts(player):
    theirs = file_of("Filed", budget=150, house_rules={"text": "No dragons"})
    asked = new_battle(player, budget=200).press("Start", {"upload1": theirs})
    assert "Budget Mine 200 CP Filed 150 CP" in asked.text_of("#differences")
    assert "“No dragons.” Mine No Filed Yes" in asked.text_of("#differences")
    assert not Battle.objects.exists()
    asked.press("Start anyway")
    assert Battle.objects.get().name == "Mine v Filed"


def test_agreeing_to_one_difference_does_not_cover_another(player):
    asked = new_battle(player, budget=200).press("Start", {"upload1": file_of("Filed", budget=150)})
    again = asked.press("Start anyway", {"upload2": file_of("Late", budget=900)})
    assert "Late 900 CP" in again.text_of("#differences")
    assert not Battle.objects.exists()


def test_a_player_is_the_armys_own_unless_one_is_typed(player):
    typed = {"upload1": file_of("Filed", player="Bo"), "player1": "Cy"}
    new_battle(player, player="Ada").press("Start", typed)
    assert Battle.objects.get().players == ["Ada", "Cy"]


def test_a_players_name_that_is_too_long_is_refused(player):
    refused = new_battle(player).press("Start", {"player0": "x" * 81})
    assert "Army 1 : The player’s name has 81 characters" in refused.text_of("[role=alert]")


@pytest.mark.parametrize(("ruleset", "has_it"), [("2005", True), ("quikwars", False)])
def test_the_advanced_box_counts_only_in_a_game_that_has_it(player, ruleset, has_it):
    page = player.owning(army(ruleset=ruleset)).follow("Play").follow("Start a battle")
    page.press("Start", {"advanced": "on"})
    assert Battle.objects.get().advanced is has_it


def test_a_files_photos_are_kept_only_once_the_battle_starts(player):
    photo = stored_form(encoded(halves()))
    theirs = army(minifig(), budget=10).changed(emblem=digest_of(photo))
    upload = SimpleUploadedFile("a.json", write_army(ArmyFile(theirs, {theirs.emblem: photo})))
    asked = new_battle(player).press("Start", {"upload1": upload})
    assert not Photo.objects.exists()
    asked.press("Start anyway")
    assert Photo.objects.get().digest in str(Battle.objects.get().snapshots)


def test_a_file_that_has_waited_too_long_is_asked_for_again(player):
    asked = new_battle(player).press("Start", {"upload1": file_of("Filed", budget=10)})
    StagedImport.objects.all().delete()
    assert "Army 2 : That army was kept for only" in asked.press("Start anyway").text


def test_sent_twice_it_starts_one_battle(player):
    page = new_battle(player)
    page.press("Start", {"upload1": file_of("Filed")})
    page.press("Start", {"upload1": file_of("Filed")})
    assert Battle.objects.count() == 1

"""A match-up that lasts, and the calculator that is opened from it or from a stranger's address."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from armies.models import ShareLink, StagedImport
from tests.armies.odds.test_calculator import ask, option
from tests.builders import army, army_file, built, minifig
from tests.player import share_without_preview

BUNKER = built(1, 4, name="Bunker")


@pytest.fixture(params=["link", "file"])
def match_up(request, player, stranger):
    typed = {"upload": SimpleUploadedFile("a.json", army_file(BUNKER))}
    if request.param == "link":
        typed = {"link": share_without_preview(stranger.owning(army(BUNKER)))}
    return player.owning(army(minifig("hand-weapon"))).follow("Play").press("Compare", typed)


def test_a_match_up_survives_a_reload(player, match_up):
    assert "Bunker" in player.get(match_up.url).text_of(".heat")


def test_the_opponents_units_can_be_picked_on_both_tabs(match_up):
    page = match_up.follow("Odds calculator")
    answer = ask(page, attacker=option(page, "Trooper: Hand Weapon"), target=option(page, "Bunker"))
    assert "Armor 4d10" in answer.text_of("#answer")
    assert option(answer.follow("Charges"), "Bunker")


def test_the_match_ups_own_army_is_offered_however_old(player, match_up):
    for _ in range(12):
        player.owning(army())
    assert option(match_up.follow("Odds calculator"), "Trooper: Hand Weapon")


def test_a_match_up_that_is_gone_says_so(player, match_up):
    StagedImport.objects.all().delete()
    assert "Paste its link or choose its file again" in player.get(match_up.url).text


def test_someone_elses_address_gives_no_answer_for_other_dice(stranger, match_up):
    page = match_up.follow("Odds calculator")
    asked = ask(page, attacker=option(page, "Trooper: Hand Weapon"))
    theirs = stranger.get(asked.url)
    assert "Attacker: That unit is not in your armies" in theirs.text_of("#answer")
    assert "Your opponent’s units cannot be picked" in theirs.text
    assert not theirs.soup.select(".chances")
    assert ask(theirs, damage="2d6").soup.select(".chances")


def test_a_revoked_link_ends_its_match_up(player, stranger):
    theirs = stranger.owning(army(BUNKER))
    link = share_without_preview(theirs)
    match_up = player.start().follow("Play").press("Compare", {"link": link})
    token = ShareLink.objects.get().token
    assert token not in match_up.url
    theirs.follow("Share").press("Revoke")
    assert "opens nothing here" in player.get(match_up.url).text
    assert "Bunker" not in player.get(reverse("odds") + "?" + match_up.url.split("?")[1]).text

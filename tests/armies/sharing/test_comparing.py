"""The Compare page, and what a frozen link tells of later changes."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from armies.models import ShareLink
from armies.rules.snapshot import frozen
from armies.storage.links import new_link
from tests.builders import AWKWARD_NAMES, army, hero, minifig
from tests.player import saved, share_without_preview


def freeze(page):
    stored = saved(page)
    return new_link(stored.row, frozen(stored.priced))


def compare_url(page):
    return reverse("compare", args=[saved(page).row.pk])


def set_count(page, count):
    stored = saved(page)
    url = reverse("change-count", args=[stored.row.pk, stored.entry_rows[0].pk])
    page.player.post(url, {"count": count})


def compared_with(page, other):
    choice = {"with": f"army-{saved(other).row.pk}"}
    return page.player.get(compare_url(page)).submit(".compare-with", **choice)


def test_it_opens_on_the_newest_frozen_link(player):
    page = player.owning(army(minifig()))
    freeze(page)
    set_count(page, 2)
    freeze(page)
    set_count(page, 5)
    compared = player.get(compare_url(page))
    assert "5 models, up from 2" in compared.text_of(".changes-changed")
    assert compared.text_of("#gap") == "+12 CP"


def test_the_share_page_sums_up_each_changed_link_and_leads_to_it(player):
    page = player.owning(army(minifig()))
    freeze(page)
    set_count(page, 2)
    freeze(page)
    sharing = player.get(reverse("share-army", args=[saved(page).row.pk]))
    assert "Changed Trooper. It costs 4 CP more." in sharing.text
    assert "2 models, up from 1" in sharing.follow("See what changed").text


def test_an_army_is_compared_with_another_of_the_library(player):
    other = player.owning(army(minifig(), hero(), name="Old guard"))
    compared = compared_with(player.owning(army(minifig())), other)
    assert "Hero" in compared.text_of(".changes-removed")
    assert compared.text_of("#gap") == "−11 CP"
    assert compared.text_of("#with [selected]") == "Old guard"


def test_an_army_is_compared_with_a_pasted_link(player, stranger):
    link = share_without_preview(stranger.owning(army(hero())))
    page = player.get(compare_url(player.owning(army(minifig()))))
    assert "no frozen link yet" in page.text
    compared = page.press("Compare with this link", {"link": f" https://example.org{link} "})
    assert "Hero" in compared.text_of(".changes-removed")


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [("", "Paste a share link"), ("hello", "no share link"), ("/s/gone/", "opens nothing")],
)
def test_a_bad_link_is_refused_and_kept(player, pasted, cause):
    refused = player.post(compare_url(player.owning(army())), {"link": pasted})
    assert refused.status == 422
    assert cause in refused.text_of("[role=alert]")
    assert refused.value_of("[name=link]") == pasted


def test_equal_armies_are_said_to_be_so(player):
    page = player.owning(army(minifig()))
    freeze(page)
    assert "Nothing differs" in player.get(compare_url(page)).text


def test_a_game_without_a_currency_counts_models(player):
    ann = {"name": "Ann", "type": "minifig"}
    other = player.owning(army(ann, ruleset="quikwars"))
    page = player.owning(army({"design": ann, "count": 3}, ruleset="quikwars"))
    compared = compared_with(page, other)
    assert compared.text_of("#gap") == "+2 models"
    assert compared.text_of("#differences") == "Changed Ann ×3 3 models, up from 1"


def test_armies_of_different_games_get_a_plain_answer(player):
    other = player.owning(army(name="Tots", ruleset="quikwars"))
    choice = {"with": f"army-{saved(other).row.pk}"}  # The list does not offer it.
    message = player.get(compare_url(player.owning(army())), choice).text_of("[role=alert]")
    assert message.startswith("Tots is for QuikWars, and this army is for BrikWars 2005.")


def test_another_players_army_or_link_cannot_be_chosen(player, stranger):
    theirs = stranger.owning(army(hero(name="Secret")))
    url = compare_url(player.owning(army()))
    for chosen in (f"army-{saved(theirs).row.pk}", f"link-{freeze(theirs).pk}", "army-x", "?"):
        refused = player.get(url, {"with": chosen})
        assert refused.status == 404
        assert "Secret" not in refused.text


def test_a_revoked_link_is_not_offered(player):
    page = player.owning(army(minifig()))
    link = freeze(page)
    ShareLink.objects.update(revoked_at=link.created_at)
    assert not player.get(compare_url(page)).soup.select("#with")
    assert "revoked" in player.get(compare_url(page), {"with": f"link-{link.pk}"}).text


def test_players_words_stay_text(player):
    entries = [{"design": minifig(name=name), "names": [name]} for name in AWKWARD_NAMES]
    compared = compared_with(player.owning(army(*entries)), player.owning(army()))
    for name in AWKWARD_NAMES:
        assert f"Named {name}" in compared.text


def test_an_opponent_sees_what_has_changed_but_no_new_notes(player, stranger):
    page = player.owning(army(minifig()))
    url = reverse("shared", args=[freeze(page).token])
    assert not stranger.get(url).soup.select("#since")
    set_count(page, 3)
    player.post(reverse("details", args=[saved(page).row.pk]), {"notes": "Ambush at dawn"})
    shown = stranger.get(url)
    assert "3 models, up from 1" in shown.text_of("#since")
    assert "its notes" in shown.text_of("#since")
    assert "Ambush" not in shown.response.text
    assert not shown.soup.select("#since img")


def query_counts(player, entry_count):
    designs = [minifig(name=f"Unit {number}") for number in range(entry_count)]
    other = player.owning(army(*designs, hero()))
    page = player.owning(army(*designs))
    link = freeze(page)
    set_count(page, 2)
    urls = [
        compare_url(page),
        f"{compare_url(page)}?with=army-{saved(other).row.pk}",
        reverse("shared", args=[link.token]),
    ]
    counts = []
    for url in urls:
        with CaptureQueriesContext(connection) as captured:
            assert "changes-changed" in player.client.get(url).text
        counts.append(len(captured))
    return counts


def test_a_comparison_takes_at_most_8_queries_and_as_many_for_120_entries(player):
    few = query_counts(player, 2)
    assert max(few) <= 8
    assert query_counts(player, 120) == few

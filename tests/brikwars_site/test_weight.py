"""What a page costs the database and the line, and what a crawler can set off."""

import gzip
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from protego import Protego

from armies.models import Battle, Night, ShareLink
from armies.rules.snapshot import frozen
from armies.storage.links import live_link, new_link
from cards.printing.pool import WORKERS
from creations.models import Library
from creations.rulesets import RULESETS
from tests.armies.nights.evening import night_with
from tests.builders import army, minifig
from tests.images import encoded, halves
from tests.player import Player, saved
from tests.routes import PLAIN_VALUES, routes


def addresses(player, entry_count):
    """Every route's address by its name, for a new library with an army of that many entries."""
    entries = [
        {"design": minifig(name=f"Unit {number}"), "squad": f"Squad {number % 7}"}
        for number in range(entry_count)
    ]
    stored = saved(player.owning(army(*entries)))
    entry = stored.row.entries.first()
    link = live_link(stored.row)
    ShareLink.objects.filter(pk=link.pk).update(
        preview=encoded(halves()), previewed_at=timezone.now()
    )
    new_link(stored.row, frozen(stored.priced))
    player.post(reverse("new-battle"), {"army0": entry.army_id})
    recovery_link = player.get(reverse("recovery")).press("Get my").value_of(".copy input")
    battle = Battle.objects.get(library_id=player.library_id)
    values = PLAIN_VALUES | {
        "army_id": entry.army_id,
        "entry_id": entry.pk,
        "step_id": 1,
        "design_id": entry.design_id,
        "battle_id": battle.pk,
        "key": Path(recovery_link).name,
        **night_with(stored.row),
    }
    invitation = Night.objects.get(pk=values["night_id"]).token
    urls = {}
    for route in routes():
        token = battle.token if route.access == "battle" else link.token
        if route.access == "invitation":
            token = invitation
        urls[route.name] = route.url(values | {"token": token})
    return urls


def query_counts(entry_count):
    player = Player()
    counts = {}
    for name, url in addresses(player, entry_count).items():
        with CaptureQueriesContext(connection) as captured:
            player.client.get(url)
        counts[name] = len(captured)
    return counts


def gzipped_script_and_style(page):
    """Their size in bytes."""
    size = 0
    for asset in page.soup.select("script[src], link[rel=stylesheet]"):
        url = asset.get("src") or asset["href"]
        path = Path(
            finders.find(urlsplit(url).path.removeprefix(settings.STATIC_URL).partition("?")[0])
        )
        size += len(gzip.compress(path.read_bytes(), compresslevel=6))
    return size


@pytest.mark.slow
def test_every_get_takes_at_most_8_queries_and_as_many_for_120_entries_as_for_1(db):
    few = query_counts(1)
    assert max(few.values()) <= 8
    assert query_counts(120) == few


@pytest.mark.slow
def test_script_and_style_stay_under_40_kb_where_strangers_arrive_and_50_elsewhere(player):
    urls = addresses(player, 1)
    sizes = {name: gzipped_script_and_style(player.get(url)) for name, url in urls.items()}
    for_strangers = ("home", "shared", "invitation", "night-table", "night-list")
    first_pages = [size for name, size in sizes.items() if name.startswith(for_strangers)]
    first_pages.append(sizes["night"])
    assert 5_000 < max(first_pages) <= 40_000
    assert max(sizes.values()) <= 50_000


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_script_and_style_of_each_games_editor_stay_under_50_kb(player, ruleset):
    editor = player.get(reverse("new-design", query={"ruleset": ruleset}))
    assert 5_000 < gzipped_script_and_style(editor) <= 50_000


def test_a_crawler_starts_no_pdf_work_and_creates_no_library(player, stranger, monkeypatch):
    urls = addresses(player, 1)
    monkeypatch.setattr(WORKERS, "run", lambda *_: pytest.fail("a GET started a worker"))
    assert 500 not in {stranger.get(url).status for url in urls.values()}
    assert Library.objects.count() == 1


def test_robots_txt_lets_crawlers_read_only_what_is_meant_for_them(player):
    robots = Protego.parse(player.get("/robots.txt").response.text)
    urls = addresses(player, 1)
    allowed = {name for name, url in urls.items() if robots.can_fetch(url, "bot")}
    assert allowed - {"figure"} == {
        "home",
        "help",
        "help-topic",
        "health",
        "robots",
        "shared",
        "shared-preview",
        "shared-reference",
        "battle-report",
    }


def test_errors_have_friendly_pages(player, monkeypatch):
    player.client.raise_request_exception = False
    monkeypatch.setattr("brikwars_site.views.samples", lambda: 1 / 0)
    answers = {
        403: player.client.post(reverse("start")),  # It has no CSRF token.
        404: player.client.get("/nowhere/"),
        500: player.client.get(reverse("home")),
    }
    for status, answer in answers.items():
        assert answer.status_code == status
        assert 'class="button primary" href="/"' in answer.text

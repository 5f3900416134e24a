"""What a page costs the database and the line, and what a crawler can set off."""

import gzip
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.db import connection
from django.test.utils import CaptureQueriesContext
from protego import Protego

from armies.models import Battle, ShareLink
from cards.printing.pool import WORKERS
from creations.models import Library
from tests.builders import army, minifig
from tests.player import Player, saved
from tests.routes import routes


def addresses(player, entries):
    """Every route's address, for a new library with an army of that many entries."""
    designs = [
        {"design": minifig(name=f"Unit {n}"), "squad": f"Squad {n % 7}"} for n in range(entries)
    ]
    page = player.owning(army(*designs))
    row = saved(page).rows[0]
    page.follow("Share").press("Make a link").press("Freeze")
    page.follow("Play").follow("Start a battle").press("Start")
    key = player.get("/recovery/").press("Get my").value_of(".copy input").split("/")[-2]
    battle, link = (
        Battle.objects.latest("pk"),
        ShareLink.objects.filter(snapshot__isnull=True).latest("pk"),
    )
    values = {"army_id": row.army_id, "entry_id": row.pk, "design_id": row.design_id, "key": key}
    values |= {
        "battle_id": battle.pk,
        "army": 0,
        "entry": 0,
        "name": "hero",
        "color": "123456",
        "digest": "0" * 64,
    }
    return {
        r: r.url(values | {"token": (battle if r.access == "battle" else link).token})
        for r in routes()
    }


def queries(entries):
    player, counts = Player(), {}
    for route, url in addresses(player, entries).items():
        with CaptureQueriesContext(connection) as captured:
            player.client.get(url)
        counts[route.pattern] = len(captured)
    return counts


def test_every_get_takes_at_most_8_queries_and_as_many_for_120_entries_as_for_1(db):
    few = queries(1)
    assert max(few.values()) <= 8
    assert queries(120) == few


def test_script_and_style_stay_under_40_kb_on_every_page(player):
    def weight(url):
        assets = player.get(url).soup.select("script[src], link[rel=stylesheet]")
        paths = (finders.find((a.get("src") or a["href"]).removeprefix("/static/")) for a in assets)
        return sum(len(gzip.compress(Path(path).read_bytes(), 6)) for path in paths)

    assert 20_000 < max(map(weight, addresses(player, 1).values())) <= 40_000


def test_a_crawler_starts_no_pdf_work_and_creates_no_library(player, stranger, monkeypatch):
    urls = addresses(player, 1)
    monkeypatch.setattr(WORKERS, "run", lambda *_: pytest.fail("a GET started a worker"))
    assert 500 not in {stranger.get(url).status for url in urls.values()}
    assert Library.objects.count() == 1


def test_robots_txt_lets_crawlers_read_only_what_is_meant_for_them(player):
    robots = Protego.parse(player.get("/robots.txt").response.text)
    allowed = {
        route.pattern for route, url in addresses(player, 1).items() if robots.can_fetch(url, "bot")
    }
    shared = {f"s/<slug:token>/{page}" for page in ("", "preview.jpg", "reference/")}
    assert {pattern for pattern in allowed if "figures" not in pattern} == {
        "",
        "healthz",
        "robots.txt",
    } | shared


def test_errors_have_friendly_pages(player, monkeypatch):
    player.client.raise_request_exception = False
    monkeypatch.setattr("brikwars_site.views.samples", lambda: 1 / 0)
    answers = (
        player.client.post("/armies/new/"),
        player.client.get("/nowhere/"),
        player.client.get("/"),
    )
    assert [answer.status_code for answer in answers] == [403, 404, 500]
    assert all('class="button primary" href="/"' in answer.text for answer in answers)

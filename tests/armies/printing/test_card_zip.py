"""All of an army's cards as a zip of PNGs."""

import io
import zipfile

import pytest
from django.urls import reverse

from armies.printing import held_files, views
from cards.printing.pool import WORKERS
from tests.builders import AWKWARD_NAMES, army, hero, minifig
from tests.player import saved, share_without_preview


def unzipped(response):
    with zipfile.ZipFile(io.BytesIO(response.getvalue())) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def downloaded(page):
    return page.press("All cards as PNGs").response


def url_of(page, route):
    return reverse(route, args=[saved(page).row.pk])


@pytest.mark.slow
def test_it_holds_the_png_of_each_fielded_design_and_squad(player):
    spare = {"design": minifig(name="Spare"), "benched": True}
    squad = {"design": minifig(), "count": 3, "squad": "Left"}
    cards = player.owning(army(hero("shield"), spare, squad)).follow("Cards")
    response = downloaded(cards)
    files = unzipped(response)
    assert response["Content-Disposition"] == 'attachment; filename="Test-army-cards.zip"'
    assert list(files) == ["01-Hero.png", "02-Trooper.png", "03-Left.png"]
    assert files["02-Trooper.png"] == cards.press("PNG of Trooper").response.content


@pytest.mark.slow
def test_file_names_are_safe_and_distinct(player, stranger):
    names = ["../Guard", "guard", "NUL", "🐉", AWKWARD_NAMES[0], "Владимир"]
    page = player.owning(army(*(minifig(name=name) for name in names)))
    assert list(unzipped(downloaded(stranger.get(share_without_preview(page))))) == [
        "01-Guard.png",
        "02-guard.png",
        "03-NUL.png",
        "04.png",
        "05-A-B-1-50-x.png",
        "06-Владимир.png",
    ]


@pytest.mark.slow
def test_progress_is_reported_until_nothing_is_left_to_draw(
    player, monkeypatch, settings, tmp_path
):
    settings.PRINT_CACHE = tmp_path / "cache"
    monkeypatch.setattr(views, "SECONDS_BETWEEN_REPORTS", 0)
    page = player.owning(army(*(minifig(name=f"Unit {number}") for number in range(9))))
    reports = [player.post(url_of(page, "army-zipping")).response.json() for _ in range(2)]
    assert [(report["done"], report["total"]) for report in reports] == [(8, 9), (9, 9)]
    monkeypatch.setattr(WORKERS, "run", lambda *_: pytest.fail("a card was drawn again"))
    assert len(unzipped(downloaded(page.follow("Cards")))) == 9


@pytest.mark.slow
def test_a_zip_too_large_to_hold_is_sent_from_disk(player, monkeypatch):
    monkeypatch.setattr(held_files, "MOST_BYTES", 1000)
    page = player.owning(army(minifig()))
    response = player.post(url_of(page, "army-zip"), Accept="text/html").response
    assert response.streaming
    assert list(unzipped(response)) == ["01-Trooper.png"]


@pytest.mark.slow
@pytest.mark.parametrize("route", ["army-zip", "army-zipping"])
def test_too_many_sides_are_refused_before_any_is_drawn(player, monkeypatch, route):
    monkeypatch.setattr(WORKERS, "run", lambda *_: pytest.fail("a card was drawn"))
    designs = [minifig(name=f"Unit {number}", notes="a\n" * 2000) for number in range(20)]
    refused = player.post(url_of(player.owning(army(*designs)), route))
    assert refused.status == 413
    assert "the limit for one zip is 1,000" in refused.text


def test_an_empty_army_has_no_button_and_no_zip(player):
    page = player.owning(army())
    assert "PNGs" not in page.follow("Cards").text
    assert "no cards yet" in player.post(url_of(page, "army-zip")).text

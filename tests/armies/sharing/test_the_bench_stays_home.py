"""A benched entry, with all aboard it, shows only to its owner, and stays in the owner's files.

Most tests compare an army that has a bench with its twin that has none. Nothing may differ.
"""

import io
import json
import re
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from armies.files.formats import FORMATS
from armies.models import Battle, SavedEntry, ShareLink
from armies.rules.pricing import price_army
from armies.rules.report import price_report
from armies.rules.snapshot import frozen
from armies.storage.links import new_link, priced_now
from creations.models import SavedDesign
from tests.builders import army, army_file, built, hero, minifig, weapon
from tests.paper import pdf_of, text_of
from tests.player import saved, share, share_without_preview

CART = built(3, name="Cart", move={"ground": 5})
# The Captain's figure is chosen, since the hero at home keeps its own and leaves him another.
FIELDED = [
    {"design": hero("hand-weapon", name="Captain", figure="hero")},
    {"design": minifig("hand-weapon"), "count": 2, "squad": "Watch"},
    {"design": built(4, name="Tower")},
]
# Fielded, these would bring Crankiness, Squads, warnings, a passenger and more of the reference.
AT_HOME = [
    {"design": hero(name="Secret hero"), "benched": True, "names": ["Secret name"]},
    {"design": minifig(name="Secret guard"), "benched": True, "squad": "Watch"},
    {"design": minifig("hand-weapon"), "benched": True, "count": 9, "squad": "Secret Squad"},
    {
        "design": built(1, name="Secret jet", move={"flight": 9}, weapons=[weapon("rocket", 9)]),
        "benched": True,
        "id": "jet",
    },
    {"design": built(0, name="Secret pet", mind={"kind": "full"}), "aboard": "jet", "id": "pet"},
    {"design": minifig(name="Secret flea"), "aboard": "pet", "counted": False},
]
WITH_A_BENCH = army(*AT_HOME[:3], *FIELDED, *AT_HOME[3:], budget=40)
WITHOUT = army(*FIELDED, budget=40)
EXPORTS = [key for key, file_format in FORMATS.items() if file_format.write_army]


def live(page):
    return share_without_preview(page)


def freeze(page):
    row = saved(page).row
    return reverse("shared", args=[new_link(row, frozen(priced_now(row))).token])


def bench(page, name):
    """As the army page does it: the army's stamps are renewed too."""
    stored = saved(page)
    [row] = [row for row in stored.entry_rows if row.design.design.name == name]
    SavedEntry.objects.filter(pk=row.pk).update(benched=True)
    page.player.post(reverse("change-heading", args=[stored.row.pk]), {"name": stored.row.name})


def timeless(text):
    return re.sub(r"\d\d \w+ \d{4}, \d\d:\d\d UTC", "", text)


def contents(download):
    """A zip's bytes hold the time of its making, so it is opened."""
    if not zipfile.is_zipfile(io.BytesIO(download)):
        return download
    with zipfile.ZipFile(io.BytesIO(download)) as archive:
        names = [name for name in archive.namelist() if not name.startswith("docProps/")]
        return [archive.read(name) for name in names]


every_link = pytest.mark.parametrize("link_to", [live, freeze])


def test_the_report_lists_them_at_0_and_is_otherwise_the_same():
    report = price_report(price_army(WITH_A_BENCH))
    at_home = [entry for entry in report["entries"] if entry.get("benched")]
    assert [entry["total"] for entry in at_home] == [0] * len(AT_HOME)
    assert [entry["warnings"] for entry in at_home] == [[]] * len(AT_HOME)
    report["entries"] = [entry for entry in report["entries"] if entry not in at_home]
    assert report == price_report(price_army(WITHOUT))


def test_fielded_they_would_count():
    """Or the other tests would prove little."""
    entries = [entry | {"benched": False} for entry in AT_HOME]
    report = price_report(price_army(army(*FIELDED, *entries, budget=40)))
    assert report["crankiness"] == 1
    assert len(report["squads"]) == 2
    assert report["warnings"]
    assert any(entry["warnings"] for entry in report["entries"])


def test_a_benched_driver_drives_nothing():
    driver = {"design": minifig(), "aboard": "cart", "benched": True}
    cart = price_army(army({"design": CART, "id": "cart"}, driver)).entries[0]
    assert cart.unit.warnings == price_army(army(CART)).entries[0].unit.warnings
    assert cart.unit.warnings


@pytest.mark.slow
@pytest.mark.parametrize("per_model", [False, True])
def test_a_printout_is_the_same(per_model):
    options = {"parts": ("roster", "reference", "cards"), "per_model": per_model}
    printed = text_of(pdf_of(price_army(WITH_A_BENCH), **options))
    assert printed == text_of(pdf_of(price_army(WITHOUT), **options))


@pytest.mark.parametrize("route", ["army-print", "army-reference"])
def test_the_owners_pages_for_paper_are_the_same(player, route):
    def seen(owned):
        return player.get(reverse(route, args=[saved(player.owning(owned)).row.pk])).text

    assert seen(WITH_A_BENCH) == seen(WITHOUT)


@every_link
@pytest.mark.parametrize("path", ["", "print/", "reference/"])
def test_a_links_pages_are_the_same(player, stranger, link_to, path):
    shown = stranger.get(link_to(player.owning(WITH_A_BENCH)) + path)
    twin = stranger.get(link_to(player.owning(WITHOUT)) + path)
    assert "Secret" not in shown.response.text
    assert timeless(shown.text) == timeless(twin.text)


@every_link
@pytest.mark.parametrize("kind", EXPORTS)
def test_a_links_downloads_are_the_same(player, stranger, link_to, kind):
    def download(owned):
        answer = stranger.get(f"{link_to(player.owning(owned))}export/", {"as": kind})
        assert answer.status == 200
        return contents(answer.response.content)

    assert download(WITH_A_BENCH) == download(WITHOUT)


@every_link
def test_the_ids_in_a_links_file_do_not_tell_of_the_bench(player, stranger, link_to):
    entries = [
        {"design": CART, "id": "a", "benched": True},
        {"design": minifig(), "aboard": "a"},
        {"design": CART, "id": "b"},
        {"design": minifig(), "aboard": "b"},
        {"design": built(4, name="Tower"), "id": "c"},
        {"design": minifig(), "aboard": "c", "benched": True},
    ]
    page = player.owning(army(*entries))
    SavedEntry.objects.update(file_id="")  # As if it were built on the army page.
    url = link_to(page)
    file = json.loads(stranger.get(f"{url}export/").response.content)
    assert [entry.get("id") for entry in file["entries"]] == ["cart", None, None]
    sharing = player.get(reverse("share-army", args=[saved(page).row.pk]))
    assert "Changed since" not in sharing.text


@every_link
def test_a_copy_through_a_link_has_no_bench(player, stranger, link_to):
    url = link_to(player.owning(WITH_A_BENCH))
    secret = WITH_A_BENCH.entries[0].design
    assert stranger.post(f"{url}copy/", {"unit": secret.fingerprint}).status == 409
    assert saved(stranger.post(f"{url}copy/")).army == WITHOUT
    assert SavedDesign.objects.filter(library=stranger.library_id).count() == len(FIELDED)


def test_a_snapshot_is_the_same():
    assert frozen(price_army(WITH_A_BENCH)) == frozen(price_army(WITHOUT))


def test_a_frozen_link_does_not_tell_of_a_change_on_the_bench(player, stranger):
    page = player.owning(WITH_A_BENCH)
    url = freeze(page)
    stored = saved(page)
    player.post(
        reverse("change-count", args=[stored.row.pk, stored.entry_rows[0].pk]), {"count": 7}
    )
    assert saved(page).army.entries[0].count == 7
    assert "It has not changed since" in stranger.get(url).text


def test_on_a_frozen_link_a_benched_unit_looks_like_a_removed_one(player, stranger):
    benching = player.owning(WITH_A_BENCH)
    removing = player.owning(WITHOUT)
    urls = [freeze(benching), freeze(removing)]
    bench(benching, "Captain")
    stored = saved(removing)
    player.post(reverse("remove-entry", args=[stored.row.pk, stored.entry_rows[0].pk]))
    benched, removed = (stranger.get(url).text_of("#since") for url in urls)
    assert "Removed Captain" in benched
    assert benched == removed


@pytest.mark.slow
def test_a_links_picture_is_the_same(player):
    share(player.owning(WITH_A_BENCH))
    share(player.owning(WITHOUT))
    pictures = [bytes(link.preview) for link in ShareLink.objects.all()]
    assert pictures[0] == pictures[1]


@pytest.mark.slow
def test_a_picture_from_before_the_benching_is_withheld_until_it_is_redrawn(player, stranger):
    page = player.owning(WITHOUT)
    url = share(page)
    old_picture = stranger.get(f"{url}preview.jpg").response.content
    bench(page, "Captain")
    assert stranger.get(f"{url}preview.jpg").status == 404
    assert "og:image" not in stranger.get(url).response.text
    sharing = page.follow("Share")
    assert "until you redraw it" in sharing.text
    assert "until you redraw it" not in sharing.press("Redraw").text
    new_picture = stranger.get(f"{url}preview.jpg")
    assert new_picture.status == 200
    assert new_picture.response.content != old_picture
    assert "og:image" in stranger.get(url).response.text


def test_a_match_up_is_the_same_by_link_and_by_file(player, stranger):
    def match_up(mine, **theirs):
        page = player.post(reverse("play", args=[saved(player.owning(mine)).row.pk]), theirs)
        return page.text_of(".versus") + page.text_of(".maps")

    expected = match_up(WITHOUT, link=live(stranger.owning(WITHOUT)))
    assert match_up(WITH_A_BENCH, link=live(stranger.owning(WITH_A_BENCH))) == expected
    upload = SimpleUploadedFile("army.json", army_file(*AT_HOME, *FIELDED, budget=40))
    assert match_up(WITHOUT, upload=upload) == expected


def test_comparing_with_a_pasted_link_shows_nothing_of_its_bench(player, stranger):
    url = reverse("compare", args=[saved(player.owning(WITHOUT)).row.pk])
    compared = player.post(url, {"link": live(stranger.owning(WITH_A_BENCH))})
    assert "Nothing differs" in compared.text


def test_a_battle_is_the_same(player, stranger):
    mine = saved(player.owning(WITH_A_BENCH)).row.pk
    theirs = live(stranger.owning(WITH_A_BENCH))
    board = player.post(reverse("new-battle"), {"army0": mine, "link1": theirs})
    assert "Secret" not in board.response.text
    twin = json.loads(json.dumps(frozen(price_army(WITHOUT))))
    assert Battle.objects.get().snapshots == [twin, twin]


def test_the_owners_file_keeps_the_bench(player):
    page = player.owning(WITH_A_BENCH)
    file = player.get(reverse("army-export", args=[saved(page).row.pk])).response.content
    assert json.loads(file)["entries"] == WITH_A_BENCH.as_json()["entries"]


def test_the_library_zip_keeps_the_bench(player):
    player.owning(WITH_A_BENCH)
    download = player.get(reverse("export-library")).response.getvalue()
    with zipfile.ZipFile(io.BytesIO(download)) as archive:
        [name] = [name for name in archive.namelist() if "Test-army" in name]
        file = json.loads(archive.read(name))
    assert file["entries"] == WITH_A_BENCH.as_json()["entries"]

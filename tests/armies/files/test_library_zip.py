"""Export all, then Import."""

import json
import random
import unicodedata
import zipfile

import pytest

from armies.files import json_text
from armies.files.army_file import read_army
from armies.files.library_zip import writing
from armies.models import SavedArmy, SavedEntry
from creations.access import limits
from creations.models import Library, Photo, SavedDesign
from creations.photos import stored_photos
from creations.shelving import shelve
from tests.builders import EXAMPLES, army, army_file, example, hero, minifig
from tests.libraries import (
    armies_of,
    designs_of,
    exported,
    imported,
    outline,
    photo_url,
    previewed,
    unzipped,
    zipped,
)
from tests.player import saved


def enlist(page, design):
    """Puts a design of the library in an army, as the armoury's button does."""
    SavedEntry.objects.create(army=saved(page).row, design=design, position=99)


@pytest.fixture
def owner(player):
    """Guard is shared, Ghost is in the bin, and two Spares are in no army."""
    first = imported(player, army_file(minifig(name="Guard", photo=photo_url(1)), name="Château"))
    [guard] = designs_of(player)
    second = imported(player, army_file(hero(name="Ghost"), name="Twins"))
    enlist(second, guard)
    enlist(second, guard)
    player.owning(example("medieval-host").changed(name="twins"))
    player.owning(example("quikwars"))
    for name in ("Spare", "Other spare"):
        player.get("/designs/new/").press("Save", {"name": name})
    shelve(player.library_id, "quikwars", example("quikwars").entries[0].design.changed(name="Odd"))
    player.post(f"/designs/{saved(second).entry_rows[0].design_id}/delete/")
    saved(first).row.save()  # The oldest army is the last that was changed.
    return player


def test_the_library_that_comes_back_is_the_same(owner, stranger):
    data = exported(owner)
    photos = stored_photos(Photo.objects.values_list("digest", flat=True))
    Photo.objects.all().delete()
    imported(stranger, data)
    assert designs_of(stranger).binned().get().design.name == "Ghost"
    assert outline(stranger) == outline(owner)
    assert stored_photos(photos) == photos


def test_each_army_file_in_the_zip_imports_by_itself(owner):
    files = unzipped(exported(owner))
    assert {"Château.json", "twins.json", "Twins.2.json"} < files.keys()
    read = [read_army(data) for name, data in files.items() if name.endswith(".json")]
    assert [file.army for file in read[:4]] == [stored.army for stored in armies_of(owner)]
    assert len(read[0].photos) == 1


def test_a_library_at_its_limits_is_not_refused(owner, stranger, monkeypatch):
    monkeypatch.setitem(limits.PER_LIBRARY, "armies", 4)
    monkeypatch.setitem(limits.PER_LIBRARY, "designs", designs_of(owner).shelved().count())
    imported(stranger, exported(owner))
    assert outline(stranger) == outline(owner)


def test_an_army_that_a_player_named_like_the_lone_designs_stays_an_army(player, stranger):
    player.owning(army(minifig(), name="Designs in no army"))
    imported(stranger, exported(player))
    assert outline(stranger) == outline(player)


@pytest.mark.parametrize("limit", ["MAX_BYTES", "ROOM_FOR_PHOTOS"])
def test_photos_that_do_not_fit_in_their_army_file_come_back_unchanged(
    player, stranger, monkeypatch, limit
):
    imported(player, army_file(*(minifig(photo=photo_url(seed)) for seed in range(8))))
    photos = stored_photos(Photo.objects.values_list("digest", flat=True))
    monkeypatch.setattr(writing, limit, 15_000)
    monkeypatch.setattr(json_text, "MAX_BYTES", 20_000)
    data = exported(player)
    Photo.objects.all().delete()
    imported(stranger, data)
    files = unzipped(data)
    assert 0 < len(read_army(files["Test-army.json"]).photos) < 8
    assert b"Test-army.json" in files["README.txt"]
    assert outline(stranger) == outline(player)
    assert stored_photos(photos) == photos


def test_a_photo_that_is_missing_from_the_zip_is_named(owner, stranger, monkeypatch):
    monkeypatch.setattr(writing, "ROOM_FOR_PHOTOS", 0)
    files = {name: data for name, data in unzipped(exported(owner)).items() if ".jpg" not in name}
    assert "The photo of Guard is missing" in previewed(stranger, zipped(files)).text


@pytest.mark.slow
def test_the_export_is_sent_a_photo_at_a_time(player):
    imported(player, army_file(*(minifig(photo=photo_url(seed, 300)) for seed in range(10))))
    pieces = list(player.get("/library/export/").response.streaming_content)
    data = b"".join(pieces)
    assert max(map(len, pieces)) < len(data) / 4
    assert len(read_army(unzipped(data)["Test-army.json"]).photos) == 10


def test_a_zip_from_release_1_imports_in_order_and_with_lone_designs(player):
    imported(player, (EXAMPLES / "release-1-library.zip").read_bytes())
    assert [stored.army.name for stored in armies_of(player)] == ["Newer", "Older"]
    names = sorted(str(row) for row in designs_of(player))
    assert names == ["Guard", "Hero", "Spare"]
    assert Photo.objects.count() == 1


def test_a_zip_from_release_2_imports_with_all_three_games(player):
    imported(player, (EXAMPLES / "release-2" / "library.zip").read_bytes())
    armies = [stored.army for stored in armies_of(player)]
    assert sorted(each.ruleset for each in armies) == ["2005", "2005", "2020", "2020", "quikwars"]
    assert Photo.objects.count() == 2


def test_an_old_zip_with_too_many_twins_shares_them_and_says_so(player, monkeypatch):
    monkeypatch.setitem(limits.PER_LIBRARY, "designs", 2)
    preview = previewed(player, zipped({f"{n}.json": army_file(minifig()) for n in range(3)}))
    assert "will share it" in preview.text
    preview.press("Add to my library")
    assert outline(player)["uses"] == [[0], [0], [0]]


@pytest.mark.parametrize(
    "renamed",
    [
        lambda name: f"My library/{name}",
        lambda name: f"Backup\\{name.upper()}",
        lambda name: unicodedata.normalize("NFD", name),
        lambda name: name.encode().decode("cp437"),
    ],
)
@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_LZMA])
@pytest.mark.slow
def test_a_repacked_zip_gives_the_same_library(owner, stranger, renamed, method):
    files = {renamed(name): data for name, data in sorted(unzipped(exported(owner)).items())}
    litter = {"__MACOSX/._twins.json": b"\0\5\26\7", "Thumbs.db": b"x"}
    imported(stranger, zipped(files | litter, method))
    assert outline(stranger) == outline(owner)


def edited(owner, change):
    files = unzipped(exported(owner))
    twins = json.loads(files["Twins.2.json"])
    change(twins["entries"])
    return zipped(files | {"Twins.2.json": json.dumps(twins)})


def rows_of(player, army_name):
    [stored] = [stored for stored in armies_of(player) if stored.army.name == army_name]
    return [entry.design for entry in stored.entry_rows]


def test_an_edit_to_one_army_file_changes_only_that_army(owner, stranger):
    imported(stranger, edited(owner, lambda entries: entries[1]["design"].update(notes="Edited")))
    assert rows_of(stranger, "Twins")[1].design.notes == "Edited"
    assert rows_of(stranger, "Château")[0].design.notes == ""


def test_a_design_stays_shared_when_an_entry_is_put_before_it(owner, stranger):
    imported(stranger, edited(owner, lambda entries: entries.insert(0, {"design": hero()})))
    assert rows_of(stranger, "Twins")[2] == rows_of(stranger, "Château")[0]


def test_army_files_can_be_deleted_from_the_zip_and_added_to_it(owner, stranger):
    files = unzipped(exported(owner))
    del files["Château.json"]
    imported(stranger, zipped(files | {"new.json": army_file(hero(), name="Added")}))
    names = [stored.army.name for stored in armies_of(stranger)]
    assert names == ["Added", *[stored.army.name for stored in armies_of(owner)[1:]]]


@pytest.mark.parametrize(
    "index",
    [
        b"{",
        b'{"version": 2}',
        b'{"version": 1, "designs": {}, "files": [{"file": "a", "name": "a", "designs": [1]}]}',
    ],
)
def test_the_armies_import_although_the_index_is_broken(owner, stranger, index):
    preview = previewed(stranger, zipped(unzipped(exported(owner)) | {"library.index": index}))
    assert "library.index cannot be read" in preview.text
    preview.press("Add to my library")
    assert outline(stranger)["armies"] == outline(owner)["armies"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"a.txt": b"x"}), "no army file"),
        (zipped({"a.json": army_file(hero()), "b.json": b"{"}), "b.json: Broken JSON"),
        (b"PK\3\4 cut", "damaged"),
        (zipped({"a.json": "", "a/library.index": "", "b/library.index": ""}), "one at a time"),
        (zipped({f"{n}.json": "" for n in range(1001)}), "1,000 army files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "zip",
)
def test_a_bad_zip_names_its_cause_and_stores_nothing(player, data, cause):
    assert cause in previewed(player, data).text
    assert not Library.objects.exists()


@pytest.mark.parametrize(
    ("offset", "value", "cause"), [(8, 1, "password"), (10, 9, "packed in a way")]
)
def test_a_zip_that_is_locked_or_oddly_packed_says_so(player, offset, value, cause):
    data = bytearray(zipped({"a.json": army_file(hero())}))
    data[data.index(b"PK\1\2") + offset] = value  # Its flags, or its method, in the directory.
    assert cause in previewed(player, bytes(data)).text


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
@pytest.mark.slow
def test_a_zip_that_is_damaged_anywhere_gives_a_page(player, method):
    whole = zipped({"a.json": army_file(hero())}, method)
    statuses = set()
    for place in random.Random(1).sample(range(2, len(whole)), 25):
        data = bytearray(whole)
        data[place] ^= 0xFF
        statuses.add(previewed(player, bytes(data)).status)
    assert statuses == {200, 422}


def test_a_library_that_filled_up_since_the_preview_takes_nothing(owner, stranger, monkeypatch):
    preview = previewed(stranger, exported(owner))
    stranger.start()
    monkeypatch.setitem(limits.PER_LIBRARY, "armies", 4)
    designs = SavedDesign.objects.count()
    refused = preview.press("Add to my library")
    assert "at most 4 armies" in refused.text_of("[role=alert]")
    assert SavedArmy.objects.owned_by(stranger.library_id).count() == 1
    assert SavedDesign.objects.count() == designs


def test_the_preview_of_many_armies_shows_a_few_and_folds_the_rest(player):
    files = {f"{n}.json": army_file(minifig(), name=f"Army {n}") for n in range(40)}
    preview = previewed(player, zipped(files))
    assert preview.text_of("main h2") == "40 armies and 40 designs"
    assert len(preview.soup.select("main tbody tr")) == 6
    assert preview.text_of("main summary") == "34 more armies"

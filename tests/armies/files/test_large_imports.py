"""SQLite has one writer at a time, so an import must hold its transaction only briefly."""

from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from armies.files.contents import NewArmy, NewDesign
from tests.builders import army, army_file, minifig
from tests.libraries import designs_of, exported, previewed
from tests.player import Player


def test_designs_and_armies_are_parsed_before_the_transaction(player, monkeypatch):
    preview = previewed(player, army_file(minifig()))
    depths = []

    def watch(owner, name):
        method = getattr(owner, name)

        def watched(*args):
            depths.append(len(connection.atomic_blocks))
            return method(*args)

        monkeypatch.setattr(owner, name, watched)

    watch(NewDesign, "parsed")
    watch(NewArmy, "with_designs")
    preview.press("Add to my library")
    depth_of_the_test = len(connection.atomic_blocks)
    assert depths == [depth_of_the_test] * 2


def queries_to_import(designs):
    """For a library with that many designs, half of them in the bin."""
    owner = Player()
    owner.owning(army(*(minifig(name=f"Unit {n}") for n in range(designs))))
    half = list(designs_of(owner).values_list("pk", flat=True))[::2]
    designs_of(owner).filter(pk__in=half).update(deleted_at=timezone.now())
    preview = previewed(Player(), exported(owner))
    answer = {
        "staged": preview.value_of("[name=staged]"),
        "csrfmiddlewaretoken": preview.value_of("[name=csrfmiddlewaretoken]"),
    }
    with CaptureQueriesContext(connection) as captured:
        preview.player.client.post("/import/", answer)
    assert designs_of(preview.player).count() == designs
    return len(captured)


def test_more_designs_take_no_more_queries(db):
    assert queries_to_import(designs=40) == queries_to_import(designs=4)


def test_a_save_that_waited_too_long_for_the_lock_is_told_so(player, monkeypatch):
    def locked(*args, **kwargs):
        raise OperationalError("database is locked")

    home = player.get("/")
    monkeypatch.setattr("creations.models.Library.save", locked)
    refused = home.press("Start an army")
    assert refused.status == 503
    assert "busy" in refused.text
    assert "disk" not in refused.text

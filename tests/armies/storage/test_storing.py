"""Armies on their way to and from the database."""

import pytest
from django.db import connection
from django.utils import timezone

from armies.storage.armies import load, store_army
from creations.models import Library, SavedDesign
from creations.shelving import shelve, shelve_all
from tests.builders import army, example, hero, minifig
from tests.libraries import twin_of


@pytest.fixture
def library_id(db):
    return Library.objects.create().pk


@pytest.fixture
def sqlite_3_34(db, monkeypatch):
    """Django's view of a database that has no RETURNING."""
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite has versions without RETURNING.")
    monkeypatch.setattr(connection.features, "can_return_columns_from_insert", False)


def test_an_army_is_stored_whole_on_an_old_sqlite(library_id, sqlite_3_34):
    original = example("medieval-host")
    assert load(store_army(library_id, original)).army == original


def test_shelved_designs_have_their_keys_on_an_old_sqlite(library_id, sqlite_3_34):
    designs = [entry.design for entry in army(minifig(), hero()).entries]
    rows = shelve_all(library_id, "2005", designs)
    assert [row.pk for row in rows] == [row.pk for row in SavedDesign.objects.order_by("pk")]


def test_an_army_can_use_designs_that_the_library_already_has(library_id):
    twins = army(minifig(), minifig())
    first = shelve(library_id, twins.ruleset, twins.entries[0].design)
    designs = [first, twin_of(first)]
    stored = load(store_army(library_id, twins, designs))
    assert [row.design for row in stored.entry_rows] == designs
    assert SavedDesign.objects.count() == 2


def test_each_entry_has_its_own_row_after_one_is_removed(library_id):
    row = store_army(library_id, army(minifig(name="A"), minifig(name="B"), minifig(name="C")))
    row.entries.filter(position=0).update(removed_at=timezone.now())
    entries = load(row).entries
    assert [entry.priced.name for entry in entries] == ["B", "C"]
    assert [entry.row.position for entry in entries] == [1, 2]

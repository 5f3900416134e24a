"""Which requests hold their library against a merge."""

import pytest
from django.urls import reverse

from creations.access import library_locks
from tests.builders import army
from tests.player import saved


@pytest.fixture
def army_id(player):
    return saved(player.owning(army())).row.pk


@pytest.fixture
def held(army_id, monkeypatch):
    """The libraries that are locked from now on."""
    library_ids = []
    shared = library_locks.shared

    def note_and_lock(library_id):
        library_ids.append(library_id)
        return shared(library_id)

    monkeypatch.setattr(library_locks, "shared", note_and_lock)
    return library_ids


def test_a_change_holds_the_library(player, army_id, held):
    player.post(reverse("change-heading", args=[army_id]), {"name": "Changed"})
    assert held == [player.library_id]


def test_a_preview_does_not(player, army_id, held):
    page = player.post(reverse("preview-new-unit", args=[army_id]), {"template": "hero"})
    assert "11 CP Army: 11 CP" in page.text
    assert held == []

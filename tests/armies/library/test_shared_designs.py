"""Armies share equal designs, and editing one army changes no other."""

import pytest
from django.urls import reverse
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from armies.models import SavedArmy, SavedEntry
from armies.storage.armies import load, store_army
from armies.storage.links import live_link
from armies.storage.twins import merge_twins_in
from creations.access import limits
from creations.models import SavedDesign
from tests.builders import army, army_file, hero, minifig
from tests.libraries import designs_of, exported, imported, photo_url, twin_of
from tests.player import Player, saved, share_without_preview


def shelf(player):
    return sorted(str(row) for row in designs_of(player).shelved())


def names(page):
    return [entry.design.name for entry in saved(page).army.entries]


@pytest.fixture
def two_armies(player):
    reds = player.owning(army(minifig(), name="Reds"))
    blues = player.owning(army(minifig(), name="Blues"))
    return reds, blues


def test_an_armoury_unit_in_two_armies_is_one_design(player):
    player.start().press("Add Archer")
    player.start().press("Add Archer")
    assert shelf(player) == ["Archer"]


def test_a_sample_that_is_started_twice_adds_its_designs_once(player):
    player.post(reverse("start"), {"sample": "castle"})
    once = shelf(player)
    player.post(reverse("start"), {"sample": "castle"})
    assert SavedArmy.objects.count() == 2
    assert shelf(player) == once


def test_a_file_that_is_imported_twice_adds_its_designs_once(player):
    data = army_file(minifig("shield", photo=photo_url(1)), hero())
    imported(player, data)
    imported(player, data)
    imported(player, exported(player))
    assert SavedArmy.objects.count() == 4
    assert shelf(player) == ["Hero", "Trooper"]


def test_namesakes_that_differ_stay_apart(player):
    player.owning(army(minifig()))
    player.owning(army(minifig("shield")))
    assert shelf(player) == ["Trooper", "Trooper"]


def test_another_library_shares_nothing(player, stranger):
    player.owning(army(minifig()))
    stranger.owning(army(minifig()))
    assert SavedDesign.objects.count() == 2


def test_a_full_library_still_takes_an_army_of_designs_that_it_has(player, monkeypatch):
    monkeypatch.setitem(limits.PER_LIBRARY, "designs", 1)
    page = player.start().press("Add Archer")
    assert names(page.follow("Library").press("Duplicate New army")) == ["Archer"]
    assert names(player.start().press("Add Archer")) == ["Archer"]


def test_a_duplicated_army_takes_no_design_out_of_the_bin(player):
    library = player.owning(army(minifig())).follow("Library").press("Delete Trooper")
    assert names(library.press("Duplicate Test army")) == ["Trooper"]
    assert shelf(player) == []


def test_each_duplicate_of_a_design_has_a_name_of_its_own(player):
    library = player.owning(army(minifig())).follow("Library")
    library.press("Duplicate Trooper").press("Duplicate Trooper")
    assert shelf(player) == ["Trooper", "Trooper (copy 2)", "Trooper (copy)"]


def test_an_edit_stays_in_its_army_unless_everywhere_is_chosen(two_armies):
    reds, blues = two_armies
    editor = reds.follow("Edit")
    assert "1 other entry uses this design , in Blues." in editor.text
    assert names(editor.press("Save", {"name": "Changed"})) == ["Changed"]
    assert names(blues) == ["Trooper"]


def test_everywhere_changes_the_other_army_too(two_armies):
    reds, blues = two_armies
    everywhere = reds.follow("Edit").soup.select("[name=scope]")[-1]["value"]
    reds.follow("Edit").press("Save", {"name": "Changed", "scope": everywhere})
    assert names(blues) == ["Changed"]


def test_everywhere_in_this_army_leaves_the_other_army(player):
    reds = player.owning(army(minifig(), minifig(), name="Reds"))
    blues = player.owning(army(minifig(), name="Blues"))
    reds.follow("Edit").press("Save", {"name": "Changed", "scope": "army"})
    assert names(reds) == ["Changed", "Changed"]
    assert names(blues) == ["Trooper"]


def test_a_tab_from_before_the_army_was_duplicated_does_not_change_the_copy(player):
    page = player.owning(army(minifig()))
    editor = page.follow("Edit")
    copy = page.follow("Library").press("Duplicate Test army")
    editor.press("Save", {"name": "Changed"})
    assert names(copy) == ["Trooper"]


def test_an_edit_in_one_army_does_not_make_the_others_tab_stale(two_armies):
    reds, blues = two_armies
    waiting = blues.follow("Edit")
    reds.follow("Edit").press("Save", {"name": "Red"})
    assert names(waiting.press("Save", {"name": "Blue"})) == ["Blue"]


def test_a_tab_is_stale_once_its_entry_has_parted_from_the_shared_design(two_armies):
    reds, _ = two_armies
    older = reds.follow("Edit")
    reds.follow("Edit").press("Save", {"name": "Newer"})
    assert older.press("Save", {"name": "Older"}).status == 409


def test_an_army_in_the_bin_comes_back_as_it_was(two_armies):
    reds, blues = two_armies
    reds.follow("Library").press("Delete Blues")
    reds.follow("Edit").press("Save", {"name": "Changed"})
    assert names(blues) == ["Trooper"]


def test_an_entry_that_another_army_removed_comes_back_as_it_was(two_armies):
    reds, blues = two_armies
    ids = [saved(blues).row.pk, saved(blues).entry_rows[0].pk]
    blues.player.post(reverse("remove-entry", args=ids))
    reds.follow("Edit").press("Save", {"name": "Changed"})
    blues.player.post(reverse("restore-entry", args=ids))
    assert names(blues) == ["Trooper"]


def test_an_entry_that_this_army_removed_comes_back_as_it_was(player):
    page = player.start().press("Add Archer")
    ids = [saved(page).row.pk, saved(page).entry_rows[0].pk]
    page = page.press("Remove Archer").press("Add Archer")
    page.follow("Edit").press("Save", {"name": "Poacher"})
    player.post(reverse("restore-entry", args=ids))
    assert sorted(names(page)) == ["Archer", "Poacher"]


def test_a_part_that_has_rejoined_its_entry_keeps_no_old_design_in_the_library(player):
    page = player.owning(army({"design": minifig(), "count": 2}, budget=4))
    page = page.follow("Fit to budget").submit("#fit form").press("Bring along")
    page.follow("Edit").press("Save", {"name": "Scout"})
    assert shelf(player) == ["Scout"]


def test_a_second_save_of_a_new_unit_does_not_change_the_army_that_had_its_design(player):
    reds = player.owning(army(minifig(), name="Reds"))
    editor = player.start().follow("New minifig")
    editor.press("Save", {"name": "Trooper"})
    assert names(editor.press("Save", {"name": "Typed on"})) == ["Typed on"]
    assert names(reds) == ["Trooper"]


def test_a_second_save_of_a_lone_design_does_not_change_the_army_that_had_it(player):
    reds = player.owning(army(minifig(), name="Reds"))
    editor = player.get(reverse("new-design"))
    assert "Trooper is in your library already" in editor.press("Save", {"name": "Trooper"}).text
    editor.press("Save", {"name": "Typed on"})
    assert shelf(player) == ["Trooper", "Typed on"]
    assert names(reds) == ["Trooper"]


def test_the_same_edit_in_two_armies_makes_one_design(player, two_armies):
    for page in two_armies:
        page.follow("Edit").press("Save", {"name": "Changed"})
    assert shelf(player).count("Changed") == 1


def test_the_live_links_of_two_armies_each_follow_their_own(two_armies, stranger):
    reds, blues = two_armies
    red_link = share_without_preview(reds)
    blue_link = share_without_preview(blues)
    assert "Trooper" in stranger.get(red_link).text
    reds.follow("Edit").press("Save", {"name": "Changed"})
    assert "Changed" in stranger.get(red_link).text
    assert "Changed" not in stranger.get(blue_link).text


def test_deleting_an_army_for_good_leaves_the_other_its_design(player, two_armies):
    reds, blues = two_armies
    library = reds.follow("Library").press("Delete Reds").press("Delete Trooper")
    library.follow("Empty the bin").press("Delete for good")
    assert SavedArmy.objects.count() == 1
    assert names(blues) == ["Trooper"]


def test_a_restored_design_joins_the_one_that_replaced_it(player):
    library = player.start().press("Add Archer").follow("Library").press("Delete Archer")
    second = player.start().press("Add Archer")
    library.press("Restore Archer")
    assert shelf(player) == ["Archer"]
    assert names(second) == ["Archer"]


def test_merged_libraries_keep_one_of_the_designs_that_both_had(player, stranger):
    page = player.start().press("Add Archer")
    link = player.get(reverse("recovery")).press("Get my").value_of(".copy input")
    theirs = stranger.start().press("Add Archer")
    stranger.get(link).submit("main form")
    assert stranger.library_id == player.library_id
    assert shelf(player) == ["Archer"]
    assert saved(theirs).army == saved(page).army


@pytest.fixture
def old_twins(player):
    """Three armies with a row each for one design, as earlier releases stored them."""
    original = army(minifig())
    first = saved(player.owning(original)).entry_rows[0].design
    twins = [twin_of(first), twin_of(first)]
    for twin in twins:
        store_army(player.library_id, original, [twin])
    return [first, *twins]


def test_old_twins_become_one_design(old_twins):
    merge_twins_in(old_twins[0].library_id)
    assert list(SavedDesign.objects.all()) == old_twins[:1]
    assert SavedEntry.objects.filter(design=old_twins[0]).count() == 3


def test_old_twins_keep_their_links(old_twins):
    live_link(old_twins[1])
    live_link(old_twins[2])
    merge_twins_in(old_twins[0].library_id)
    assert list(SavedDesign.objects.order_by("pk")) == old_twins[1:]


def test_old_twins_keep_their_previous_versions(old_twins):
    for twin in old_twins[1:]:
        twin.previous = minifig(name=f"Once number {twin.pk}")
        twin.save()
    merge_twins_in(old_twins[0].library_id)
    assert list(SavedDesign.objects.order_by("pk")) == old_twins[1:]


def test_a_twin_in_the_bin_stays_there(old_twins):
    old_twins[2].deleted_at = timezone.now()
    old_twins[2].save()
    merge_twins_in(old_twins[0].library_id)
    assert list(SavedDesign.objects.order_by("pk")) == [old_twins[0], old_twins[2]]


class Bench:
    """A player who works on one army after another. The few names make designs meet often."""

    def __init__(self):
        self.player = Player()
        for _ in range(2):
            self.player.owning(army(minifig(), {"design": minifig(name="Scout"), "count": 2}))
        self.armies = SavedArmy.objects.owned_by(self.player.library_id).order_by("pk")

    def files(self):
        """Each army's file by its id, in the bin or not, and with the entries that it removed."""
        return {
            row.pk: (
                load(row).army.as_json(),
                [entry.design.document for entry in row.entries.select_related("design")],
            )
            for row in self.armies.all()
        }

    def act(self, row, action, number):
        entries = list(row.entries.all())
        entry_ids = [row.pk, entries[number % len(entries)].pk]
        name = ("Trooper", "Scout", "Crew")[number % 3]
        if action == "add":
            self._post("add-unit", [row.pk], {"design": "armoury:crew"})
        elif action == "design":
            self._post("new-unit", [row.pk], {"name": name, "template": "minifig"})
        elif action in ("here", "army"):
            editor = self.player.get(reverse("edit-unit", args=entry_ids))
            editor.press("Save", {"name": name} | ({"scope": action} if action == "army" else {}))
        elif action.endswith("-army"):
            self._post(action, [row.pk])
        else:
            self._post(action, entry_ids, {"count": 1})

    def _post(self, route, ids, fields=None):
        answer = self.player.post(reverse(route, args=ids), fields, HX_Request="true")
        assert answer.status in (200, 204, 422)


ACTIONS = (
    *("add", "design", "here", "here", "here", "army"),
    *("duplicate-entry", "split-entry", "remove-entry", "restore-entry"),
    *("duplicate-army", "delete-army", "restore-army"),
)
steps = st.tuples(st.integers(0, 3), st.sampled_from(ACTIONS), st.integers(0, 11))


@pytest.mark.slow
@settings(max_examples=25)
@given(st.lists(steps, min_size=6, max_size=12))
def test_nothing_that_is_done_in_one_army_changes_another(db, sequence):
    bench = Bench()
    for army_number, action, number in sequence:
        rows = list(bench.armies.all())
        row = rows[army_number % len(rows)]
        before = bench.files()
        bench.act(row, action, number)
        after = bench.files()
        del before[row.pk]
        assert {pk: after[pk] for pk in before} == before
    designs = [row.design for row in designs_of(bench.player)]
    assert len(set(designs)) == len(designs)

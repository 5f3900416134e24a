"""The library page, and what it does to whole armies and designs."""

from urllib.parse import urlencode

from django.contrib import messages
from django.db.models.fields.json import KT
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from armies.library.places import pager_for, url_showing
from armies.library.shelves import Shelves
from armies.models import SavedArmy
from armies.pages.guards import owned_army, owned_design
from armies.pages.library_place import place_of, url_of_place
from armies.pages.usual_game import usual_game
from armies.rules.army import Army
from armies.rules.names import copy_name
from armies.rules.other_side import in_an_opposing_look
from armies.storage.armies import StoredArmy, store_army
from armies.storage.twins import merge_twins
from cards.wording import sentence
from creations.access.keys import library_id_of, recovery_stamp
from creations.access.limits import check_room
from creations.access.once import once
from creations.access.routes import public
from creations.models import SavedDesign
from creations.rulesets import RULESETS
from creations.shelving import shelve
from creations.values.fields import MAX_NAME


@public
@require_safe
def show_library(request: HttpRequest) -> HttpResponse:
    library_id = library_id_of(request)
    place = place_of(request)
    query = place.get("q", "")
    shelves = Shelves(library_id, query, page_numbers=place)
    shown = [
        shelves.armies(),
        shelves.designs(),
        shelves.nights(),
        shelves.battles(),
        shelves.bin(),
    ]
    game = usual_game(request)
    context = {
        "game": game,
        "other_games": [other for other in RULESETS.values() if other is not game],
        "query": query,
        "place": urlencode(place),
        "has_library": library_id is not None,
        "can_export": shelves.has_armies_or_designs(),
        "leftovers": [] if query else shelves.leftovers(),
        "offer_recovery": library_id and not query and not recovery_stamp(library_id),
        "shelves": {shelf.name: shelf for shelf in shown},
        "pagers": {shelf.name: pager_for(shelf, place) for shelf in shown},
    }
    return render(request, "armies/library/page.html", context)


@require_POST
@owned_army
@once
def duplicate_army(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    copy = stored.army.changed(name=copy_name(stored.army.name))
    return _open_copy(stored, copy)


@require_POST
@owned_army
@once
def make_other_side(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    """Copies the army in another look, for a fair fight (Q.1)."""
    suffix = ": the other side"
    name = stored.army.name[: MAX_NAME - len(suffix)].rstrip() + suffix
    copy = in_an_opposing_look(stored.army).changed(name=name, player="", contact="")
    return _open_copy(stored, copy)


def _open_copy(original: StoredArmy, copy: Army) -> HttpResponse:
    """The copy shares the original's designs, so that even one in the bin is not made again."""
    designs = [entry.design for entry in original.entry_rows]
    row = store_army(original.row.library_id, copy, designs)
    pinned = [position for position, entry in enumerate(original.entry_rows) if entry.pinned]
    row.entries.filter(position__in=pinned).update(pinned=True)  # An army's document has no pins.
    return redirect("army", row.pk)


@require_POST
@owned_design
@once
def duplicate_design(request: HttpRequest, row: SavedDesign) -> HttpResponse:
    shelved = SavedDesign.objects.shelved_in(row.library_id)
    taken = set(shelved.values_list(KT("document__name"), flat=True))
    design = row.design.changed(name=copy_name(row.design.name, taken))
    copy = shelve(row.library_id, row.ruleset, design)
    messages.success(request, sentence(f"Made {design.name}"))
    return redirect(url_showing(copy))


@require_POST
@owned_army
def delete_army(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    return _delete(request, stored.row, "restore-army")


@require_POST
@owned_design
def delete_design(request: HttpRequest, row: SavedDesign) -> HttpResponse:
    return _delete(request, row, "restore-design")


def _delete(request: HttpRequest, row: SavedArmy | SavedDesign, undo_route: str) -> HttpResponse:
    """Puts it in the bin. A second click does not restart its 30 days."""
    row.deleted_at = row.deleted_at or timezone.now()
    row.save(update_fields=["deleted_at"])
    undo = reverse(undo_route, args=[row.pk], query=place_of(request))
    messages.success(request, f"{row} is in the bin for 30 days.", extra_tags=undo)
    return redirect(url_of_place(request))


@require_POST
@owned_army
def restore_army(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    return _restore(request, stored.row, "armies")


@require_POST
@owned_design
def restore_design(request: HttpRequest, row: SavedDesign) -> HttpResponse:
    response = _restore(request, row, "designs")
    merge_twins(request)  # An army may have taken up the same design meanwhile.
    return response


def _restore(request: HttpRequest, row: SavedArmy | SavedDesign, what: str) -> HttpResponse:
    others = type(row).objects.shelved_in(row.library_id).exclude(pk=row.pk)
    check_room(others, what)
    row.deleted_at = None
    row.save(update_fields=["deleted_at"])
    messages.success(request, f"{row} is back.")
    return redirect(url_of_place(request))

"""The unit editor for a design in the library, priced by the book and outside any army."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST

from armies.library.places import url_showing
from armies.pages.guards import owned_design
from armies.rules.deck import deck_of
from armies.rules.heading import DEFAULT_COLOR
from armies.rules.pricing import price_lone_design
from armies.storage.armies import uses_of
from creations.access.htmx import HtmxRequest
from creations.access.keys import own_library_id
from creations.access.routes import changes_nothing, public
from creations.editor import Editor, Preview, Saved
from creations.models import SavedDesign
from creations.rules.base_design import BaseDesign
from creations.rules.ruleset import Ruleset
from creations.rulesets import DEFAULT_RULESET, RULESETS
from creations.shelving import find_shelved, shelve


@public
@require_http_methods(["GET", "HEAD", "POST"])
def create_design(request: HtmxRequest) -> HttpResponse:
    game = _game_asked_for(request)
    return _editor(game, None).respond(request, partial(_save, request, game))


@require_http_methods(["GET", "HEAD", "POST"])
@owned_design
def edit_design(request: HtmxRequest, row: SavedDesign) -> HttpResponse:
    game = RULESETS[row.ruleset]
    return _editor(game, row).respond(request, partial(_save, request, game))


@changes_nothing
@public
@require_POST
def preview_design(request: HtmxRequest) -> HttpResponse:
    return _editor(_game_asked_for(request), None).preview(request)


def _game_asked_for(request: HtmxRequest) -> Ruleset:
    return RULESETS.get(request.GET.get("ruleset", ""), RULESETS[DEFAULT_RULESET])


def _save(
    request: HtmxRequest, game: Ruleset, row: SavedDesign | None, design: BaseDesign
) -> Saved:
    if row is None:
        return _save_new(request, game, design)
    row.revise(design)
    row.refresh_from_db()
    editor_url = reverse("design", args=[row.pk])
    if row.deleted_at is None:
        return Saved(row, editor_url, next_url=url_showing(row))
    # Its 30 days start again, so that this work is not lost and shows at the top of the bin.
    row.deleted_at = timezone.now()
    row.save(update_fields=["deleted_at"])
    messages.warning(request, f"Saved, but {row} is in the bin. Restore it to keep it.")
    return Saved(row, editor_url, next_url=reverse("library", fragment="bin"))


def _save_new(request: HtmxRequest, game: Ruleset, design: BaseDesign) -> Saved:
    library_id = own_library_id(request)
    equal = find_shelved(library_id, game.key, [design]).get(design)
    if equal is None:
        row = shelve(library_id, game.key, design)
        return Saved(row, reverse("design", args=[row.pk]), next_url=url_showing(row))
    # Armies may use that row, so the form does not become its editor: a second save would
    # change them.
    messages.success(request, f"{equal} is in your library already.")
    return Saved(equal, request.get_full_path(), next_url=url_showing(equal))


def _editor(game: Ruleset, row: SavedDesign | None) -> Editor:
    return Editor(
        game,
        row,
        game.house_rules_type(),
        DEFAULT_COLOR,
        preview_of=partial(_preview, game),
        template="armies/library/design_editor.html",
        context=partial(_context, game, row),
        new_url=partial(_new_url, game),
    )


def _new_url(game: Ruleset, query: dict[str, str]) -> str:
    if game.key != DEFAULT_RULESET:
        query = {"ruleset": game.key} | query
    return reverse("new-design", query=query)


def _context(game: Ruleset, row: SavedDesign | None) -> dict[str, Any]:
    return {
        "preview_url": reverse("preview-design", query={"ruleset": game.key}),
        "back_url": url_showing(row) if row else reverse("library"),
        "also_in": list(uses_of(row)) if row else [],
        "game": game,
        "games": [] if row else [(other, _new_url(other, {})) for other in RULESETS.values()],
    }


def _preview(game: Ruleset, design: BaseDesign) -> Preview:
    priced = price_lone_design(design, game.key)
    [entry] = priced.entries
    return Preview(
        entry.unit,
        deck_of(priced)[0],
        game.combat.chances(priced.force, entry),
        "Outside any army",
    )

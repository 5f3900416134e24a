"""The unit editor for a design in the library, priced by the book and outside any army."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from armies.deck import deck_of
from armies.rules.army import DEFAULT_COLOR
from armies.rules.pricing import price_alone
from armies.stored import uses_of
from armies.views.guards import owned_design
from creations.access import public
from creations.editor import Editor, Preview
from creations.keys import own_library_id
from creations.models import SavedDesign
from creations.once import once
from creations.rules.design import Design
from creations.rules.house_rules import BY_THE_BOOK
from creations.rules.rulesets import DEFAULT_RULESET


@public
@require_http_methods(["GET", "HEAD", "POST"])
@once
def new(request: HttpRequest) -> HttpResponse:
    return _editor(None).respond(request, None, partial(_save, request))


@require_http_methods(["GET", "HEAD", "POST"])
@owned_design
@once
def edit(request: HttpRequest, row: SavedDesign) -> HttpResponse:
    return _editor(row).respond(request, row, partial(_save, request))


@public
@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    return _editor(None).preview(request)


def _save(request: HttpRequest, row: SavedDesign | None, design: Design) -> HttpResponse:
    if row:
        row.revise(design)
    else:
        (row := SavedDesign.of(own_library_id(request), DEFAULT_RULESET, design)).save()
    return redirect(f"{reverse('library')}#design-{row.pk}")


def _editor(row: SavedDesign | None) -> Editor:
    return Editor(
        BY_THE_BOOK, DEFAULT_COLOR, _preview, "armies/design_editor.html", partial(_context, row)
    )


def _context(row: SavedDesign | None) -> dict[str, Any]:
    urls = {"preview_url": reverse("preview-design"), "back_url": reverse("library")}
    return urls | {"also_in": list(uses_of(row)) if row else []}


def _preview(design: Design) -> Preview:
    priced = price_alone(design, DEFAULT_RULESET)
    return Preview(priced.entries[0].unit, deck_of(priced)[0], "By the book, outside any army")

"""The unit editor's page and fragments. Whoever wraps it says what a design is priced in."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards.card import Card
from cards.pictures import FIGURES, figure_url
from creations.choices import editor_choices
from creations.design_form import LISTS, NEW_ROWS, DesignForm
from creations.models import SavedDesign
from creations.refusals import SaveRefusedError
from creations.rules.design import Design
from creations.rules.house_rules import HouseRules
from creations.rules.stats import weapon_inches, weapon_limit
from creations.rules.unit import PricedUnit

Save = Callable[[SavedDesign | None, Design], HttpResponse]


@dataclass(frozen=True)
class Preview:
    unit: PricedUnit
    card: Card
    outlook: str  # What saving would do to the army's total.
    prices_url: str = ""  # Where an estimate can be replaced.

    @property
    def gauge(self) -> dict[str, int]:
        inches, limit = weapon_inches(self.unit.design), weapon_limit(self.unit.design)
        return {"inches": inches, "limit": limit, "percent": min(100, 100 * inches // limit)}


@dataclass(frozen=True)
class Editor:
    house: HouseRules
    color: str
    preview_of: Callable[[Design], Preview]
    template: str
    context: Callable[[], dict[str, Any]]  # Lazy: a preview needs none of it.

    def respond(self, request: HttpRequest, saved: SavedDesign | None, save: Save) -> HttpResponse:
        """`save` gets the row to revise, or None to make a new one."""
        if request.method != "POST":
            return self._page(request, saved, _opened(request, saved))
        form = DesignForm.posted(request)
        if "reshape" in request.POST:
            return self._reshaped(request, saved, form)
        if form.design is None:
            return self._page(request, saved, form, 422)
        target = None if "keep" in request.POST else saved
        if target and _is_stale(request, target, form.design):
            return self._page(request, saved, form, 409, conflict=target)
        try:
            return save(target, form.design)
        except SaveRefusedError as error:
            return self._page(request, saved, form, 422, refusal=str(error))

    def _page(
        self,
        request: HttpRequest,
        saved: SavedDesign | None,
        form: DesignForm,
        status: int = 200,
        **extra: Any,
    ) -> HttpResponse:
        context = (
            self.context() | self._form_context(form, status != 200) | self._preview_context(form)
        )
        context |= {
            "saved": saved,
            "stamp": request.POST.get("stamp", saved.stamp if saved else ""),
        }
        return render(request, self.template, context | extra, status=status)

    def preview(self, request: HttpRequest) -> HttpResponse:
        context = self._preview_context(DesignForm.posted(request))
        return render(request, "creations/editor/refresh.html", context)

    def _reshaped(
        self, request: HttpRequest, saved: SavedDesign | None, form: DesignForm
    ) -> HttpResponse:
        """Without scripts, adding or removing a row resends the form. Nothing is saved."""
        verb, name, which = [*request.POST.get("reshape", "").split(":", 2), "", ""][:3]
        if name in LISTS:
            form = form.with_row(name, which) if verb == "add" else form.without_row(name, which)
        return self._page(
            request, saved, form.without_photo() if name == "photo" else form, touched=name
        )

    def _form_context(self, form: DesignForm, with_errors: bool) -> dict[str, Any]:
        return {
            "form": form.fields(with_errors),
            "choices": editor_choices(self.house),
            "figures": [(name, figure_url(name, self.color)) for name in FIGURES],
            "new_rows": NEW_ROWS,
            "refused": form.problems() if with_errors else [],
        }

    def _preview_context(self, form: DesignForm) -> dict[str, Any]:
        draft = form.draft()
        preview = self.preview_of(draft.design) if draft.design else None
        return {"preview": preview, "problems": draft.problems()}


def _opened(request: HttpRequest, saved: SavedDesign | None) -> DesignForm:
    if saved is None:
        return DesignForm.blank(from_parts="parts" in request.GET)
    return DesignForm.of(("previous" in request.GET and saved.previous_design) or saved.design)


def _is_stale(request: HttpRequest, saved: SavedDesign, design: Design) -> bool:
    seen = (request.POST.get("stamp"), request.POST.get("replace"))
    return saved.stamp not in seen and design != saved.design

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
from creations.rules.design import Design
from creations.rules.house_rules import HouseRules
from creations.rules.stats import weapon_inches, weapon_limit
from creations.rules.unit import PricedUnit


@dataclass(frozen=True)
class Preview:
    unit: PricedUnit
    card: Card
    outlook: str = ""  # What saving would do to the army's total.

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

    def page(self, request: HttpRequest, form: DesignForm, **extra: Any) -> HttpResponse:
        status = extra.pop("status", 200)
        context = self.context() | self._form_context(form, status != 200) | extra
        return render(request, self.template, context | self._preview_context(form), status=status)

    def preview(self, request: HttpRequest) -> HttpResponse:
        context = self._preview_context(DesignForm.posted(request))
        return render(request, "creations/editor/refresh.html", context)

    def reshaped(self, request: HttpRequest) -> HttpResponse:
        """Without scripts, adding or removing a row resends the form. Nothing is saved."""
        verb, name, which = [*request.POST["reshape"].split(":", 2), "", ""][:3]
        form = DesignForm.posted(request)
        if name not in LISTS:
            return self.page(request, form.without_photo() if name == "photo" else form)
        form = form.with_row(name, which) if verb == "add" else form.without_row(name, which)
        return self.page(request, form, touched=name)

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

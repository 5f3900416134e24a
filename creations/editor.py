"""The unit editor's page and preview. Whoever wraps it says what a design is priced in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards.card import Card
from cards.pictures import FIGURES, figure_url
from creations.design_form import DesignForm
from creations.models import SavedDesign
from creations.photos import keep_upload
from creations.refusals import SaveRefusedError
from creations.rules.base_design import BaseDesign
from creations.rules.house_rules import HouseRules
from creations.rules.unit import PricedUnit

Save = Callable[[SavedDesign | None, BaseDesign], HttpResponse]


@dataclass(frozen=True)
class Preview:
    unit: PricedUnit
    card: Card
    chances: Sequence[object]  # The odds of each attack, for the template.
    outlook: str  # What saving would do to the army's total.
    prices_url: str = ""  # Where an estimate can be replaced.


@dataclass(frozen=True)
class Editor:
    form_type: type[DesignForm]
    saved: SavedDesign | None
    house: HouseRules
    color: str
    preview_of: Callable[[BaseDesign], Preview]
    template: str
    context: Callable[[], dict[str, Any]]  # Lazy: a preview needs none of it.

    def respond(self, request: HttpRequest, save: Save) -> HttpResponse:
        """`save` gets the row to revise, or None to make a new one."""
        if request.method != "POST":
            return self._page(request, self._opened(request))
        form = self._posted(request)
        if "reshape" in request.POST:
            return self._reshaped(request, form)
        if form.design is None:
            return self._page(request, form, 422)
        target = None if "keep" in request.POST else self.saved
        if target and _is_stale(request, target, form.design):
            return self._page(request, form, 409, conflict=target)
        try:
            return save(target, form.design)
        except SaveRefusedError as error:
            return self._page(request, form, error.status, refusal=str(error))

    def preview(self, request: HttpRequest) -> HttpResponse:
        context = self._preview_context(self.form_type.posted(request.POST))
        return render(request, "creations/editor/refresh.html", context)

    def _opened(self, request: HttpRequest) -> DesignForm:
        if self.saved is None:
            return self.form_type.blank(from_parts="parts" in request.GET)
        previous = self.saved.previous_design if "previous" in request.GET else None
        return self.form_type.of(previous or self.saved.design)

    def _posted(self, request: HttpRequest) -> DesignForm:
        """Scripts upload a photo by itself. Without them it comes with the form."""
        form, upload = self.form_type.posted(request.POST), request.FILES.get("upload")
        if not isinstance(upload, UploadedFile):
            return form
        try:
            return form.with_values(photo=keep_upload(request, upload))
        except SaveRefusedError as error:
            return replace(form, upload_error=str(error))

    def _reshaped(self, request: HttpRequest, form: DesignForm) -> HttpResponse:
        """Without scripts, adding or removing a row resends the form. Nothing is saved."""
        verb, name, *which = [*request.POST.get("reshape", "").split(":"), "", ""]
        if name == "photo":
            form = form.with_values(photo="", crop={})
        elif name in form.new_rows:
            form = form.with_row(name, which) if verb == "add" else form.without_row(name, which[0])
        return self._page(request, form, touched=name)

    def _page(
        self, request: HttpRequest, form: DesignForm, status: int = 200, **extra: Any
    ) -> HttpResponse:
        refused = status != 200
        context = {
            "form": form.fields(with_errors=refused),
            "refused": form.problems() if refused else [],
            "choices": form.choices(self.house),
            "new_rows": form.row_patterns(),
            "color": self.color,
            "figures": [(name, figure_url(name, self.color)) for name in FIGURES],
            "saved": self.saved,
            "stamp": request.POST.get("stamp", self.saved.stamp if self.saved else ""),
        }
        context |= self.context() | self._preview_context(form) | extra
        return render(request, self.template, context, status=status)

    def _preview_context(self, form: DesignForm) -> dict[str, Any]:
        draft = form.draft()
        preview = self.preview_of(draft.design) if draft.design else None
        return {"preview": preview, "problems": draft.problems(), "own": form.templates}


def _is_stale(request: HttpRequest, saved: SavedDesign, design: BaseDesign) -> bool:
    seen = (request.POST.get("stamp"), request.POST.get("replace"))
    return saved.stamp not in seen and design != saved.design

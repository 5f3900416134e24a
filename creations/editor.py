"""The unit editor's page and preview. Whoever wraps it says what a design is priced in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django_htmx.middleware import HtmxDetails

from cards.card import Card
from cards.pictures import FIGURES, figure_url
from creations.access.visits import leave_form, visit_to
from creations.models import FormVisit, SavedDesign
from creations.photos import keep_upload
from creations.refusals import SaveRefusedError
from creations.rules.base_design import BaseDesign
from creations.rules.combat import Chances
from creations.rules.design_form import DesignForm
from creations.rules.house_rules import BaseHouseRules
from creations.rules.unit import PricedUnit


@dataclass(frozen=True)
class Saved:
    row: SavedDesign
    editor_url: str  # Where it is edited from now on.
    next_url: str


# It gets the row to revise, or None to make a new one.
Save = Callable[[SavedDesign | None, BaseDesign], Saved]


@dataclass(frozen=True)
class Preview:
    unit: PricedUnit
    card: Card
    chances: Sequence[Chances]
    outlook: str  # What saving would do to the army's total.
    prices_url: str = ""  # Where an estimate can be replaced.


@dataclass(frozen=True)
class Editor:
    form_type: type[DesignForm]
    saved: SavedDesign | None
    house: BaseHouseRules
    color: str
    preview_of: Callable[[BaseDesign], Preview]
    template: str
    context: Callable[[], dict[str, Any]]  # Lazy: a preview needs none of it.

    def respond(self, request: HttpRequest, save: Save) -> HttpResponse:
        if request.method != "POST":
            return self._page(request, self._opened(request))
        if "reshape" in request.POST:
            return self._reshaped(request, self._posted(request))
        with visit_to("editor", request) as visit:
            # What this form saved before is revised, and not made a second time.
            editor_url = visit.saved.get("editor_url", request.path)
            if editor_url != request.path:
                return HttpResponseRedirect(editor_url, preserve_request=True)
            return self._save(request, visit, save)

    def _save(self, request: HttpRequest, visit: FormVisit, save: Save) -> HttpResponse:
        form = self._posted(request)
        if form.design is None:
            return self._refuse(request, form, 422)
        row = self.saved
        if row and _is_stale(request, visit, row, form.design):
            if "keep" not in request.POST:
                return self._refuse(request, form, 409, conflict=row)
            row = None
        try:
            saved = save(row, form.design)
        except SaveRefusedError as error:
            return self._refuse(request, form, error.status, refusal=str(error))
        saved.row.refresh_from_db(fields=["revision"])
        visit.saved = {"editor_url": saved.editor_url, "stamp": saved.row.stamp}
        return leave_form(request, saved.next_url, saved.editor_url)

    def _refuse(
        self, request: HttpRequest, form: DesignForm, status: int, **reasons: Any
    ) -> HttpResponse:
        """A script keeps its page, and needs only the reasons."""
        reasons["refused"] = form.problems()
        if HtmxDetails(request):
            return render(request, "creations/editor/refusal.html", reasons, status=status)
        return self._page(request, form, status, **reasons)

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
        context = {
            "form": form.fields(with_errors=status != 200),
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


def _is_stale(request: HttpRequest, visit: FormVisit, row: SavedDesign, design: BaseDesign) -> bool:
    """Whether saving would replace a version that this form has never seen."""
    row.refresh_from_db()  # The other half of a double click may have saved since it was read.
    seen = (request.POST.get("stamp"), request.POST.get("replace"), visit.saved.get("stamp"))
    return row.stamp not in seen and design != row.design

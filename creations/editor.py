"""The unit editor's page and preview. Whoever wraps it says what a design is priced in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from cards.card import Card
from cards.pictures import CUT_OUT_MARK, FIGURES
from cards.wording import sentence
from creations.access.htmx import HtmxRequest
from creations.access.visits import leave_form, visit_to
from creations.ldraw.endings import ENDINGS
from creations.ldraw.reading.bundle import is_a_model
from creations.model_pictures import keep_picture_of
from creations.models import FormVisit, Photo, SavedDesign
from creations.photos import keep_upload
from creations.refusals import SaveRefusedError
from creations.rules.base_design import BaseDesign
from creations.rules.combat import Chances
from creations.rules.design_form import DesignForm
from creations.rules.house_rules import BaseHouseRules
from creations.rules.ruleset import Ruleset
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
    count: int = 1  # How many models its entry has.


@dataclass(frozen=True)
class Editor:
    game: Ruleset
    saved: SavedDesign | None  # None for a new unit.
    house_rules: BaseHouseRules
    color: str
    preview_of: Callable[[BaseDesign], Preview]
    template: str
    context: Callable[[], dict[str, Any]]  # A function, since a preview needs none of it.
    new_url: Callable[[dict[str, str]], str]  # The address of an empty form, given its query.

    def respond(self, request: HtmxRequest, save: Save) -> HttpResponse:
        """Shows the form, or acts on the button that was pressed in it."""
        if request.method != "POST":
            return self._page(request, self._opened_form(request))
        if "reshape" in request.POST:
            return self._reshape(request)
        with visit_to("editor", request) as visit:
            # What this form saved before is revised, and not made a second time.
            editor_url = visit.saved.get("editor_url", request.path)
            if urlsplit(editor_url).path != request.path:
                return HttpResponseRedirect(editor_url, preserve_request=True)
            return self._save(request, visit, save)

    def preview(self, request: HttpRequest) -> HttpResponse:
        context = self._preview_context(self.game.form.posted(request.POST))
        return render(request, "creations/editor/refresh.html", context)

    def _opened_form(self, request: HttpRequest) -> DesignForm:
        if self.saved is None:
            return self.game.form.blank(from_parts="parts" in request.GET)
        if "previous" in request.GET and self.saved.previous_design:
            return self.game.form.of(self.saved.previous_design)
        return self.game.form.of(self.saved.design)

    def _posted_form(self, request: HttpRequest) -> DesignForm:
        """Scripts upload a photo by itself. Without them it comes with the form."""
        form = self.game.form.posted(request.POST)
        upload = request.FILES.get("upload") or request.FILES.get("model")
        if isinstance(upload, UploadedFile):
            try:
                return _with_upload(request, form, upload)
            except SaveRefusedError as error:
                return replace(form, photo_error=str(error))
        if form.design and self._has_lost_its_photo(form.design):
            return replace(form, photo_error="That photo is no longer here. Choose it again.")
        return form

    def _has_lost_its_photo(self, design: BaseDesign) -> bool:
        """A photo that no design was saved with is pruned in time, even if a draft has it."""
        is_as_saved = self.saved is not None and self.saved.design.photo == design.photo
        if design.photo is None or is_as_saved:
            return False
        return not Photo.objects.filter(digest=design.photo).exists()

    def _save(self, request: HtmxRequest, visit: FormVisit, save: Save) -> HttpResponse:
        form = self._posted_form(request)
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
        # A script saves again, with no button, if the player has typed on during a slow save.
        then = request.POST.get("then") or visit.saved.get("then")
        adds_another = then == "another"
        visit.saved = {
            "editor_url": saved.editor_url,
            "stamp": saved.row.stamp,
            "then": "another" if adds_another else "leave",
        }
        next_url = self._start_another(request, form.design) if adds_another else saved.next_url
        return leave_form(request, next_url, saved.editor_url)

    def _start_another(self, request: HttpRequest, saved: BaseDesign) -> str:
        """Notes what was saved, and gives the address of an empty form of the same kind."""
        messages.info(request, sentence(f"Saved {saved.name}"))
        is_minifig = saved.category in ("Heroes", "Minifigs")
        return self.new_url({} if is_minifig else {"parts": ""})

    def _refuse(
        self, request: HtmxRequest, form: DesignForm, status: int, **reasons: Any
    ) -> HttpResponse:
        """A script keeps its page, and needs only the reasons."""
        reasons["refused"] = form.problems()
        if request.htmx:
            return render(request, "creations/editor/refusal.html", reasons, status=status)
        return self._page(request, form, status, **reasons)

    def _reshape(self, request: HttpRequest) -> HttpResponse:
        """Without scripts, adding a row or stepping a number resends the form. Nothing is saved.

        The button's value is like "add:gear:shield", "remove:gear:2", "remove:photo"
        or "more:size".
        """
        form = self._posted_form(request)
        verb, _, rest = request.POST.get("reshape", "").partition(":")
        name, _, which = rest.partition(":")
        if name == "photo":
            form = replace(form.with_values(photo="", crop={}), photo_error="")
        elif name in form.steppers:
            form = form.with_step(name, 1 if verb == "more" else -1)
        elif name in form.new_rows and verb == "add":
            form = form.with_row(name, presets=which.split(":"))
        elif name in form.new_rows:
            form = form.without_row(name, index=which)
        return self._page(request, form, touched=name)

    def _page(
        self, request: HttpRequest, form: DesignForm, status: int = 200, **extra: Any
    ) -> HttpResponse:
        opened_on = self.saved.stamp if self.saved else ""
        context = {
            "form": form.fields(with_errors=status != 200),
            "choices": form.choices(self.house_rules),
            "new_rows": form.row_patterns(),
            "steppers": form.steppers,
            "ruleset": self.game.key,
            "color": self.color,
            "model_endings": ",".join(ENDINGS),
            "figures": FIGURES,
            "cut_out_mark": CUT_OUT_MARK,
            "saved": self.saved,
            "stamp": request.POST.get("stamp", opened_on),
            **_notes_and_toasts(request),
            **self.context(),
            **self._preview_context(form),
            **extra,
        }
        return render(request, self.template, context, status=status)

    def _preview_context(self, form: DesignForm) -> dict[str, Any]:
        named = form.with_some_name()
        return {
            "preview": self.preview_of(named.design) if named.design else None,
            "problems": named.problems(),
            "currency": self.game.currency,
            "game_templates": form.templates,
            "guidance": form.guidance(self.house_rules),
            "guidance_template": form.guidance_template,
        }


def _with_upload(request: HttpRequest, form: DesignForm, upload: UploadedFile) -> DesignForm:
    """A photo gives the design its picture, and a digital model its Size too."""
    is_model = is_a_model(upload)
    upload.seek(0)
    if not is_model:
        return form.with_values(photo=keep_upload(request, upload))
    pictured = keep_picture_of(request, upload)
    sized = {} if pictured.size is None else form.values_for_size(pictured.size)
    return form.with_values(photo=pictured.photo, **sized)


def _notes_and_toasts(request: HttpRequest) -> dict[str, Any]:
    """The note of "Save and add another" stays on the page, since a toast is gone too soon."""
    waiting = list(messages.get_messages(request))
    notes = [message for message in waiting if message.level == messages.INFO]
    return {
        "saved_note": notes[-1] if notes else "",  # A double click leaves two.
        "messages": [message for message in waiting if message not in notes],
    }


def _is_stale(request: HttpRequest, visit: FormVisit, row: SavedDesign, design: BaseDesign) -> bool:
    """Whether saving would replace a version that this form has never seen."""
    row.refresh_from_db()  # The other half of a double click may have saved since it was read.
    seen = (request.POST.get("stamp"), request.POST.get("replace"), visit.saved.get("stamp"))
    return row.stamp not in seen and design != row.design

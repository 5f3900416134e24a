"""The page "What we found".

Each choice is saved in the draft, and the page is a plain GET, so Back and reload lose nothing.
"""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from armies.files import staging
from armies.files.digital_models import draft as drafts
from armies.files.digital_models import pictures
from armies.files.digital_models.choices import Choices
from armies.files.digital_models.keeping import add_units, values_for_editor
from armies.files.digital_models.review import PLAIN_WIDTH, Review
from armies.files.errors import ArmyFileError
from creations.access.htmx import HtmxRequest
from creations.access.keys import library_id_of
from creations.access.limits import count_request
from creations.access.routes import changes_nothing, public
from creations.refusals import SaveRefusedError, refusal
from creations.values.photos import media_type


@public
@require_http_methods(["GET", "HEAD", "POST"])
def review_model(request: HtmxRequest) -> HttpResponse:
    review = _review(request)
    if review is None:
        return _gone(request)
    if request.method != "POST":
        return _page(request, review)
    if "cancel" in request.POST:
        staging.discard(review.ticket)
        return redirect("army", review.into.pk) if review.into else redirect("import")
    try:
        review = _with_choices(review, request.POST)
        return _act(request, review)
    except SaveRefusedError as error:
        return _refuse(request, review, str(error), error.status)
    except ArmyFileError as error:
        return _refuse(request, review, str(error), 422)


@changes_nothing
@public
@require_POST
def draw_pictures(request: HtmxRequest) -> HttpResponse:
    """One short turn. The page asks for another while it shows that pictures are left."""
    review = _review(request)
    if review is None:
        return _gone(request)
    try:
        pictures.draw_some(review.ticket, review.draft, review.found.units)
    except SaveRefusedError as error:
        return _refuse(request, review, str(error), error.status)
    return HttpResponse(status=204)


@public
@require_safe
def send_picture(request: HttpRequest) -> HttpResponse:
    review = _review(request)
    name = request.GET.get("name", "")
    if review is None or name not in {unit.picture_name for unit in review.found.units}:
        raise Http404
    photo = drafts.file_named(review.ticket, name)
    if photo is None:
        raise Http404
    lifetime = int(staging.KEPT_FOR.total_seconds())
    headers = {"Cache-Control": f"private, max-age={lifetime}, immutable"}
    return HttpResponse(photo, media_type(photo), headers=headers)


def _review(request: HttpRequest) -> Review | None:
    ticket = staging.ticket_for(request, request.GET.get("draft", ""))
    draft = drafts.find_draft(ticket)
    return Review(ticket, draft, library_id_of(request)) if draft else None


def _with_choices(review: Review, data: QueryDict) -> Review:
    with drafts.changing(review.ticket) as draft:
        draft.choices = Choices.posted(data)
    return Review(review.ticket, draft, review.library_id)


def _act(request: HtmxRequest, review: Review) -> HttpResponse:
    """Does what the button says that sent the form. A script also sends it with none."""
    if "add" in request.POST:
        return add_units(request, review)
    if unit := review.unit(request.POST.get("use", "")):
        return JsonResponse(values_for_editor(request, review, unit))
    key = _change_a_pose(request, review)
    if request.htmx:
        return HttpResponse(status=204) if key else _page(request, review)
    changed = _review(request)
    if changed:
        pictures.draw_all(changed.ticket, changed.draft, changed.found.units)
    return redirect(f"{review.url()}#{key}" if key else review.url())


def _change_a_pose(request: HttpRequest, review: Review) -> str:
    """Gives the key of the find whose picture was turned or measured on, if one was."""
    data = request.POST
    for unit in review.found.units:
        if data.get("turn") == unit.key:
            count_request(request, "uploads")  # Each turn is drawn anew.
            pictures.turn(review.ticket, unit.key)
        elif data.get("unpin") == unit.key:
            pictures.unpin(review.ticket, unit.key)
        elif f"{unit.key}.pin.x" in data:
            width = _pixels(data, "shown_width") or PLAIN_WIDTH
            x = _pixels(data, f"{unit.key}.pin.x")
            y = _pixels(data, f"{unit.key}.pin.y")
            pictures.pin(review.ticket, unit, x / width, y / width)
        else:
            continue
        return unit.key
    return ""


def _pixels(data: QueryDict, name: str) -> float:
    """A browser sends where a picture was pressed. Without a pointer, that is 0."""
    try:
        return float(data.get(name, ""))
    except ValueError:
        return 0


def _page(
    request: HttpRequest, review: Review, failure: str = "", status: int = 200
) -> HttpResponse:
    page = "dialog" if review.draft.is_for_one_design else "page"
    context = review.context() | {"failure": failure}
    return render(request, f"armies/files/models/{page}.html", context, status=status)


def _refuse(request: HtmxRequest, review: Review, cause: str, status: int) -> HttpResponse:
    if request.htmx:
        return HttpResponse(cause, "text/plain; charset=utf-8", status)
    return _page(request, review, cause, status)


def _gone(request: HtmxRequest) -> HttpResponse:
    if request.htmx:
        return refusal(request, 410, "That model is gone", drafts.GONE)
    if "draft" in request.GET:
        messages.warning(request, f"That model is gone. {drafts.GONE}")
    return redirect("import")

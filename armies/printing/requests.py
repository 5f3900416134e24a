"""What every request to print goes through, be it for one army or for a whole night."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.views.decorators.http import require_POST

from armies.pages.paper import paper_for, remember_paper
from armies.printing.form import PrintForm
from armies.printing.habits import remember_habits, usual_values
from armies.printing.job import PrintOptions
from cards.printing.errors import BadOptionsError, PrintError
from cards.printing.font_advice import missing_characters_notice
from cards.printing.press import Progress
from creations.access.limits import count_request
from creations.refusals import refusal

SECONDS_BETWEEN_REPORTS = 1.5

Subject = TypeVar("Subject")  # What is printed.


def printing(
    view: Callable[[HttpRequest, Subject], HttpResponseBase],
) -> Callable[[HttpRequest, Subject], HttpResponseBase]:
    """Counts the request, turns a PrintError into a refusal, and remembers what was chosen."""

    @require_POST
    @wraps(view)
    def wrapper(request: HttpRequest, subject: Subject) -> HttpResponseBase:
        count_request(request, "print requests")
        try:
            response = view(request, subject)
        except PrintError as error:
            return refusal(request, error.http_status, "Nothing was printed", str(error))
        remember_paper(request, response)
        remember_habits(request, response)
        return response

    return wrapper


def chosen_values(request: HttpRequest, signature: str) -> dict[str, Any]:
    """What the print page sent or, for a one-click button, what that page would start with."""
    sent = request.POST.dict()
    is_whole_form = "layout" in sent
    if is_whole_form:
        return sent
    return usual_values(request, signature) | sent


def chosen_options(
    request: HttpRequest, signature: str, left_out: frozenset[int] = frozenset()
) -> PrintOptions:
    form = PrintForm(chosen_values(request, signature))
    if not form.is_valid():
        raise BadOptionsError(form.problems())
    return form.options(paper_for(request), left_out)


def progress_report(progress: Progress) -> HttpResponse:
    notice = ""
    if progress.missing_characters:
        notice = missing_characters_notice(progress.missing_characters)
    return JsonResponse({"done": progress.done, "total": progress.total, "notice": notice})

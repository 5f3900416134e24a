"""The ways to "What we found": from the Import page, from an army, and from the editor."""

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from armies.files import staging
from armies.files.digital_models.choices import Choices
from armies.files.digital_models.draft import Draft, stage_model
from armies.files.digital_models.reading import SurveyedModel, read_digital_model
from armies.files.errors import ArmyFileError
from armies.files.spreadsheets.heading import as_a_name
from armies.pages.guards import owned_army
from armies.storage.armies import StoredArmy
from creations.access.limits import count_request
from creations.access.routes import changes_nothing, public
from creations.ldraw.endings import ENDINGS
from creations.ldraw.library.finding import find_library
from creations.ldraw.limits import MAX_MEGABYTES, MAX_PARTS
from creations.ldraw.reading.model import NO_LIBRARY
from creations.refusals import SaveRefusedError


def start_review(
    request: HttpRequest,
    model: SurveyedModel,
    file_name: str,
    choices: Choices,
    is_for_one_design: bool = False,
) -> HttpResponse:
    draft = Draft(
        survey=model.survey,
        file_name=as_a_name(file_name),
        library=model.file.library,
        choices=choices,
        is_for_one_design=is_for_one_design,
    )
    token = stage_model(staging.device_digest(request), model, draft)
    return redirect(reverse("review-model", query={"draft": token}))


def about_models() -> dict[str, object]:
    """For `models/hint.html`, under a field that takes models."""
    return {
        "most_model_parts": f"{MAX_PARTS:,}",
        "most_model_megabytes": MAX_MEGABYTES,
        "no_library": "" if find_library() else NO_LIBRARY,
    }


@changes_nothing
@require_http_methods(["GET", "HEAD", "POST"])
@owned_army
def upload_for_army(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    fault = ""
    status = 200
    if request.method == "POST":
        try:
            return _review_upload(request, Choices(into=str(stored.row.pk)))
        except SaveRefusedError as error:
            fault = str(error)
            status = error.status
    context = {"row": stored.row, "fault": fault, "accepted": ",".join(ENDINGS), **about_models()}
    return render(request, "armies/files/models/upload.html", context, status=status)


@changes_nothing
@public
@require_POST
def upload_for_design(request: HttpRequest) -> HttpResponse:
    """The editor's script sends a model here, and shows what it is led to in a dialog."""
    choices = Choices(ruleset=as_a_name(request.GET.get("ruleset", "")))
    try:
        return _review_upload(request, choices, is_for_one_design=True)
    except SaveRefusedError as error:
        return HttpResponse(str(error), "text/plain; charset=utf-8", error.status)


def _review_upload(
    request: HttpRequest, choices: Choices, is_for_one_design: bool = False
) -> HttpResponse:
    upload = request.FILES.get("upload")
    if not isinstance(upload, UploadedFile):
        raise SaveRefusedError("Choose a file.")
    count_request(request, "uploads")
    try:
        model = read_digital_model(upload)
    except ArmyFileError as error:
        raise SaveRefusedError(str(error), error.http_status) from None
    return start_review(request, model, upload.name or "", choices, is_for_one_design)

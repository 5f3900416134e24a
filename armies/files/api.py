"""The public API (docs/army-file.md). It stores nothing but a count of calls."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from armies.files.army_file import read_army
from armies.files.errors import ArmyFileError
from armies.files.json_text import MAX_BYTES
from armies.files.schema import army_file_schema
from armies.rules.pricing import price_army
from armies.rules.report import price_report
from creations.access.limits import count_request
from creations.access.routes import public
from creations.refusals import SaveRefusedError


@public
@csrf_exempt
@require_POST
def price_army_file(request: HttpRequest) -> HttpResponse:
    body = request.read(MAX_BYTES + 1)
    try:
        count_request(request, "API calls")
        army = read_army(body).army
    except SaveRefusedError as error:
        return JsonResponse({"errors": [str(error)]}, status=error.status)
    except ArmyFileError as error:
        status = 413 if len(body) > MAX_BYTES else 400
        return JsonResponse({"errors": error.messages}, status=status)
    return JsonResponse(price_report(price_army(army)))


@public
@require_safe
def send_schema(request: HttpRequest) -> HttpResponse:
    return JsonResponse(army_file_schema(), json_dumps_params={"indent": 2})

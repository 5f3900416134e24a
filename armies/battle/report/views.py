"""A battle's report. Its link only reads, and never shows the one that can tap."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from armies.models import Battle
from creations.access.routes import declare


@require_safe
def show_report(request: HttpRequest, token: str) -> HttpResponse:
    battle = get_object_or_404(Battle.objects.shelved(), report_token=token)
    context = {"name": battle.name, "result": battle.result}
    return render(request, "armies/battle/report/page.html", context)


declare(show_report, "report")

"""The reference sheet as a web page, for its owner and for an opponent."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from armies.pages.viewing import Viewing
from armies.reference.sheet import sheet_context


@require_safe
def show_reference(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    context = viewing.context(request) | sheet_context(viewing.priced) | {"prints_reference": True}
    return render(request, "armies/reference/page.html", context)

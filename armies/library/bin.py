"""Emptying the library's bin."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from armies.library.pruning import empty_bin
from armies.library.shelves import Shelves
from creations.access.keys import library_id_of
from creations.access.routes import public


@public
@require_http_methods(["GET", "HEAD", "POST"])
def confirm_and_empty(request: HttpRequest) -> HttpResponse:
    """Asks first, and deletes only if the bin still holds just what the question showed."""
    library_id = library_id_of(request)
    if library_id is None:
        raise Http404
    shelves = Shelves(library_id, query="", page_numbers={})
    binned = shelves.bin()
    if not binned.items:
        messages.success(request, "The bin is empty.")
        return redirect("library")
    stamp = shelves.bin_stamp()
    is_answer = request.method == "POST"
    if is_answer and request.POST.get("stamp") == stamp:
        empty_bin(library_id)
        messages.success(request, "The bin is empty.")
        return redirect("library")
    context = {
        "binned": binned.items,
        "not_listed": binned.page.paginator.count - len(binned.items),
        "stamp": stamp,
        "has_changed": is_answer,
    }
    return render(
        request, "armies/library/empty_bin.html", context, status=409 if is_answer else 200
    )

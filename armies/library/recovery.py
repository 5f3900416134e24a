"""Making a recovery link, and opening one."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from armies.library.forms import RecoveryForm
from armies.models import SavedArmy
from armies.pages.addresses import is_only_local, recovery_url
from armies.storage.twins import merge_twins
from creations.access import keys
from creations.access.library_merging import move_in
from creations.access.routes import declare, public
from creations.refusals import refusal


@public
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def offer_recovery_link(request: HttpRequest) -> HttpResponse:
    library_id = keys.library_id_of(request)
    url = ""
    stamp = ""
    if library_id is not None:
        if request.method == "POST":
            url = _new_link(request, library_id)
        stamp = keys.recovery_stamp(library_id)
    context = {
        "url": url,
        "only_local": is_only_local(url),
        "has_library": library_id is not None,
        "stamp": stamp,
    }
    return render(request, "armies/library/recovery.html", context)


@transaction.atomic
def _new_link(request: HttpRequest, library_id: int) -> str:
    """Makes a link and gives its address, or "" if the form is stale.

    A form replaces only the link that it knew of, so that an old tab cannot void a saved one.
    """
    form = RecoveryForm(request.POST)
    if not form.is_valid():
        return ""
    key = keys.key_for_form(request, form.cleaned_data["once"] or keys.new_key())
    if form.cleaned_data["replaces"] == keys.recovery_stamp(library_id):
        keys.replace_recovery_key(library_id, key)
        if form.cleaned_data["sign_out"]:
            keys.sign_out_other_devices(request, library_id)
    # A reload makes the same key again, so its link is shown for as long as it works.
    return recovery_url(request, key) if keys.library_recovered_by(key) else ""


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def recover_library(request: HttpRequest, key: str) -> HttpResponse:
    """Opens a library in this browser. That takes a POST, since chat apps preview links."""
    if request.method == "POST" and move_in(request, key):
        merge_twins(request)
        messages.success(request, "Your armies are here.")
        return redirect("home")
    theirs = keys.library_recovered_by(key)
    if theirs is None:
        advice = "Check that all of it was copied. A newer recovery link replaces an older one."
        return refusal(request, 404, "This recovery link opens nothing", advice)
    mine = keys.library_id_of(request)
    context = {
        "theirs": _army_names(theirs),
        "mine": _army_names(mine),
        "would_merge": mine is not None and mine != theirs,
    }
    return render(request, "armies/library/recover.html", context)


declare(recover_library, "recovery")


def _army_names(library_id: int | None) -> list[str]:
    armies = SavedArmy.objects.shelved_in(library_id)
    return list(armies.order_by("-updated_at").values_list("name", flat=True))

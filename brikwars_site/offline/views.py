"""What a phone needs to install the site, and to read it without a signal."""

import json
import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from brikwars_site.middleware import CONTENT_SECURITY_POLICY
from brikwars_site.offline.subjects import readable_among
from brikwars_site.releases import release
from creations.access.keys import library_id_of
from creations.access.routes import Offline, all_routes, changes_nothing, public
from creations.refusals import refusal

MAX_COPIES = 60
MAX_BYTES = 50_000_000
_INK = "#171a23"
_WORKER_SCRIPTS = ("line.js", "files.js", "copies.js", "events.js")


@public
@require_safe
def send_manifest(request: HttpRequest) -> HttpResponse:
    manifest = {
        "name": "BrikWars Army Builder",
        "short_name": "BrikWars",
        "description": "Build armies, print their cards, and track their battles.",
        "id": reverse("home"),
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": _INK,
        "theme_color": _INK,
        "icons": [
            _icon("plain-192.png", "192x192", "any"),
            _icon("plain-512.png", "512x512", "any"),
            _icon("maskable-512.png", "512x512", "maskable"),
        ],
    }
    return JsonResponse(manifest, content_type="application/manifest+json")


def _icon(name: str, sizes: str, purpose: str) -> dict[str, str]:
    source = static(f"brikwars_site/app-icons/{name}")
    return {"src": source, "sizes": sizes, "type": "image/png", "purpose": purpose}


@public
@require_safe
def send_worker(request: HttpRequest) -> HttpResponse:
    """The service worker. It names the release, so each new one makes browsers install it anew."""
    site = {
        "release": release(),
        "filePatterns": [f"^{settings.STATIC_URL}", *_patterns_of("picture")],
        "downloadPatterns": _patterns_of("download"),
        "offlinePage": reverse("offline"),
        "checkAddress": reverse("check-copies"),
        "healthAddress": reverse("health"),
        "contentSecurityPolicy": CONTENT_SECURITY_POLICY,
        "maxCopies": MAX_COPIES,
        "maxBytes": MAX_BYTES,
    }
    scripts = [static(f"brikwars_site/offline/worker/{name}") for name in _WORKER_SCRIPTS]
    source = f"const SITE = {json.dumps(site)};\nimportScripts(...{json.dumps(scripts)});\n"
    return HttpResponse(source, "text/javascript; charset=utf-8")


def _patterns_of(role: Offline) -> list[str]:
    """Regular expressions for the addresses of the routes that declare this."""
    addresses = [route.address for route in all_routes() if route.offline == role]
    return [f"^{re.escape(address)}$".replace(r"\*", "[^/]+") for address in addresses]


@public
@require_safe
def show_offline_page(request: HttpRequest) -> HttpResponse:
    """The worker shows this in place of a page that it has no copy of."""
    return render(request, "brikwars_site/offline/page.html")


@public
@changes_nothing
@csrf_exempt  # A worker has no token, and this tells no more than a GET of each page would.
@require_POST
def check_copies(request: HttpRequest) -> HttpResponse:
    """Tells a phone which of its copies must go. A POST keeps their tokens out of proxies' logs."""
    addresses = request.POST.getlist("address")
    if len(addresses) > 2 * MAX_COPIES:
        return refusal(request, 413, "Too many copies", f"A phone keeps {MAX_COPIES}.")
    library_id = library_id_of(request)
    readable = readable_among(addresses, library_id)
    closed = [address for address in addresses if address not in readable]
    return JsonResponse({"closed": closed, "library": _stamp_of(library_id)})


def _stamp_of(library_id: int | None) -> str:
    """A text that opens nothing, and changes when a device is signed out or changes library."""
    if library_id is None:
        return ""
    return salted_hmac("offline library", str(library_id)).hexdigest()[:16]

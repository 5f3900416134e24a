"""Share links and their addresses."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from armies.models import SavedArmy, ShareLink


def live_link(army: SavedArmy) -> ShareLink:
    return army.links.filter(revoked_at=None).first() or army.links.create()


def site_url(request: HttpRequest | None) -> str:
    asked_at = request.build_absolute_uri("/") if request else "http://localhost:8000"
    return str(settings.PUBLIC_URL or asked_at).rstrip("/")


def share_url(request: HttpRequest | None, link: ShareLink) -> str:
    return site_url(request) + reverse("shared", args=[link.token])


def recovery_url(request: HttpRequest | None, key: str) -> str:
    return site_url(request) + reverse("recover", args=[key])

"""Whole addresses, for links that leave the site: in a chat, on paper or in a QR code."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from armies.models import ShareLink


def site_url(request: HttpRequest | None) -> str:
    """The site's public address, or else the one that it was asked at. A command has no request."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL).rstrip("/")
    if request is None:
        return "http://localhost:8000"
    return request.build_absolute_uri("/").rstrip("/")


def is_only_local(url: str) -> bool:
    """Whether an address is useless on any other computer."""
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def share_url(request: HttpRequest | None, link: ShareLink) -> str:
    return site_url(request) + reverse("shared", args=[link.token])


def recovery_url(request: HttpRequest | None, key: str) -> str:
    return site_url(request) + reverse("recover", args=[key])

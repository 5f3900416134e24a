"""Share links: their addresses, what they show, and their chat previews."""

import re
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.db.models import Max, QuerySet, Sum
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from armies.models import SavedArmy, ShareLink
from armies.rules.deck import deck_of
from armies.rules.pricing import PricedArmy, price_lone_design
from armies.rules.snapshot import thawed
from armies.storage.armies import load
from cards.printing.errors import PrintError
from cards.printing.press import poster
from creations.models import SavedDesign
from creations.photos import stored_photos
from creations.refusals import SaveRefusedError

Subject = SavedArmy | SavedDesign


def _about(subject: Subject) -> dict[str, Subject]:
    return {"army" if isinstance(subject, SavedArmy) else "design": subject}


def links_to(subject: Subject) -> QuerySet[ShareLink]:
    return ShareLink.objects.filter(**_about(subject)).defer("preview").order_by("-pk")


def open_live_link(subject: Subject) -> ShareLink | None:
    return links_to(subject).filter(revoked_at=None, snapshot__isnull=True).first()


def live_link(subject: Subject) -> ShareLink:
    return open_live_link(subject) or new_link(subject, None)


def new_link(subject: Subject, snapshot: object) -> ShareLink:
    return ShareLink.objects.create(**_about(subject), snapshot=snapshot)


def priced_now(subject: Subject) -> PricedArmy:
    if isinstance(subject, SavedArmy):
        return load(subject).priced
    return price_lone_design(subject.design, subject.ruleset)


def state_of(subject: Subject) -> object:
    """Differs after any change to an army, to a design in it, or to a lone design."""
    designs = None
    if isinstance(subject, SavedArmy):
        revised = subject.entries.aggregate(Sum("design__revision"), Max("design__updated_at"))
        designs = tuple(revised.values())
    return subject.revision, subject.updated_at, designs


def shown_by(link: ShareLink) -> PricedArmy:
    return thawed(link.snapshot) if link.snapshot else priced_now(link.subject)


def open_link(token: str) -> ShareLink | None:
    links = ShareLink.objects.select_related("army", "design").defer("preview")
    link = links.filter(token=token, revoked_at=None).first()
    return link if link and not link.subject.deleted_at else None


def army_behind(pasted: str) -> PricedArmy:
    """Looked up in our own database. Nothing is fetched, whatever host the link names."""
    token = re.search(r"/s/([A-Za-z0-9_-]+)", pasted)
    if not token:
        raise SaveRefusedError("That is no share link. One has /s/ in it.")
    if (link := open_link(token[1])) is None:
        advice = "It is revoked, or from another site: ask for the army file."
        raise SaveRefusedError(f"That link opens nothing here. {advice}")
    return shown_by(link)


def draw_preview(link: ShareLink) -> None:
    """Drawn now, for the owner, because chat apps fetch it unasked. A link works without one."""
    with suppress(PrintError):
        if cards := deck_of(shown_by(link))[:3]:
            link.preview, link.previewed_at = poster(cards, stored_photos), timezone.now()
            link.save(update_fields=["preview", "previewed_at"])


def site_url(request: HttpRequest | None) -> str:
    asked_at = request.build_absolute_uri("/") if request else "http://localhost:8000"
    return str(settings.PUBLIC_URL or asked_at).rstrip("/")


def is_only_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def share_url(request: HttpRequest | None, link: ShareLink) -> str:
    return site_url(request) + reverse("shared", args=[link.token])


def recovery_url(request: HttpRequest | None, key: str) -> str:
    return site_url(request) + reverse("recover", args=[key])

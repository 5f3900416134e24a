"""Tells base.html whether a phone may keep the page."""

from django.http import HttpRequest

from brikwars_site.offline.subjects import subject_at
from brikwars_site.releases import release
from creations.access.routes import offline_role


def keeping(request: HttpRequest) -> dict[str, object]:
    """The answer to a form is never kept: it may show something only once."""
    match = request.resolver_match
    if request.method != "GET" or match is None or offline_role(match.func) != "page":
        return {}
    return {"kept": {"subject": subject_at(request.path).title, "release": release()}}

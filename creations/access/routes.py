"""Every route declares who may use it.

Logs and robots.txt go by these declarations, and a test holds each route to its word.
A route may also declare what a phone does with it offline.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeVar

from django.http import HttpResponseBase
from django.urls import URLPattern, URLResolver, get_resolver
from django.utils.regex_helper import normalize

View = TypeVar("View", bound=Callable[..., HttpResponseBase])
# Anyone; the library's owner; or whoever has a link of that kind. "link" is a share link.
Access = Literal["public", "owner", "link", "battle", "report", "invitation", "recovery"]

Offline = Literal["page", "picture", "download"]


def declare(view: View, rule: Access) -> View:
    view.access = rule  # type: ignore[attr-defined]
    return view


def public(view: View) -> View:
    """For anyone. It shows or changes nothing but the visitor's own library."""
    return declare(view, "public")


def changes_nothing(view: View) -> View:
    """For a view that takes a POST and only answers it. It needs no lock on its library."""
    view.changes_nothing = True  # type: ignore[attr-defined]
    return view


def may_change_a_library(view: object) -> bool:
    return not getattr(view, "changes_nothing", False)


def kept_page(view: View) -> View:
    """A page that a phone keeps a copy of, to read offline. It must show no recovery link."""
    view.offline = "page"  # type: ignore[attr-defined]
    return view


def kept_picture(view: View) -> View:
    """A picture that a phone keeps for as long as a kept page shows it."""
    view.offline = "picture"  # type: ignore[attr-defined]
    return view


def plain_download(view: View) -> View:
    """A file that a GET gives. The browser fetches it by itself, however long that takes."""
    view.offline = "download"  # type: ignore[attr-defined]
    return view


def offline_role(view: object) -> Offline | None:
    return getattr(view, "offline", None)


@dataclass(frozen=True)
class Route:
    name: str | None
    address: str  # With a star for each value: /s/*/print/
    access: Access | None
    offline: Offline | None

    @property
    def holds_a_secret(self) -> bool:
        """Whether its address is what lets a visitor in. A new rule counts as such at once."""
        return self.access not in ("public", "owner")


def all_routes() -> tuple[Route, ...]:
    return _routes_of(get_resolver())


@cache
def _routes_of(resolver: URLResolver) -> tuple[Route, ...]:
    return tuple(_walk(resolver.url_patterns, "/"))


def _walk(entries: Iterable[URLPattern | URLResolver], prefix: str) -> Iterator[Route]:
    for entry in entries:
        address = prefix + _with_stars(entry.pattern.regex.pattern)
        if isinstance(entry, URLResolver):
            yield from _walk(entry.url_patterns, address)
        else:
            access = getattr(entry.callback, "access", None)
            yield Route(entry.name, address, access, offline_role(entry.callback))


def _with_stars(regex: str) -> str:
    """A route's pattern as an address, such as "s/*/"."""
    # `reverse` uses `normalize` too. It gives templates, such as "s/%(token)s/".
    template, _parameters = normalize(regex)[0]
    return re.sub(r"%\(\w+\)s", "*", template)

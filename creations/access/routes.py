"""Every route declares who may use it. A test walks the routes and holds each to its word."""

from collections.abc import Callable
from typing import TypeVar

from django.http import HttpResponseBase

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


def declare(view: View, rule: str) -> View:
    view.access = rule  # type: ignore[attr-defined]
    return view


def public(view: View) -> View:
    """For anyone. It shows or changes nothing but the visitor's own library."""
    return declare(view, "public")

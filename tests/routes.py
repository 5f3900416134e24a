"""Every route of the site, with real values in its address."""

import re
from dataclasses import dataclass

from django.urls import URLResolver, get_resolver


@dataclass(frozen=True)
class Route:
    pattern: str
    access: str | None

    def url(self, values):
        path = re.sub(
            r"\(\?P<(\w+)>[^)]*\)|<\w+:(\w+)>", lambda m: str(values[m[1] or m[2]]), self.pattern
        )
        return "/" + re.sub(r"[\^$\\]", "", path)


def routes(patterns=None, prefix=""):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(entry, URLResolver):
            yield from routes(entry.url_patterns, prefix + str(entry.pattern))
        else:
            yield Route(prefix + str(entry.pattern), getattr(entry.callback, "access", None))

"""Every route of the site, with real values in its address."""

from dataclasses import dataclass

from django.urls import URLResolver, get_resolver, reverse


@dataclass(frozen=True)
class Route:
    name: str
    pattern: str
    parameters: tuple[str, ...]
    access: str | None  # Who may use it, as its view declares.

    def url(self, values):
        """Its address, with those of the values that it needs."""
        return reverse(self.name, kwargs={name: values[name] for name in self.parameters})


def routes():
    return list(_routes_in(get_resolver(), prefix="", outer_parameters=()))


def _routes_in(resolver, prefix, outer_parameters):
    for entry in resolver.url_patterns:
        pattern = prefix + str(entry.pattern)
        parameters = (*outer_parameters, *entry.pattern.regex.groupindex)
        if isinstance(entry, URLResolver):
            yield from _routes_in(entry, pattern, parameters)
        else:
            yield Route(entry.name, pattern, parameters, getattr(entry.callback, "access", None))


# For the parameters that name no row of the database.
PLAIN_VALUES = {
    "army": 0,
    "entry": 0,
    "name": "hero",
    "color": "123456",
    "second_color": "abcdef",
    "digest": "0" * 64,
    "topic": "rules",
}

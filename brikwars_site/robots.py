"""Writes robots.txt from the routes. A new route is closed to crawlers until it is named here."""

from creations.access.routes import Route, all_routes

# Chat apps obey robots.txt too, and must read a share link or a report to show its preview.
_OPEN_TO_CRAWLERS = {
    "home",
    "help",
    "help-topic",
    "health",
    "robots",
    "figure",
    "shared",
    "shared-preview",
    "shared-reference",
    "battle-report",
}


def robots_txt() -> str:
    open_addresses = [route.address for route in all_routes() if _is_open(route)]
    closed_addresses = [route.address for route in all_routes() if not _is_open(route)]
    prefixes = {_shortest_prefix(address, open_addresses) for address in closed_addresses}
    lines = ["User-agent: *", *(f"Disallow: {prefix}" for prefix in sorted(prefixes))]
    return "\n".join(lines) + "\n"


def _is_open(route: Route) -> bool:
    return route.access in ("public", "link", "report") and route.name in _OPEN_TO_CRAWLERS


def _shortest_prefix(address: str, open_addresses: list[str]) -> str:
    """Its outermost folder that holds nothing open, so that one line closes many routes."""
    for end, character in enumerate(address, start=1):
        folder = address[:end]
        if character == "/" and not any(other.startswith(folder) for other in open_addresses):
            return folder
    return address

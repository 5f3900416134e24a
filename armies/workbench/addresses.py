"""The addresses of an army's entries."""

from django.urls import reverse

from armies.models import SavedEntry

# What templates call each route of an entry.
_ROUTES = {
    "edit": "edit-unit",
    "count": "change-count",
    "names": "name-models",
    "bench": "bench-entry",
    "pin": "pin-entry",
    "place": "place-entry",
    "rename_squad": "rename-squad",
    "crew": "add-crew",
    "mount": "add-mount",
    "move": "move-entry",
    "split": "split-entry",
    "give": "give-gear",
    "duplicate": "duplicate-entry",
    "remove": "remove-entry",
}
_NO_ENTRY = 0  # No row has this key, so it marks where an entry's key goes in an address.


def url_of_entry(row: SavedEntry, opened: bool = False) -> str:
    """The army page, scrolled to one entry. `opened` unfolds that entry's forms."""
    army_url = reverse("army", args=[row.army_id])
    if opened:
        return f"{army_url}?open={row.pk}#entry-{row.pk}"
    return f"{army_url}#entry-{row.pk}"


class EntryRoutes:
    """Reverses each route once for a whole army. Doing so for every entry slows a long page."""

    def __init__(self, army_id: int) -> None:
        self._patterns = {
            name: reverse(route, args=[army_id, _NO_ENTRY]) for name, route in _ROUTES.items()
        }

    def urls_of(self, row: SavedEntry) -> dict[str, str]:
        return {
            name: pattern.replace(f"/{_NO_ENTRY}/", f"/{row.pk}/")
            for name, pattern in self._patterns.items()
        }

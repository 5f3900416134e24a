"""The armies whose units the calculator offers: the player's, and those of a match-up."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.http import HttpRequest

from armies.files.held_armies import HeldArmy, held_army
from armies.models import SavedArmy
from armies.pages.forms import row_id
from armies.storage.armies import StoredArmy, load_all
from creations.access.keys import library_id_of
from creations.refusals import SaveRefusedError

_NEWEST_OFFERED = 12


@dataclass(frozen=True)
class OnOffer:
    own: list[StoredArmy]
    opponent: HeldArmy | None
    trouble: str  # Why there is no opponent, although the address names one.
    match_up: dict[str, str]  # What the address says of it, which forms and links pass on.

    @property
    def query(self) -> str:
        """The end of an address that stays in the match-up."""
        return f"?{urlencode(self.match_up)}" if self.match_up else ""


def on_offer(request: HttpRequest) -> OnOffer:
    """A match-up's address has `army`, which comes first however old it is, and `against`."""
    match_up = {name: request.GET[name] for name in ("army", "against") if request.GET.get(name)}
    own = _own_armies(library_id_of(request), match_up.get("army"))
    if "against" not in match_up:
        return OnOffer(own, None, "", {})
    try:
        return OnOffer(own, held_army(request, match_up["against"]), "", match_up)
    except SaveRefusedError as error:
        return OnOffer(own, None, str(error), {})


def _own_armies(library_id: int | None, first: str | None) -> list[StoredArmy]:
    shelved = SavedArmy.objects.shelved_in(library_id).order_by("-updated_at")
    rows = list(shelved.filter(pk=row_id(first))) if first else []
    rows += [row for row in shelved[:_NEWEST_OFFERED] if row not in rows]
    return load_all(rows)

"""The reference sheet of an army, for `page.html` and `paper.html`."""

from collections.abc import Callable

from armies.reference.layout import pages_of
from armies.rules.pricing import PricedArmy
from creations.rules.reference import Part
from creations.rulesets.brikwars2005.reference.contents import parts_2005
from creations.rulesets.quikwars.reference import QUIKWARS

_PARTS: dict[str, Callable[[PricedArmy], tuple[Part, ...]]] = {
    "2005": parts_2005,
    "quikwars": lambda _: (QUIKWARS,),
}


def sheet_context(priced: PricedArmy) -> dict[str, object]:
    parts = _PARTS[priced.army.ruleset](priced)
    # A template calls this, so the web page does not pay for a layout that only paper uses.
    return {"parts": parts, "pages": lambda: [page for part in parts for page in pages_of(part)]}

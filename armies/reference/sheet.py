"""The reference sheet of an army, for `page.html` and `paper.html`."""

from armies.reference.layout import Page, pages_of
from armies.rules.pricing import PricedArmy


def sheet_context(priced: PricedArmy) -> dict[str, object]:
    parts = priced.army.game.reference(priced.force, priced.army.reference)

    def pages() -> list[Page]:
        """A template calls this, so the web page does not pay for a layout that only paper uses."""
        return [page for part in parts for page in pages_of(part)]

    return {"parts": parts, "pages": pages}

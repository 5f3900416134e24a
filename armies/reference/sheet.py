"""The reference sheet of an army, for `page.html` and `paper.html`."""

from dataclasses import replace

from armies.reference.layout import Page, pages_of
from armies.rules.pricing import PricedArmy
from creations.rules.reference import Part, Rule, Section


def sheet_context(priced: PricedArmy) -> dict[str, object]:
    parts = priced.army.game.reference(priced.force, priced.army.reference)
    parts = _with_house_rules(parts, priced.army.house_rules.written_rules)

    def pages() -> list[Page]:
        """A template calls this, so the web page does not pay for a layout that only paper uses."""
        return [page for part in parts for page in pages_of(part)]

    return {"parts": parts, "pages": pages}


def _with_house_rules(parts: tuple[Part, ...], written_rules: list[str]) -> tuple[Part, ...]:
    """The players' own rules open the sheet, since they overrule whatever follows."""
    if not written_rules:
        return parts
    rules = tuple(Rule(f"Rule {number}", text) for number, text in enumerate(written_rules, 1))
    section = Section("House rules", "this army’s own", "army", rules)
    first, *others = parts
    return (replace(first, sections=(section, *first.sections)), *others)

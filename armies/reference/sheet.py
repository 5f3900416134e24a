"""The reference sheet of an army or of several, for `page.html` and `paper.html`."""

from dataclasses import replace

from armies.reference.layout import Page, pages_of
from armies.rules.pricing import PricedArmy
from creations.rules.reference import Part, Rule, Section
from creations.rules.reference_options import joint_options


def sheet_context(*armies: PricedArmy) -> dict[str, object]:
    """Armies that share a sheet play one game, by the same house rules."""
    first = armies[0].army
    options = joint_options([priced.army.reference for priced in armies])
    parts = first.game.reference([priced.force for priced in armies], options)
    source = "this army’s own" if len(armies) == 1 else "for everybody"
    parts = _with_house_rules(parts, first.house_rules.written_rules, source)

    def pages() -> list[Page]:
        """A template calls this, so the web page does not pay for a layout that only paper uses."""
        return [page for part in parts for page in pages_of(part)]

    return {"parts": parts, "pages": pages}


def _with_house_rules(
    parts: tuple[Part, ...], written_rules: list[str], source: str
) -> tuple[Part, ...]:
    """The players' own rules open the sheet, since they overrule whatever follows."""
    if not written_rules:
        return parts
    rules = tuple(Rule(f"Rule {number}", text) for number, text in enumerate(written_rules, 1))
    section = Section("House rules", source, "army", rules)
    first, *others = parts
    return (replace(first, sections=(section, *first.sections)), *others)

"""The Specialties that an army's units have."""

from collections.abc import Iterator

from creations.rules.reference import Rule
from creations.rules.reference_specialties import players_rules
from creations.rulesets.brikwars2005.catalogue import HEROIC_EGO, SPECIALTIES
from creations.rulesets.brikwars2005.design import Design


def specialty_rules(design: Design) -> Iterator[Rule]:
    for kind in design.stock_specialties:
        if kind != HEROIC_EGO:  # Heroes have their own section.
            yield _stock_rule(kind)
    titles = {kind: SPECIALTIES[kind].title for kind in design.stock_specialties}
    yield from players_rules(design.name, design.specialties, titles)


def _stock_rule(kind: str) -> Rule:
    """It cites its section only if a rulebook gives its effect."""
    stock = SPECIALTIES[kind]
    if not stock.text or stock.unofficial:
        return Rule(stock.title, stock.card_text)
    source = f"§{stock.rule}" if stock.edition == 2005 else f"{stock.edition} §{stock.rule}"
    return Rule(stock.title, f"{stock.card_text} ({source})")

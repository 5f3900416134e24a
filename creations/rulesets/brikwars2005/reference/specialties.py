"""The Specialties that an army's units have."""

from collections.abc import Iterator, Sequence

from cards.wording import isolated, lead_in, sentence
from creations.rules.reference import Rule, Section
from creations.rulesets.brikwars2005.catalogue import CUSTOM, HEROIC_EGO, SPECIALTIES
from creations.rulesets.brikwars2005.design import Design

_NAMES_PER_RULE = 12  # A rule never breaks across columns, so it must stay short.


def specialty_sections(designs: Sequence[Design]) -> tuple[Section, ...]:
    found = {rule for design in designs for rule in _rules(design)}
    rules = sorted(found, key=lambda rule: (rule.term.casefold(), rule.term, rule.text))
    explained = [rule for rule in rules if rule.text]
    bare = sorted({rule.term for rule in rules} - {rule.term for rule in explained})
    blocks = (*explained, *_to_agree(bare))
    return (Section("Specialties", "in this army", "army", blocks),) if blocks else ()


def _rules(design: Design) -> Iterator[Rule]:
    typed = {specialty.kind: specialty.text for specialty in design.specialties}
    for kind in design.stock_specialties:
        stock = SPECIALTIES[kind]
        source = f"§{stock.rule}" if stock.edition == 2005 else f"{stock.edition} §{stock.rule}"
        cited = stock.text and not stock.unofficial
        if kind != HEROIC_EGO:  # Heroes have their own section.
            yield Rule(stock.title, f"{stock.card_text} ({source})" if cited else stock.card_text)
        if typed.get(kind):
            yield Rule(stock.title, f"For {lead_in(isolated(design.name))} {isolated(typed[kind])}")
    for own in design.specialties:
        if own.kind == CUSTOM:
            yield Rule(own.name, isolated(own.text))


def _to_agree(names: Sequence[str]) -> Iterator[Rule]:
    for start in range(0, len(names), _NAMES_PER_RULE):
        listed = ", ".join(map(isolated, names[start : start + _NAMES_PER_RULE]))
        yield Rule("No rule given", sentence(f"Agree before the battle on: {listed}"))

"""The Specialties that an army's units have."""

from collections.abc import Iterator, Sequence

from cards.wording import isolated, lead_in, sentence
from creations.rules.items import CUSTOM
from creations.rules.reference import Rule, Section
from creations.rulesets.brikwars2005.catalogue import HEROIC_EGO, SPECIALTIES
from creations.rulesets.brikwars2005.design import Design

_NAMES_PER_RULE = 12  # A rule never breaks across columns, so it must stay short.


def specialties_section(designs: Sequence[Design]) -> Section:
    """Each rule once, by the alphabet. Specialties that nothing explains are listed last."""
    found = {rule for design in designs for rule in _rules_of(design)}
    rules = sorted(found, key=lambda rule: (rule.term.casefold(), rule.term, rule.text))
    explained = [rule for rule in rules if rule.text]
    unexplained = {rule.term for rule in rules} - {rule.term for rule in explained}
    blocks = (*explained, *_to_agree_on(sorted(unexplained)))
    return Section("Specialties", "in this army", "army", blocks)


def _rules_of(design: Design) -> Iterator[Rule]:
    players_texts = {specialty.kind: specialty.text for specialty in design.specialties}
    for kind in design.stock_specialties:
        if kind != HEROIC_EGO:  # Heroes have their own section.
            yield _stock_rule(kind)
        players_text = players_texts.get(kind)
        if players_text:
            owner = lead_in(isolated(design.name))
            yield Rule(SPECIALTIES[kind].title, f"For {owner} {isolated(players_text)}")
    for specialty in design.specialties:
        if specialty.kind == CUSTOM:
            yield Rule(specialty.name, isolated(specialty.text))


def _stock_rule(kind: str) -> Rule:
    """It cites its section only if a rulebook gives its effect."""
    stock = SPECIALTIES[kind]
    if not stock.text or stock.unofficial:
        return Rule(stock.title, stock.card_text)
    source = f"§{stock.rule}" if stock.edition == 2005 else f"{stock.edition} §{stock.rule}"
    return Rule(stock.title, f"{stock.card_text} ({source})")


def _to_agree_on(names: Sequence[str]) -> Iterator[Rule]:
    for start in range(0, len(names), _NAMES_PER_RULE):
        listed = ", ".join(isolated(name) for name in names[start : start + _NAMES_PER_RULE])
        yield Rule("No rule given", sentence(f"Agree before the battle on: {listed}"))

"""The section of a reference sheet with the Specialties that an army's units have."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from cards.wording import isolated, lead_in, sentence
from creations.rules.card.item_rules import WordedItem
from creations.rules.items import CUSTOM
from creations.rules.reference import Rule, Section, whose

_NAMES_PER_RULE = 12  # A rule never breaks across columns, so it must stay short.


def specialties_section(found: Iterable[Rule], army_count: int) -> Section:
    """Each rule once, by the alphabet. Specialties that nothing explains are listed last."""
    rules = sorted(set(found), key=lambda rule: (rule.term.casefold(), rule.term, rule.text))
    explained = [rule for rule in rules if rule.text]
    unexplained = {rule.term for rule in rules} - {rule.term for rule in explained}
    blocks = (*explained, *_to_agree_on(sorted(unexplained)))
    return Section("Specialties", f"in {whose(army_count)}", "army", blocks)


def players_rules(
    owner: str, specialties: Sequence[WordedItem], stock_names: Mapping[str, str]
) -> Iterator[Rule]:
    """What the player has added to a design's stock Specialties, and its custom ones."""
    players_texts = {specialty.kind: specialty.text for specialty in specialties}
    for kind, name in stock_names.items():
        if players_text := players_texts.get(kind):
            yield Rule(name, f"For {lead_in(isolated(owner))} {isolated(players_text)}")
    for specialty in specialties:
        if specialty.kind == CUSTOM:
            yield Rule(specialty.name, isolated(specialty.text))


def _to_agree_on(names: Sequence[str]) -> Iterator[Rule]:
    for start in range(0, len(names), _NAMES_PER_RULE):
        listed = ", ".join(isolated(name) for name in names[start : start + _NAMES_PER_RULE])
        yield Rule("No rule given", sentence(f"Agree before the battle on: {listed}"))

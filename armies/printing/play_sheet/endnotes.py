"""What follows the units on a play sheet: rules that several share, Squads and house rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from armies.printing.play_sheet.strips import Strip
from armies.rules.pricing import PricedArmy
from cards.card import Paragraph, Section
from cards.wording import isolated, lead_in, sentence
from creations.rules.force import Squad
from creations.values.phrases import counted, times

_LONGEST_REPEATED_RULE = 70  # Characters. A longer one is worth looking up.


def shared_rules(strips: Sequence[Strip]) -> list[Paragraph]:
    """The long rules that several units have, where a name can only mean that one text."""
    uses = Counter(rule for strip in strips for rule in strip.rules)
    texts_a_lead = Counter(rule.lead for rule in uses)
    return [
        rule
        for rule, units in uses.items()
        if units > 1
        and rule.lead
        and len(rule.text) > _LONGEST_REPEATED_RULE
        and texts_a_lead[rule.lead] == 1
    ]


def only_naming(strip: Strip, shared: Sequence[Paragraph]) -> Strip:
    rules = [Paragraph(rule.lead, "") if rule in shared else rule for rule in strip.rules]
    return replace(strip, rules=tuple(rules))


def endnotes_of(
    priced: PricedArmy, strips: Sequence[Strip], shared: Sequence[Paragraph]
) -> list[Section]:
    house_rules = priced.army.house_rules.explained()
    # What ends every card of a game for children, such as how to play, is said once.
    closings = dict.fromkeys(strip.card.without_bill().closing for strip in strips)
    sections = [
        Section("Special rules", tuple(shared)),
        *(closing for closing in closings if closing),
        Section("Squads", tuple(_squad(squad) for squad in priced.listed_squads)),
        Section(
            "House rules",
            tuple(Paragraph(lead_in(note.title), note.cited_text) for note in house_rules),
        ),
        Section("Objective", tuple(_objective(priced.army.objective))),
    ]
    return [section for section in sections if section.blocks]


def _squad(squad: Squad) -> Paragraph:
    facts = [counted(squad.models, "model")]
    if squad.type:
        facts.insert(0, squad.type)
    if squad.move is not None:
        facts.append(f'Move {squad.move}"')
    members = ", ".join(times(isolated(member.name), member.count) for member in squad.members)
    return Paragraph(lead_in(isolated(squad.name)), f"{', '.join(facts)}. {sentence(members)}")


def _objective(objective: str) -> Iterator[Paragraph]:
    if objective:
        yield Paragraph("", isolated(" ".join(objective.split())))

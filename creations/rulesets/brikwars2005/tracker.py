"""What a battle does to a whole army: Crankiness (6.2) and the Move of its Squads (8.3)."""

from collections.abc import Sequence
from dataclasses import replace

from cards.card import Block, Card, Paragraph, Section
from creations.rules.card.text import SPECIAL_RULES
from creations.rules.force import PricedEntry
from creations.rules.items import CUSTOM
from creations.rules.size_damage import squad_pace
from creations.rules.tracker import Tracker
from creations.rulesets.brikwars2005.card.crankiness import cranky_badge, cranky_paragraph
from creations.rulesets.brikwars2005.force import crankiness_of
from creations.rulesets.brikwars2005.tracked_model import Model2005
from creations.rulesets.brikwars2005.unit import Unit


class Tracker2005(Tracker[Model2005]):
    model_type = Model2005
    advanced_option = "Track fire and bleeding, from the 1990s rules"

    def apply_army_rules(self, held: Sequence[Model2005]) -> None:
        crankiness = _crankiness_among(held)
        for model in held:
            if model.is_hero and model.entry.counted:
                model.crankiness = crankiness

    def army_facts(self, held: Sequence[Model2005]) -> list[str]:
        crankiness = max((model.crankiness for model in held), default=0)
        return [f"Crankiness {crankiness}"] if crankiness else []

    def squad_facts(self, on_foot: Sequence[Model2005]) -> list[str]:
        return [f'Move {squad_pace(on_foot)}"']

    def current_entry(self, model: Model2005) -> PricedEntry[Unit]:
        unit = replace(model.entry.unit, crankiness=model.crankiness)
        return replace(model.entry, unit=unit)

    def amend_card(self, card: Card, model: Model2005) -> Card:
        if model.crankiness == model.entry.unit.crankiness:
            return card
        sections = tuple(_with_crankiness(section, model) for section in card.sections)
        return replace(card, badge=cranky_badge(model.crankiness), sections=sections)


def _crankiness_among(held: Sequence[Model2005]) -> int:
    """Only Heroes who are still up annoy each other."""
    heroes = [model for model in held if model.is_hero and model.is_fighting]
    return crankiness_of(len(heroes))


def _with_crankiness(section: Section, model: Model2005) -> Section:
    """The Special rules start with a paragraph for each Specialty. Crankiness follows those."""
    if section.title != SPECIAL_RULES:
        return section
    blocks = [block for block in section.blocks if not _is_cranky_rule(block)]
    if model.crankiness:
        design = model.entry.unit.design
        customs = [specialty for specialty in design.specialties if specialty.kind == CUSTOM]
        place = len(design.stock_specialties) + len(customs)
        blocks.insert(place, cranky_paragraph(model.crankiness))
    return replace(section, blocks=tuple(blocks))


def _is_cranky_rule(block: Block) -> bool:
    """A player may call a Specialty "Cranky" too, but that has no boxes to tick."""
    return isinstance(block, Paragraph) and block.lead.startswith("Cranky") and block.boxes > 0

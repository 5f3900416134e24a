"""A 2020 battle: Size Damage lowers the Effective Size, and Heroes make each other Cranky."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cards.card import Card, Section
from creations.rules.card.text import SPECIAL_RULES
from creations.rules.force import PricedEntry
from creations.rules.size_damage import ModelWithSize, squad_pace
from creations.rules.tracker import Tracker
from creations.rules.unit import Stat
from creations.rulesets.brikwars2020.card.special_rules import CRANKY_BADGE, CRANKY_RULE
from creations.rulesets.brikwars2020.card.stats import stat_chips, stat_tiles
from creations.rulesets.brikwars2020.stats import Stats2020
from creations.rulesets.brikwars2020.unit import Unit2020


@dataclass
class Model2020(ModelWithSize):
    entry: PricedEntry[Unit2020]
    is_cranky: bool = False  # No tap sets this: it follows from the army's other Heroes.

    @property
    def toughness(self) -> int:
        return self.entry.unit.stats.size

    @property
    def pace(self) -> int:
        """Size Damage does not slow it."""
        return self.entry.unit.stats.pace

    @property
    def stats(self) -> Stats2020:
        """As they are now or, once it is destroyed, as they were before its last hit."""
        effective_size = max(1, self.toughness - self.size_damage)
        return self.entry.unit.stats.at_effective_size(effective_size)

    def current_stats(self) -> list[Stat]:
        """Without Half Speed, which is among its facts."""
        return replace(self.stats, half_speed=False).labelled

    def facts(self) -> list[str]:
        stats = self.stats
        facts = []
        if self.size_damage:
            facts.append(f"Effective Size {stats.size} of {self.toughness}")
        if self.size_damage and stats.power is not None and self.entry.unit.design.weapons:
            facts.append(f"Power {stats.power}")
        if stats.half_speed and stats.move:
            facts.append("Half Speed")
        if self.is_cranky:
            facts.append("Cranky")
        return facts + super().facts()


class Tracker2020(Tracker[Model2020]):
    model_type = Model2020

    def apply_army_rules(self, held: Sequence[Model2020]) -> None:
        """Only Heroes who are still up annoy each other."""
        heroes = [model for model in held if model.is_hero and model.entry.counted]
        are_rivals = sum(hero.is_standing for hero in heroes) > 1
        for hero in heroes:
            hero.is_cranky = are_rivals

    def army_facts(self, held: Sequence[Model2020]) -> list[str]:
        heroes = sum(model.is_cranky and model.is_standing for model in held)
        return [f"{heroes} Cranky Heroes"] if heroes else []

    def squad_facts(self, on_foot: Sequence[Model2020]) -> list[str]:
        return [f'Move {squad_pace(on_foot)}"']

    def amend_card(self, card: Card, model: Model2020) -> Card:
        if model.size_damage and card.count == 1:  # A card for several shows them undamaged.
            design = model.entry.unit.design
            tiles = stat_tiles(design, model.stats)
            card = replace(card, tiles=tiles, chips=stat_chips(design, model.stats))
        if model.is_cranky != model.entry.unit.is_cranky:
            sections = tuple(_with_rivalry(section, model.is_cranky) for section in card.sections)
            card = replace(card, badge=CRANKY_BADGE if model.is_cranky else None, sections=sections)
        return card


def _with_rivalry(section: Section, is_cranky: bool) -> Section:
    if section.title != SPECIAL_RULES:
        return section
    blocks = [block for block in section.blocks if block != CRANKY_RULE]
    if is_cranky:
        blocks.append(CRANKY_RULE)
    return replace(section, blocks=tuple(blocks))

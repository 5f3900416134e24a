"""BrikWars by the 2005 rulebook, with the Specialists of 2010."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from pathlib import Path

from cards.card import Card, Livery
from cards.pictures import Picture
from creations.rules.armoury import ReadyDesign, read_armoury
from creations.rules.card.blank import blank_card
from creations.rules.card.text import CardGroup
from creations.rules.force import Force, PricedForce, Squad
from creations.rules.reference import Part
from creations.rules.ruleset import Ruleset
from creations.rulesets.brikwars2005 import force as force_rules
from creations.rulesets.brikwars2005.card.figure import picture_for
from creations.rulesets.brikwars2005.card.squad import squad_card
from creations.rulesets.brikwars2005.card.unit import unit_card
from creations.rulesets.brikwars2005.combat import Combat2005
from creations.rulesets.brikwars2005.currency import CONSTRUCTION_POINTS
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.form import Form2005
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.modeller import Modeller2005
from creations.rulesets.brikwars2005.outfitter import Outfitter2005
from creations.rulesets.brikwars2005.pricing import price_unit
from creations.rulesets.brikwars2005.reference.contents import reference_parts
from creations.rulesets.brikwars2005.reference.options import ReferenceOptions
from creations.rulesets.brikwars2005.sheet import Sheet2005
from creations.rulesets.brikwars2005.tracker import Tracker2005
from creations.rulesets.brikwars2005.unit import Unit


class BrikWars2005(Ruleset[Design, HouseRules, Unit, ReferenceOptions]):
    key = "2005"
    title = "BrikWars 2005"
    invitation = "The classic edition. Every part costs points."
    squad_hint = "Units with the same Squad name move and fight as one. It is free."
    from_parts_label = "New from parts"
    currency = CONSTRUCTION_POINTS

    design_type = Design
    house_rules_type = HouseRules
    unit_type = Unit
    reference_options_type = ReferenceOptions

    form = Form2005
    sheet = Sheet2005()
    modeller = Modeller2005()
    combat = Combat2005()
    tracker = Tracker2005()
    outfitter = Outfitter2005()

    @cached_property
    def armoury(self) -> Mapping[str, ReadyDesign]:
        return read_armoury(Path(__file__).with_name("armoury.json"), Design)

    def price_alone(self, design: Design, house_rules: HouseRules) -> Unit:
        return price_unit(design, house_rules)

    def price_units(self, force: Force[Design, HouseRules]) -> Sequence[Unit]:
        return force_rules.price_units(force)

    def assemble(
        self, force: Force[Design, HouseRules], units: Sequence[Unit]
    ) -> PricedForce[Unit, HouseRules]:
        return force_rules.assemble(force, units)

    def fixed_price(self, design: Design, house_rules: HouseRules) -> Fraction | None:
        if design.has_heroic_ego:  # 6.2: its price depends on the other Heroes.
            return None
        return price_unit(design, house_rules).each

    def costs_of_adding(self, force: PricedForce[Unit, HouseRules]) -> Callable[[Design], Fraction]:
        return force_rules.costs_of_adding(force)

    def picture(self, design: Design) -> Picture:
        return picture_for(design)

    def unit_card(
        self, unit: Unit, house_rules: HouseRules, livery: Livery, group: CardGroup
    ) -> Card:
        return unit_card(unit, house_rules, livery, group)

    def squad_card(self, squad: Squad[Unit], livery: Livery) -> Card:
        return squad_card(squad, livery)

    def blank_card(self, livery: Livery) -> Card:
        return blank_card(livery, CONSTRUCTION_POINTS, ("Size", "Armor", "Move", "Skill"))

    def reference(
        self, forces: Sequence[PricedForce[Unit, HouseRules]], options: ReferenceOptions
    ) -> tuple[Part, ...]:
        return reference_parts(forces, options)

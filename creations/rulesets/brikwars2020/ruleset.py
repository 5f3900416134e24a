"""BrikWars by the 2020 edition, as far as it is known. docs/rules-2020.md gives the sources."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from cards.card import Card, Livery
from cards.pictures import Picture
from creations.rules.armoury import ReadyDesign, read_armoury
from creations.rules.card.text import CardGroup
from creations.rules.force import Force, PricedForce, Squad
from creations.rules.reference import Part
from creations.rules.ruleset import Ruleset
from creations.rulesets.brikwars2020 import force as force_rules
from creations.rulesets.brikwars2020.card.blank import blank_unit_card
from creations.rulesets.brikwars2020.card.figure import picture_for
from creations.rulesets.brikwars2020.card.squad import squad_card
from creations.rulesets.brikwars2020.card.unit import unit_card
from creations.rulesets.brikwars2020.combat import Combat2020
from creations.rulesets.brikwars2020.currency import UNIT_INCHES
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.form import Form2020
from creations.rulesets.brikwars2020.from_2005.adopter import From2005
from creations.rulesets.brikwars2020.generator.reader import GeneratorReader
from creations.rulesets.brikwars2020.house_rules import HouseRules2020
from creations.rulesets.brikwars2020.modeller import Modeller2020
from creations.rulesets.brikwars2020.outfitter import Outfitter2020
from creations.rulesets.brikwars2020.pricing import price_unit
from creations.rulesets.brikwars2020.reference.contents import reference_parts
from creations.rulesets.brikwars2020.reference.options import ReferenceOptions2020
from creations.rulesets.brikwars2020.sheet import Sheet2020
from creations.rulesets.brikwars2020.sources import CAVEAT, RULEBOOK_URL
from creations.rulesets.brikwars2020.tracker import Tracker2020
from creations.rulesets.brikwars2020.unit import Unit2020


class BrikWars2020(Ruleset[Design2020, HouseRules2020, Unit2020, ReferenceOptions2020]):
    key = "2020"
    title = "BrikWars 2020"
    invitation = "The current edition. Units are priced by Size."
    caveat = CAVEAT
    rulebook_url = RULEBOOK_URL
    squad_hint = (
        "Units with the same Squad name move together, at the slowest one’s pace. It is free."
    )
    from_parts_label = "New Creation"
    currency = UNIT_INCHES

    design_type = Design2020
    house_rules_type = HouseRules2020
    unit_type = Unit2020
    reference_options_type = ReferenceOptions2020

    form = Form2020
    sheet = Sheet2020()
    modeller = Modeller2020()
    combat = Combat2020()
    tracker = Tracker2020()
    outfitter = Outfitter2020()
    tool_readers = (GeneratorReader(),)
    adopters = (From2005(),)

    @cached_property
    def armoury(self) -> Mapping[str, ReadyDesign]:
        return read_armoury(Path(__file__).with_name("armoury.json"), Design2020)

    def price_alone(self, design: Design2020, house_rules: HouseRules2020) -> Unit2020:
        return price_unit(design, house_rules)

    def price_units(self, force: Force[Design2020, HouseRules2020]) -> Sequence[Unit2020]:
        return force_rules.price_units(force)

    def assemble(
        self, force: Force[Design2020, HouseRules2020], units: Sequence[Unit2020]
    ) -> PricedForce[Unit2020, HouseRules2020]:
        return force_rules.assemble(force, units)

    def picture(self, design: Design2020) -> Picture:
        return picture_for(design)

    def unit_card(
        self, unit: Unit2020, house_rules: HouseRules2020, livery: Livery, group: CardGroup
    ) -> Card:
        return unit_card(unit, livery, group)

    def squad_card(self, squad: Squad[Unit2020], livery: Livery) -> Card:
        return squad_card(squad, livery)

    def blank_card(self, livery: Livery) -> Card:
        return blank_unit_card(livery)

    def reference(
        self, forces: Sequence[PricedForce[Unit2020, HouseRules2020]], options: ReferenceOptions2020
    ) -> tuple[Part, ...]:
        return reference_parts(forces)

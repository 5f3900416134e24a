"""QuikWars, the introductory game. Nothing in it has a price."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from cards.card import Card, Livery
from cards.pictures import Picture
from creations.rules.armoury import ReadyDesign, read_armoury
from creations.rules.card.text import CardGroup
from creations.rules.force import Force, PricedForce, priced_entries
from creations.rules.reference import Part
from creations.rules.ruleset import Ruleset
from creations.rulesets.quikwars.card import blank_quik_card, quik_card
from creations.rulesets.quikwars.combat import QuikCombat
from creations.rulesets.quikwars.design import QuikDesign
from creations.rulesets.quikwars.figure import quik_picture
from creations.rulesets.quikwars.force import army_warnings
from creations.rulesets.quikwars.form import QuikForm
from creations.rulesets.quikwars.modeller import QuikModeller
from creations.rulesets.quikwars.options import NoHouseRules, UnusedReferenceOptions
from creations.rulesets.quikwars.outfitter import QuikOutfitter
from creations.rulesets.quikwars.reference import QUIKWARS
from creations.rulesets.quikwars.sheet import QuikSheet
from creations.rulesets.quikwars.stats import QuikUnit, quik_unit
from creations.rulesets.quikwars.tracker import QuikTracker


class QuikWars(Ruleset[QuikDesign, NoHouseRules, QuikUnit, UnusedReferenceOptions]):
    key = "quikwars"
    title = "QuikWars"
    invitation = "No points. For beginners and children."
    squad_hint = "Just a label, to keep a team together."
    from_parts_label = "New construction"
    currency = None

    design_type = QuikDesign
    house_rules_type = NoHouseRules
    unit_type = QuikUnit
    reference_options_type = UnusedReferenceOptions

    form = QuikForm
    sheet = QuikSheet()
    modeller = QuikModeller()
    combat = QuikCombat()
    tracker = QuikTracker()
    outfitter = QuikOutfitter()

    @cached_property
    def armoury(self) -> Mapping[str, ReadyDesign]:
        return read_armoury(Path(__file__).with_name("armoury.json"), QuikDesign)

    def price_alone(self, design: QuikDesign, house_rules: NoHouseRules) -> QuikUnit:
        return quik_unit(design)

    def price_units(self, force: Force[QuikDesign, NoHouseRules]) -> Sequence[QuikUnit]:
        return [quik_unit(entry.design) for entry in force.entries]

    def assemble(
        self, force: Force[QuikDesign, NoHouseRules], units: Sequence[QuikUnit]
    ) -> PricedForce[QuikUnit, NoHouseRules]:
        return PricedForce(
            entries=priced_entries(force, units),
            house_rules=force.house_rules,
            warnings=tuple(army_warnings(force.entries)),
            reported={"crankiness": 0},  # The report has promised this field for QuikWars too.
        )

    def picture(self, design: QuikDesign) -> Picture:
        return quik_picture(design)

    def unit_card(
        self, unit: QuikUnit, house_rules: NoHouseRules, livery: Livery, group: CardGroup
    ) -> Card:
        return quik_card(unit, livery, group)

    def blank_card(self, livery: Livery) -> Card:
        return blank_quik_card(livery)

    def reference(
        self, forces: Sequence[PricedForce[QuikUnit, NoHouseRules]], options: UnusedReferenceOptions
    ) -> tuple[Part, ...]:
        return (QUIKWARS,)

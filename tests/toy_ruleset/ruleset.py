"""The game as the rest of the app sees it."""

from cards.card import BLANK, Card, Cost, Row, Table, Tile
from creations.rules.adopter import Adopter
from creations.rules.armoury import ReadyDesign
from creations.rules.card.text import group_notes, notes_section
from creations.rules.choices import Choice
from creations.rules.combat import Combat, Defence, Strike
from creations.rules.design_form import DesignForm
from creations.rules.force import PricedForce, priced_entries
from creations.rules.modeller import Modeller
from creations.rules.odds import Roll
from creations.rules.outfitter import Equipment, Outfitter
from creations.rules.reference import Part, Rule, Section
from creations.rules.ruleset import Ruleset
from creations.rules.spreadsheet.layout import Column, SheetLayout
from creations.rules.tracker import Tracker
from creations.values.dice import d
from tests.toy_ruleset.documents import ACORNS, SnowDesign, SnowHouseRules, SnowReferenceOptions
from tests.toy_ruleset.pricing import SnowUnit, snow_unit, snow_units


class SnowForm(DesignForm):
    design_type = SnowDesign
    templates = "snowballs"
    new_rows = {}

    @classmethod
    def blank(cls, from_parts):
        return cls({"is_sledge": from_parts, "coats": 1})

    @classmethod
    def of(cls, design):
        return cls(design.as_json())

    @classmethod
    def choices(cls, house_rules):
        return {}

    def shown_fields(self):
        return self.values


class SnowSheet(SheetLayout):
    columns = (Column("is_sledge", "Sledge"), Column("coats", "Coats", ("Jackets",)))


class SnowModeller(Modeller):
    def gear_kind(self, item):
        return Choice("coat", "Coat") if item == "Shield" else None

    def minifig(self, name, items):
        return SnowDesign(name=name, coats=min(1 + len(items), 9))

    def steed(self, build):
        return self.creation(build)

    def creation(self, build):
        return SnowDesign(name=build.name, is_sledge=True)


class SnowCombat(Combat):
    minifig_armor = Roll(d(4))

    def strikes(self, force, entry):
        return [
            Strike(attack.name, skill=None, use=None, damage=Roll(attack.damage), is_close=False)
            for attack in entry.unit.attacks
        ]

    def defence(self, entry):
        return Defence(armor=Roll(d(4, entry.unit.design.coats)))


class SnowOutfitter(Outfitter):
    def offered(self, design, house_rules):
        return [Equipment("coat", "Coat", price="1 acorn")]

    def refitted(self, design, given, taken):
        return design.changed(coats=design.coats + 1)


class SnowAdopter(Adopter):
    from_ruleset = "quikwars"
    offer = "Copy to Snowballs"
    advice = "Wrap up warm."

    def adopt(self, original, remarks):
        remarks.guesses.append("It gets two coats.")
        return SnowDesign(name=original.design["name"], coats=2)


class Snowballs(Ruleset):
    key = "snowballs"
    title = "Snowballs"
    invitation = "Is it snowing?"
    squad_hint = "A gang of friends."
    from_parts_label = "New sledge"
    currency = ACORNS

    design_type = SnowDesign
    house_rules_type = SnowHouseRules
    unit_type = SnowUnit
    reference_options_type = SnowReferenceOptions

    form = SnowForm
    sheet = SnowSheet()
    modeller = SnowModeller()
    combat = SnowCombat()
    tracker = Tracker()
    outfitter = SnowOutfitter()
    adopters = (SnowAdopter(),)

    armoury = {
        "thrower": ReadyDesign("Children", SnowDesign(name="Thrower")),
        "toboggan": ReadyDesign("Sledges", SnowDesign(name="Toboggan", is_sledge=True)),
    }

    def price_alone(self, design, house_rules):
        return snow_unit(design, house_rules)

    def price_units(self, force):
        return snow_units(force)

    def assemble(self, force, units):
        return PricedForce(priced_entries(force, units), force.house_rules)

    def fixed_price(self, design, house_rules):
        """A sledge has none, since its price depends on who is aboard."""
        return None if design.is_sledge else super().fixed_price(design, house_rules)

    def picture(self, design):
        return design.picture_or("car" if design.is_sledge else "trooper")

    def unit_card(self, unit, house_rules, livery, group):
        throws = [Row(attack.name, (attack.range, str(attack.damage))) for attack in unit.attacks]
        return Card(
            name=unit.design.name,
            livery=livery,
            subtitle=unit.design.classification,
            cost=Cost(unit.marked_each, ACORNS.symbol),
            count=group.count,
            picture=self.picture(unit.design),
            tiles=tuple(Tile.of(stat.label, stat.value) for stat in unit.stats.labelled),
            table=Table("Throws", tuple(throws), "Throw", ("Reach", "Chill")),
            notes=tuple(group_notes(group)),
            sections=(notes_section(unit.design.notes),),
            two_sided=unit.design.two_sided,
        )

    def blank_card(self, livery):
        tiles = (Tile.of("Warmth", BLANK), Tile.of("Pluck", BLANK))
        return Card(BLANK, livery, cost=Cost(BLANK, ACORNS.symbol), tiles=tiles)

    def reference(self, forces, options):
        rules = [Rule("Throw", "Roll Chill against the target’s coats.")]
        if options.cocoa:
            rules.append(Rule("Cocoa", "Everyone stops for a warm drink."))
        section = Section("A turn", "S.5", "turn", tuple(rules))
        return (Part("snowballs", "Snowballs", "A toy game.", (section,)),)


SNOWBALLS = Snowballs()

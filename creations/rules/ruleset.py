"""The interface between one game and everything else. CONTRIBUTING.md has the checklist."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Generic

from typing_extensions import TypeVar

from cards.card import Card, Livery
from cards.pictures import Picture
from creations.rules.adopter import Adopter
from creations.rules.armoury import ReadyDesign
from creations.rules.base_design import BaseDesign
from creations.rules.card.text import CardGroup
from creations.rules.combat import Combat
from creations.rules.design_form import DesignForm
from creations.rules.force import Force, PricedForce, Squad
from creations.rules.house_rules import BaseHouseRules
from creations.rules.modeller import Modeller
from creations.rules.other_tools import ToolReader
from creations.rules.outfitter import Outfitter
from creations.rules.prices import Currency
from creations.rules.reference import Part
from creations.rules.reference_options import BaseReferenceOptions
from creations.rules.spreadsheet.layout import SheetLayout
from creations.rules.tracker import Tracker
from creations.rules.unit import PricedUnit

# A game fills these in with its own types. Shared code leaves them open.
D = TypeVar("D", bound=BaseDesign, default=Any)
H = TypeVar("H", bound=BaseHouseRules, default=Any)
U = TypeVar("U", bound=PricedUnit, default=Any)
R = TypeVar("R", bound=BaseReferenceOptions, default=Any)


class Ruleset(ABC, Generic[D, H, U, R]):
    key: str  # Its name in army files and rows. It never changes.
    title: str
    invitation: str  # Who it is for, on the home page.
    caveat: str = ""  # One sentence for a game whose rules are not all certain.
    rulebook_url: str = ""  # Given with the caveat.
    squad_hint: str  # What a Squad means, on the army page.
    from_parts_label: str  # On the button that starts a unit which is no minifig.
    currency: Currency | None

    design_type: type[D]
    house_rules_type: type[H]
    unit_type: type[U]
    reference_options_type: type[R]

    form: type[DesignForm]
    sheet: SheetLayout
    modeller: Modeller
    combat: Combat
    tracker: Tracker
    outfitter: Outfitter = Outfitter()
    tool_readers: tuple[ToolReader, ...] = ()  # For the files of other people's tools.
    adopters: tuple[Adopter, ...] = ()  # One for each game whose armies can be copied to it.

    @property
    @abstractmethod
    def armoury(self) -> Mapping[str, ReadyDesign]:
        """Its ready designs, by their keys."""

    @abstractmethod
    def price_alone(self, design: D, house_rules: H) -> U:
        """One design, outside any army."""

    @abstractmethod
    def price_units(self, force: Force[D, H]) -> Sequence[U]:
        """A unit for each entry, with whatever the rest of the force does to it."""

    @abstractmethod
    def assemble(self, force: Force[D, H], units: Sequence[U]) -> PricedForce[U, H]:
        """Adds Squads, warnings and notes. A frozen army brings the units that it has kept."""

    def fixed_price(self, design: D, house_rules: H) -> Fraction | None:
        """What it adds to the total of any force. None where that depends on the force."""
        return self.price_alone(design, house_rules).each

    def costs_of_adding(self, force: PricedForce[U, H]) -> Callable[[D], Fraction]:
        """A function that says by how much one more model of a design changes the total."""
        return lambda design: self.price_alone(design, force.house_rules).each

    @abstractmethod
    def picture(self, design: D) -> Picture: ...

    @abstractmethod
    def unit_card(self, unit: U, house_rules: H, livery: Livery, group: CardGroup) -> Card: ...

    def squad_card(self, squad: Squad[U], livery: Livery) -> Card | None:
        return None

    @abstractmethod
    def blank_card(self, livery: Livery) -> Card:
        """For a unit that is made up at the table, with a pen."""

    @abstractmethod
    def reference(self, forces: Sequence[PricedForce[U, H]], options: R) -> tuple[Part, ...]:
        """The rules that any of these forces needs at the table. They share their house rules."""

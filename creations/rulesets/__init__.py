"""The games that an army can be built for, each behind the same small interface."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cards.card import Card, Livery
from cards.pictures import Picture
from creations.rules.base_design import BaseDesign
from creations.rules.design_form import DesignForm
from creations.rules.odds import Roll
from creations.rules.unit import Deployment, PricedUnit, RuleWarning
from creations.rulesets.brikwars2005.card.blank import blank_card
from creations.rulesets.brikwars2005.card.figure import picture_for
from creations.rulesets.brikwars2005.card.unit import Posting, unit_card
from creations.rulesets.brikwars2005.catalogue import TEMPLATES
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.form import CreationForm
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.pricing import price_unit
from creations.rulesets.quikwars.card import blank_quik_card, quik_card, quik_picture
from creations.rulesets.quikwars.catalogue import TYPES
from creations.rulesets.quikwars.design import QuikDesign
from creations.rulesets.quikwars.form import QuikForm
from creations.rulesets.quikwars.stats import army_warnings, quik_unit
from creations.values.dice import Dice, d

D = TypeVar("D", bound=BaseDesign)


@dataclass(frozen=True)
class Ruleset(Generic[D]):
    key: str
    title: str
    # With points come prices, budgets, house rules, and Squads that are more than a label.
    has_points: bool
    # With Skill come rolls to hit and Critical Failures, and dice other than the d6.
    has_skill: bool
    minifig_armor: Dice
    design_type: type[D]
    telltale_fields: tuple[str, ...]  # One of these marks a design in a file as this game's.
    price: Callable[[D, HouseRules, Deployment], PricedUnit[D]]
    card: Callable[[PricedUnit[D], HouseRules, Livery, Posting], Card]
    blank_card: Callable[[Livery], Card]
    picture: Callable[[D], Picture]
    form: type[DesignForm]
    army_warnings: Callable[[Sequence[tuple[D, int]]], Iterable[RuleWarning]] = lambda _: ()

    def roll(self, dice: Dice, crankiness: int) -> Roll:
        return Roll(dice, crankiness, can_fail=self.has_skill)


_BRIKWARS = Ruleset(
    key="2005",
    title="BrikWars",
    has_points=True,
    has_skill=True,
    minifig_armor=TEMPLATES["minifig"].armor,
    design_type=Design,
    telltale_fields=("template", "size"),
    price=price_unit,
    card=unit_card,
    blank_card=blank_card,
    picture=picture_for,
    form=CreationForm,
)
_QUIKWARS = Ruleset(
    key="quikwars",
    title="QuikWars",
    has_points=False,
    has_skill=False,
    minifig_armor=d(6, TYPES["minifig"].armor_dice),
    design_type=QuikDesign,
    telltale_fields=("type",),
    price=quik_unit,
    card=quik_card,
    blank_card=blank_quik_card,
    picture=quik_picture,
    form=QuikForm,
    army_warnings=army_warnings,
)
RULESETS: dict[str, Ruleset[Any]] = {_BRIKWARS.key: _BRIKWARS, _QUIKWARS.key: _QUIKWARS}
DEFAULT_RULESET = _BRIKWARS.key


def picture_of(design: BaseDesign) -> Picture:
    return next(r for r in RULESETS.values() if isinstance(design, r.design_type)).picture(design)


def why_they_do_not_mix(unit: Ruleset[Any], army: Ruleset[Any]) -> str:
    return (
        f"is a {unit.title} unit, and this is a {army.title} army. The two games have different "
        "dice and stats, so they do not mix."
    )

"""Copies an army to another game. That game makes the designs, and the rest carries over."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Any

from pydantic import BaseModel

from armies.rules.army import Army
from armies.rules.pricing import PricedArmy, price_army
from creations.rules.adopter import Adopter, Original, Remarks
from creations.rules.base_design import BaseDesign
from creations.rules.ruleset import Ruleset
from creations.rulesets import RULESETS
from creations.values.fields import MAX_PRICE
from creations.values.points import show_points

_BUDGET_STEP = 5
_OLD_POINTS = "older points"


class Carried(BaseModel):
    """How the army itself, or one of its designs, came over."""

    name: str
    becomes: str = ""
    guesses: list[str] = []
    left_behind: list[str] = []


class CopyNotes(BaseModel):
    """Every guess, and all that was left behind. It is plain text, and is kept with the copy."""

    from_game: str
    advice: str
    army: Carried
    units: list[Carried]

    @property
    def changed_units(self) -> list[Carried]:
        return [unit for unit in self.units if unit.guesses or unit.left_behind]

    @property
    def plain_units(self) -> list[Carried]:
        return [unit for unit in self.units if not unit.guesses and not unit.left_behind]


@dataclass(frozen=True)
class Adoption:
    priced: PricedArmy
    notes: CopyNotes


def adopters_of(ruleset: str) -> dict[str, Adopter]:
    """By the keys of the games that an army of this one can be copied to."""
    return {
        game.key: adopter
        for game in RULESETS.values()
        for adopter in game.adopters
        if adopter.from_ruleset == ruleset
    }


def adopt(original: PricedArmy, game: Ruleset) -> Adoption:
    army = original.whole_army
    adopter = adopters_of(army.ruleset)[game.key]
    designs: dict[BaseDesign, BaseDesign] = {}
    units = []
    for entry in original.all_entries:
        old = entry.unit.design
        if old in designs:
            continue
        remarks = Remarks()
        figure = original.picture_of(old).figure  # The one that its card shows now.
        written = {**old.as_json(), "figure": figure}
        stats = entry.unit.stats.reported
        new = adopter.adopt(Original(written, stats, old.classification), remarks)
        designs[old] = new
        units.append(_carried(new.name, remarks, new.classification))

    remarks = Remarks()
    fields = _army_fields(army, remarks)
    for entry_fields, old_entry in zip(fields["entries"], army.entries, strict=True):
        entry_fields["design"] = designs[old_entry.design]
    copy = Army.model_validate({**fields, "ruleset": game.key})
    copy = copy.changed(budget=_budget(original, price_army(copy), remarks))
    notes = CopyNotes(
        from_game=army.game.title,
        advice=adopter.advice,
        army=_carried("The whole army", remarks),
        units=units,
    )
    return Adoption(price_army(copy), notes)


def _carried(name: str, remarks: Remarks, becomes: str = "") -> Carried:
    guesses = list(dict.fromkeys(remarks.guesses))
    left_behind = list(dict.fromkeys(remarks.left_behind))
    return Carried(name=name, becomes=becomes, guesses=guesses, left_behind=left_behind)


def _army_fields(army: Army, remarks: Remarks) -> dict[str, Any]:
    """All that means the same in any game."""
    of_each_entry = {"__all__": {"design"}}
    of_its_game: dict[str, Any] = {"budget": True, "reference": True, "entries": of_each_entry}
    fields = army.model_dump(mode="json", exclude_defaults=True, exclude=of_its_game)
    fields["house_rules"] = {"text": army.house_rules.text}
    settings = dict.fromkeys(note.title for note in army.house_rules.explained_settings())
    if settings:
        remarks.left_behind.append(f"House rules of the old game: {', '.join(settings)}.")
    if army.reference.as_json():
        remarks.left_behind.append("Your choices for the reference sheet.")
    return fields


def _budget(original: PricedArmy, copy: PricedArmy, remarks: Remarks) -> Fraction | None:
    """No rate turns one currency into another, so the copy gets about as much room as it had."""
    old_budget = original.army.budget
    if old_budget is None:
        return None
    if copy.currency is None:
        remarks.left_behind.append("The budget.")
        return None
    if original.total and copy.total:
        in_proportion = old_budget * copy.total / original.total
        budget = Fraction(min(ceil(in_proportion / _BUDGET_STEP) * _BUDGET_STEP, MAX_PRICE))
        why = "That leaves about as much room as it had, rounded up."
    else:
        budget = copy.currency.first_budget
        why = "That is the usual one."
    before = f"{show_points(old_budget)} {_OLD_POINTS}"
    after = f"{show_points(budget)} {copy.currency}"
    remarks.guesses.insert(0, f"The budget of {before} becomes {after}. {why}")
    return budget

"""Makes the nearest 2020 design of a 2005 one, as that stands in an army file.

Neither edition says how to convert a unit, so every step here is our guess, and is listed as one.
"""

from typing import Any

from creations.rules.adopter import Adopter, Original, Remarks
from creations.rules.appearance import Appearance
from creations.rules.unit import move_stats
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.from_2005.bodies import body_of
from creations.rulesets.brikwars2020.from_2005.builds import with_enhancements
from creations.rulesets.brikwars2020.from_2005.items import gear_of, specialties_of, weapons_of
from creations.rulesets.brikwars2020.stats import stats_of
from creations.values.fields import MAX_TEXT

_KEPT_AS_THEY_ARE = (*Appearance.model_fields, "cliche", "overrides")


class From2005(Adopter):
    from_ruleset = "2005"
    offer = "Copy to 2020"
    advice = (
        "Every unit is priced anew, in Unit Inches. Gear and weapons are free now, and they and "
        "the Specialties take this edition’s figures."
    )

    def adopt(self, original: Original, remarks: Remarks) -> Design2020:
        old = original.design
        fields = {key: old[key] for key in _KEPT_AS_THEY_ARE if key in old}
        body = body_of(original, remarks)
        fields.update(body.fields)
        fields["gear"] = gear_of(old, remarks)
        fields["weapons"] = weapons_of(old, remarks)
        fields["specialties"] = specialties_of(old, body.specialties, remarks)
        fields["notes"] = _notes_of(old, remarks)
        design = Design2020.model_validate(fields)
        if not design.template:
            design = with_enhancements(design, original, remarks)
        _compare_stats(original, design, remarks)
        _list_the_rest(old, remarks)
        return design


def _notes_of(old: dict[str, Any], remarks: Remarks) -> str:
    """A Mind's list of behaviors has no field of its own here."""
    notes: str = old.get("notes", "")
    behaviors = old.get("mind", {}).get("behaviors")
    if not behaviors:
        return notes
    both = f"{notes}\n{behaviors}".strip()
    if len(both) > MAX_TEXT:
        remarks.left_behind.append("Its Mind’s behaviors, for which its notes have no room.")
        return notes
    remarks.guesses.append("Its Mind’s behaviors are in its notes now.")
    return both


def _compare_stats(original: Original, design: Design2020, remarks: Remarks) -> None:
    before = original.stats
    after = stats_of(design)
    if before["armor"] != str(after.armor):
        remarks.guesses.append(f"Armor {before['armor']} becomes {after.armor}.")
    if before["move"] != after.move:
        same_way = list(before["move"]) == list(after.move)
        new_move = f'{after.pace}"' if same_way else _moves(after.move)
        remarks.guesses.append(f"{_moves(before['move'])} becomes {new_move}.")
    if after.action and before["skill"] != str(after.action):
        remarks.guesses.append(f"Skill {before['skill']} becomes Action {after.action}.")
    for stat, value in design.overridden.items():
        remarks.guesses.append(f"Your own {stat} of {value} stays, as a house value.")


def _moves(inches_by_medium: dict[str, int]) -> str:
    return " with ".join(str(stat) for stat in move_stats(inches_by_medium)) or 'Move 0"'


def _list_the_rest(old: dict[str, Any], remarks: Remarks) -> None:
    """What this edition has no place for."""
    if old.get("mind", {}).get("multidexterity"):
        remarks.left_behind.append("Multidexterity.")
    if old.get("space_only"):
        remarks.left_behind.append("That it flies only in space.")
    if "parts" in old:
        names = ", ".join(part["name"] for part in old["parts"])
        remarks.left_behind.append(f"Its named parts: {names}.")
    for adjustment in old.get("adjustments", ()):
        remarks.left_behind.append(f"The price adjustment “{adjustment['label']}”.")

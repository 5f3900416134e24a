"""Makes a design of one of the generator's units."""

from collections import Counter
from dataclasses import dataclass

from creations.rules.items import CUSTOM, MAX_INCHES
from creations.rules.other_tools import TheirPrice
from creations.rulesets.brikwars2020.creation_rules import SUPERNATURAL_DICE
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.generator.draft import Draft
from creations.rulesets.brikwars2020.generator.items import add_equipment, add_weapon
from creations.rulesets.brikwars2020.generator.record import Record
from creations.rulesets.brikwars2020.generator.typed_stats import keep_typed_stats
from creations.rulesets.brikwars2020.generator.values import keep_typed_value, their_price
from creations.rulesets.brikwars2020.templates import TEMPLATES
from creations.values.faults import quoted
from creations.values.fields import squashed
from creations.values.measures import INCHES, MODELS

_FIELDS = (
    *("name", "unitIcon", "isMinifigure", "hasDeflection", "custom_notes", "unit_number"),
    *("size", "armor", "power", "action", "move", "value"),
    *("weapons", "equipment", "specialties", "magik"),
)
_TEMPLATE_KEYS = {squashed(key): key for key in TEMPLATES}

# The icons that one of our figures resembles. For the rest, a figure is chosen as usual.
_MINIFIG_FIGURES = {"archer": "archer", "wizard": "wizard", "crown": "hero", "commander": "officer"}
_CREATION_FIGURES = {
    "tank": "tank",
    "catapult": "catapult",
    "monster": "beast",
    "space-ship": "starship",
    "fighter-jet": "flyer",
    "submarine": "submarine",
    "ship": "ship",
}


@dataclass(frozen=True)
class ReadUnit:
    design: Design2020
    count: int
    their_price: TheirPrice
    notices: list[str]


def read_unit(unit: Record, most_models: int) -> ReadUnit:
    fields = {"name": unit.line("name") or "Unnamed unit", "notes": unit.text("custom_notes")}
    draft = Draft(unit, fields, unit.unknown_fields(_FIELDS))
    count = draft.whole(unit, "unit_number", "The amount", MODELS, most_models)
    _choose_body(draft)
    for item in unit.records("equipment", naming="type"):
        add_equipment(draft, item)
    keep_typed_stats(draft)
    for weapon in unit.records("weapons", naming="type"):  # Their Damage may need the Action die.
        add_weapon(draft, weapon)
    _add_dice(draft)
    keep_typed_value(draft)
    return ReadUnit(draft.design(), count, their_price(draft, count), draft.notices)


def _choose_body(draft: Draft) -> None:
    """A minifig takes the dearest template of its Specialties. All else is built from its Size."""
    unit = draft.unit
    size = draft.whole(unit, "size", "Size", INCHES, MAX_INCHES)
    templates = _add_unknown_specialties(draft)
    is_minifig = unit.flag("isMinifigure") if unit.has("isMinifigure") else size == 1
    if is_minifig:
        dearest = max(templates, key=lambda key: TEMPLATES[key].cost, default="minifig")
        draft.fields["template"] = dearest
        templates = [key for key in templates if key != dearest]
        if size != TEMPLATES[dearest].size:
            draft.override("size", size)
    else:
        draft.fields["size"] = size
    added = [kind for key in templates for kind in TEMPLATES[key].specialties]
    for kind in dict.fromkeys(added):
        draft.add("specialties", {"kind": kind})
    figures = _MINIFIG_FIGURES if is_minifig else _CREATION_FIGURES
    draft.fields["figure"] = figures.get(unit.line("unitIcon"))


def _add_unknown_specialties(draft: Draft) -> list[str]:
    """Gives the keys of the templates that the others name."""
    templates = []
    for specialty in draft.unit.records("specialties", naming="type"):
        template = _TEMPLATE_KEYS.get(squashed(specialty.line("type")))
        if template:
            templates.append(template)
            continue
        name = specialty.line("name") or specialty.line("type") or "Unnamed Specialty"
        draft.add("specialties", {"kind": CUSTOM, "name": name})
        draft.notices.append(f"We have no rules for {quoted(name)}. It is a free custom Specialty.")
    return templates


def _add_dice(draft: Draft) -> None:
    """Adds its SuperNatural dice, with their Clichés."""
    dice: Counter[str] = Counter()
    cliches = []
    for magik in draft.unit.records("magik", naming="die"):
        typed = magik.line("die")
        die = "d" + squashed(typed).removeprefix("1d").removeprefix("d")
        cliches.append(magik.line("cliche") or magik.line("genre"))
        if die in SUPERNATURAL_DICE:
            dice[die] += 1
            continue
        draft.add("specialties", {"kind": CUSTOM, "name": "Magik", "text": typed})
        unknown = f"Its Magik {quoted(typed)} is no SuperNatural die."
        draft.notices.append(f"{unknown} It is a free custom Specialty.")
    draft.fields["supernatural"] = dict(dice)
    draft.fields["cliche"] = ", ".join(cliche for cliche in dict.fromkeys(cliches) if cliche)

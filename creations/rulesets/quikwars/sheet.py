"""A QuikWars design as a row of a spreadsheet."""

from collections import Counter
from dataclasses import replace
from typing import Any

from creations.rules.spreadsheet import everyday_words as everyday
from creations.rules.spreadsheet.item_lists import ItemList
from creations.rules.spreadsheet.layout import Column, SheetLayout
from creations.rules.spreadsheet.row import SheetRow
from creations.rules.spreadsheet.vocabulary import Vocabulary, word_list
from creations.rulesets.quikwars.catalogue import CONSTRUCTION, GEAR, HERO, PROPULSION, TYPES
from creations.rulesets.quikwars.design import QuikDesign, SiegeWeapon
from creations.values.faults import RefusedError, quoted
from creations.values.fields import Whole
from creations.values.phrases import times

_TYPE_WORDS = Vocabulary(
    "type",
    {key: unit_type.name for key, unit_type in TYPES.items()},
    {
        "minifig": everyday.TROOPERS,
        HERO: everyday.HEROES,
        "steed": [*everyday.STEEDS, *everyday.BEASTS],
        CONSTRUCTION: [*everyday.VEHICLES, *everyday.BUILDINGS],
    },
)
GEAR_WORDS = Vocabulary(
    "gear",
    {key: gear.name for key, gear in GEAR.items()},
    {
        "hand-weapon": [*everyday.SHORT_ARMS, *everyday.HEAVY_ARMS, *everyday.LONG_ARMS],
        "ranged-weapon": [
            *everyday.SHORT_BOWS,
            *everyday.SIDEARMS,
            *everyday.SHOULDER_ARMS,
            *everyday.SHOULDER_LAUNCHERS,
        ],
        "brick": word_list("rock, stone"),
        "shield": everyday.SHIELDS,
        "armor": [*everyday.BODY_ARMOR, "helmet"],
    },
)
_PROPULSION_WORDS = Vocabulary(
    "propulsion",
    {key: unit.name for key, unit in PROPULSION.items()},
    {
        "wheels": word_list("wheel, tread, track, leg"),
        "sails": word_list("sail, oar"),
        "rotors": word_list("rotor, propeller"),
        "jets": word_list("jet, thruster"),
    },
)
_SIEGE_LIST = ItemList(SiegeWeapon, number_field="crew")
_COUNT = Whole(1, 99)


class QuikSheet(SheetLayout):
    columns = (
        Column("type", "Type", ("Template", "Unit Type", "Class", "Kind")),
        Column(
            "gear",
            "Gear",
            ("Equipment", "Kit", "Items", "Loadout", "Carries"),
            is_list=True,
            item_titles=everyday.ITEM_TITLES,
        ),
        Column("propulsion", "Propulsion", ("Propulsion Units",), is_list=True),
        Column("siege_weapons", "Siege Weapons", ("Weapons", "Armament"), is_list=True),
    )

    def read(self, row: SheetRow) -> dict[str, Any]:
        propulsion = _counted(row, "propulsion", _PROPULSION_WORDS)
        usual_type = CONSTRUCTION if propulsion else "minifig"
        unit_type = row.kind_in("type", _TYPE_WORDS) or usual_type
        fields: dict[str, Any] = {"type": unit_type, "propulsion": dict(Counter(propulsion))}
        fields["gear"] = _counted(row, "gear", GEAR_WORDS)
        if unit_type == CONSTRUCTION:
            fields["siege_weapons"] = _siege_weapons(row)
        else:  # A minifig's weapons are gear.
            fields["gear"] += _counted(row, "siege_weapons", GEAR_WORDS)
        return fields

    def write(self, design: QuikDesign) -> dict[str, str | int | float]:
        propulsion = design.propulsion.as_json()
        return {
            "type": design.classification,
            "gear": ", ".join(GEAR[kind].name for kind in design.gear),
            "propulsion": ", ".join(
                times(PROPULSION[key].name, propulsion[key]) for key in propulsion
            ),
            "siege_weapons": ", ".join(_siege_text(weapon) for weapon in design.siege_weapons),
        }


def _counted(row: SheetRow, column: str, vocabulary: Vocabulary) -> list[str]:
    """The kinds in a column, each as often as its count says."""
    kinds = []
    for cell, typed in row.items(column):
        meaning = row.look_up(vocabulary, cell, " ".join([*typed.remarks, typed.name]))
        try:
            count = _COUNT.read(typed.count or typed.number or 1)
        except RefusedError as error:
            row.refuse(cell, f"{quoted(typed.name)}, count: {error}")
            continue
        if meaning:
            kinds += [meaning.kind] * count
    return kinds


def _siege_weapons(row: SheetRow) -> list[object]:
    """Any word is a Siege Weapon's name. A number after it is its crew."""
    weapons: list[object] = []
    for cell, typed in row.items("siege_weapons"):
        try:
            count = _COUNT.read(typed.count or 1)
        except RefusedError as error:
            row.refuse(cell, f"{quoted(typed.name)}, count: {error}")
            continue
        is_nameless = typed.name == SiegeWeapon().title and not typed.is_quoted
        name = "" if is_nameless else typed.name
        weapon = _SIEGE_LIST.read(row, cell, replace(typed, name=name, count=""))
        if weapon:
            weapons += [weapon] * count
    return weapons


def _siege_text(weapon: SiegeWeapon) -> str:
    return _SIEGE_LIST.write(weapon.changed(name=weapon.title))

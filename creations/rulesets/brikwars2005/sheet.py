"""A 2005 design as a row of a spreadsheet."""

from typing import Any

from creations.rules.spreadsheet.everyday_words import ITEM_TITLES
from creations.rules.spreadsheet.layout import Column, SheetLayout
from creations.rules.spreadsheet.row import Cell, SheetRow
from creations.rules.spreadsheet.typed_items import TypedItem, parse_item
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.sheet_words import (
    ADJUSTMENT_LIST,
    BUILT_TYPES,
    GEAR_LIST,
    MIND_LIST,
    PART_LIST,
    SPECIALTY_LIST,
    TYPE_WORDS,
    WEAPON_LIST,
    WEAPON_WORDS,
)
from creations.values.document import Document
from creations.values.faults import RefusedError, quoted
from creations.values.fields import NO_WORDS, WholeInches

_GEAR_TITLES = (
    "Equipment",
    "Equipment List",
    "Equip",
    "Kit",
    "Items",
    "Wargear",
    "Loadout",
    "Carries",
    "Accessories",
)
_WEAPON_TITLES = (
    "Armament",
    "Weaponry",
    "Arms",
    "Guns",
    "Main Weapon",
    "Primary Weapon",
    "Secondary Weapon",
    "Melee Weapon",
    "Ranged Weapon",
    "Sidearm",
    "Main Hand",
    "Off Hand",
)
_MOVE_TITLES = (
    "Ground",
    "Ground Move",
    "Move Ground",
    "Moves",
    "Movement",
    "Speed",
    "Ground Speed",
    "Mv",
)
_MOVES_OF_TYPES = {"ship": "Water", "boat": "Water", "flyer": "Flight", "aircraft": "Flight"}


class Sheet2005(SheetLayout):
    columns = (
        Column("template", "Type", ("Template", "Unit Type", "Class", "Kind")),
        Column("gear", "Gear", _GEAR_TITLES, is_list=True, item_titles=ITEM_TITLES),
        Column("size", "Size", ("Inches", "Sz", "Length")),
        Column(
            "structure_level",
            "Structure Level",
            ("Structure", "Struct Level", "Structure Lvl", "SL", "Level", "Lvl"),
        ),
        Column("vermin_armor", "Vermin Armor", ("Vermin Armour",), is_rare=True),
        Column("move.ground", "Move", _MOVE_TITLES),
        Column("move.water", "Water", ("Water Move", "Move Water", "Water Speed", "Swim", "Sail")),
        Column("move.underwater", "Underwater", ("Underwater Move", "Dive"), is_rare=True),
        Column(
            "move.flight",
            "Flight",
            ("Flight Move", "Move Flight", "Flight Speed", "Fly", "Flying", "Air"),
        ),
        Column("space_only", "Space only", is_rare=True),
        Column("mind", "Mind", ("Mind Type", "Brain")),
        Column("weapons", "Weapons", _WEAPON_TITLES, is_list=True),
        Column(
            "specialties",
            "Specialties",
            ("Specialty", "Specialities", "Speciality", "Abilities", "Specials"),
            is_list=True,
        ),
        Column("parts", "Named parts", is_list=True, is_rare=True),
        Column("adjustments", "Adjustments", is_list=True, is_rare=True),
        Column("overrides.skill", "Own Skill", is_rare=True),
        Column("overrides.armor", "Own Armor", is_rare=True),
        Column("cliche", "Cliché", ("Cliche",), is_rare=True),
    )

    def read(self, row: SheetRow) -> dict[str, Any]:
        fields = super().read(row)
        fields["mind"] = _mind(row)
        _settle_type(row, fields)
        fields["gear"], fields["weapons"] = _arms(row, is_template="size" not in fields)
        fields["specialties"] = SPECIALTY_LIST.read_all(row, "specialties")
        fields["parts"] = PART_LIST.read_all(row, "parts")
        fields["adjustments"] = ADJUSTMENT_LIST.read_all(row, "adjustments")
        return fields

    def write(self, design: Design) -> dict[str, str | int]:
        return super().write(design) | {
            "template": design.classification,
            "mind": MIND_LIST.write(design.mind) if design.mind else "",
            "gear": GEAR_LIST.write_all(design.gear),
            "weapons": WEAPON_LIST.write_all(design.weapons),
            "specialties": SPECIALTY_LIST.write_all(design.specialties),
            "parts": PART_LIST.write_all(design.parts),
            "adjustments": ADJUSTMENT_LIST.write_all(design.adjustments),
        }


def _mind(row: SheetRow) -> Document | None:
    cell = row.cell("mind")
    if cell is None or cell.text.lower() in (*NO_WORDS, "n"):
        return None
    return MIND_LIST.read(row, cell, parse_item(cell.text))


def _settle_type(row: SheetRow, fields: dict[str, Any]) -> None:
    """Leaves the fields with either a template or a Size."""
    fields.pop("template", None)
    kind = row.kind_in("template", TYPE_WORDS)
    cell = row.cell("template")
    if cell and kind in BUILT_TYPES:
        _check_built(row, cell, kind, fields)
    elif kind or "size" not in fields:
        fields["template"] = kind or "minifig"
        if _is_one_inch(row.text("size")):  # Which every template is (7.4).
            del fields["size"]
    elif row.cell("mind") is None:
        _tell_if_like_a_minifig(row)


def _tell_if_like_a_minifig(row: SheetRow) -> None:
    """A sheet may list the Size of its minifigs too, or mean the size of a Squad."""
    size = row.cell("size")
    if size and row.cell("gear"):
        fix = "For a minifig, write Minifig under Type."
        row.tell(size, f"with a Size, this is built from parts and has no Mind. {fix}")


def _check_built(row: SheetRow, cell: Cell, kind: str, fields: dict[str, Any]) -> None:
    if kind == "vermin":
        fields.setdefault("size", 0)
    if "size" not in fields:
        row.refuse(cell, f"{quoted(cell.text)} needs its length in inches, in a Size column.")
    elif kind == "creature" and row.cell("mind") is None:
        row.tell(cell, "this Creature has nothing in a Mind column, so it has no Mind.")
    column = _MOVES_OF_TYPES.get(cell.text.lower())
    if column and row.cell("move.ground") and row.cell(f"move.{column.lower()}") is None:
        row.tell(cell, f"its Move is on the ground. Any other needs a {column} column.")


def _is_one_inch(typed: str) -> bool:
    try:
        return WholeInches(1, 1).read(typed) == 1
    except RefusedError:
        return False


def _arms(row: SheetRow, is_template: bool) -> tuple[list[Document], list[Document]]:
    """Its gear and its weapons. People mix those columns up, so an item's Size decides."""
    gear = []
    weapons = []
    for cell, typed in (*row.items("gear"), *row.items("weapons")):
        if _has_a_size(cell, typed, is_template):
            weapons.append(WEAPON_LIST.read(row, cell, typed))
        elif is_template or cell.column == "gear":
            gear.append(GEAR_LIST.read(row, cell, typed))
        else:
            fix = f"Write {quoted(typed.name + ' 2')} for two inches, or move it to Gear."
            row.refuse(cell, f"{quoted(typed.name)} needs a Size. {fix}")
    return [item for item in gear if item], [item for item in weapons if item]


def _has_a_size(cell: Cell, typed: TypedItem, is_template: bool) -> bool:
    """Under Gear a bare number is a count, unless it follows a weapon's kind on a Creation."""
    if typed.size:
        return True
    if not WEAPON_LIST.number_in(typed):
        return False
    if cell.column == "weapons":
        return True
    return not is_template and WEAPON_WORDS.kind_named(typed.name) is not None

"""A 2005 design as a row of a spreadsheet."""

from typing import Any

from creations.rules.spreadsheet import built_units as built
from creations.rules.spreadsheet.layout import Column, SheetLayout
from creations.rules.spreadsheet.row import Cell, SheetRow
from creations.rules.spreadsheet.typed_items import parse_item
from creations.rules.unit import MEDIA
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
)
from creations.values.document import Document
from creations.values.fields import NO_WORDS


class Sheet2005(SheetLayout):
    columns = (
        built.TYPE,
        built.GEAR,
        built.SIZE,
        Column(
            "structure_level",
            "Structure Level",
            ("Structure", "Struct Level", "Structure Lvl", "SL", "Level", "Lvl"),
        ),
        Column("vermin_armor", "Vermin Armor", ("Vermin Armour",), is_rare=True),
        Column("move.ground", "Move", built.MOVE_TITLES),
        Column("move.water", "Water", ("Water Move", "Move Water", "Water Speed", "Swim", "Sail")),
        Column("move.underwater", "Underwater", ("Underwater Move", "Dive"), is_rare=True),
        Column(
            "move.flight",
            "Flight",
            ("Flight Move", "Move Flight", "Flight Speed", "Fly", "Flying", "Air"),
        ),
        Column("space_only", "Space only", is_rare=True),
        built.MIND,
        built.WEAPONS,
        built.SPECIALTIES,
        Column("parts", "Named parts", is_list=True, is_rare=True),
        built.ADJUSTMENTS,
        Column("overrides.skill", "Own Skill", is_rare=True),
        built.OWN_ARMOR,
        built.CLICHE,
    )

    def read(self, row: SheetRow) -> dict[str, Any]:
        fields = super().read(row)
        fields["mind"] = _mind(row)
        _settle_type(row, fields)
        fields["gear"], fields["weapons"] = built.arms_in(
            row, GEAR_LIST, WEAPON_LIST, is_template="size" not in fields
        )
        fields["specialties"] = SPECIALTY_LIST.read_all(row, "specialties")
        fields["parts"] = PART_LIST.read_all(row, "parts")
        fields["adjustments"] = ADJUSTMENT_LIST.read_all(row, "adjustments")
        return fields

    def write(self, design: Design) -> dict[str, str | int | float]:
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
        if built.has_size(row, 1):  # Which every template is (7.4).
            del fields["size"]
    elif row.cell("mind") is None:
        built.tell_if_like_a_minifig(row)


def _check_built(row: SheetRow, cell: Cell, kind: str, fields: dict[str, Any]) -> None:
    if kind == "vermin":
        fields.setdefault("size", 0)
    built.check_built(row, cell, kind, is_sized="size" in fields)
    medium = built.MEDIA_OF_TYPES.get(cell.text.lower())
    if medium and row.cell("move.ground") and row.cell(f"move.{medium}") is None:
        row.tell(cell, f"its Move is on the ground. Any other needs a {MEDIA[medium]} column.")

"""A 2020 design as a row of a spreadsheet."""

from typing import Any

from creations.rules.spreadsheet import built_units as built
from creations.rules.spreadsheet.layout import Column, SheetLayout
from creations.rules.spreadsheet.row import SheetRow
from creations.rules.unit import MEDIA
from creations.rulesets.brikwars2020.creation_rules import IMPAIRMENTS, MINDS
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.sheet_figures import STATED_COLUMNS, compare_figures
from creations.rulesets.brikwars2020.sheet_tallies import (
    enhancements_in,
    impairments_in,
    supernatural_dice_in,
    written_dice,
    written_enhancements,
)
from creations.rulesets.brikwars2020.sheet_words import (
    ADJUSTMENT_LIST,
    BUILT_TYPES,
    GEAR_LIST,
    MIND_WORDS,
    PROPULSION_WORDS,
    SPECIALTY_LIST,
    TYPE_WORDS,
    WEAPON_LIST,
)
from creations.rulesets.brikwars2020.templates import TEMPLATES


class Sheet2020(SheetLayout):
    columns = (
        built.TYPE,
        built.GEAR,
        built.SIZE,
        built.MIND,
        Column("propulsion", "Propulsion", tells_the_game=False),  # QuikWars has one too.
        Column("enhancements", "Enhancements", is_list=True),
        Column("impairments", "Impairments", is_list=True),
        Column("extra_value", "Dearer", ("Extra Value",), is_rare=True),
        built.WEAPONS,
        Column("supernatural", "SuperNatural dice", ("SuperNatural",), is_list=True),
        built.SPECIALTIES,
        built.ADJUSTMENTS,
        Column("overrides.skill", "Own Action", ("Own Skill",), is_rare=True),
        built.OWN_ARMOR,
        Column("overrides.move", "Own Move", is_rare=True),
        Column("overrides.power", "Own Power", is_rare=True),
        Column("overrides.deflection", "Own Deflection", is_rare=True),
        Column("overrides.size", "Own Size", is_rare=True),
        Column("overrides.value", "Own Value", is_rare=True),
        built.CLICHE,
    )
    stated_columns = STATED_COLUMNS

    def read(self, row: SheetRow) -> dict[str, Any]:
        fields = super().read(row)
        fields["mind"] = row.kind_in("mind", MIND_WORDS)
        fields["propulsion"] = row.kind_in("propulsion", PROPULSION_WORDS)
        fields["enhancements"] = enhancements_in(row)
        fields["impairments"] = impairments_in(row)
        _settle_type(row, fields)
        fields["gear"], fields["weapons"] = built.arms_in(
            row, GEAR_LIST, WEAPON_LIST, is_template="template" in fields
        )
        fields["supernatural"] = supernatural_dice_in(row)
        fields["specialties"] = SPECIALTY_LIST.read_all(row, "specialties")
        fields["adjustments"] = ADJUSTMENT_LIST.read_all(row, "adjustments")
        return fields

    def review(self, row: SheetRow, design: Design2020) -> None:
        compare_figures(row, design)

    def write(self, design: Design2020) -> dict[str, str | int | float]:
        says_how_it_moves = design.size and (design.moves or design.propulsion != "ground")
        return super().write(design) | {
            "template": design.classification,
            "mind": MINDS[design.mind].name if design.mind in MINDS else "",
            "propulsion": MEDIA[design.propulsion] if says_how_it_moves else "",
            "enhancements": written_enhancements(design),
            "impairments": ", ".join(IMPAIRMENTS[key] for key in design.impairments),
            "supernatural": written_dice(design),
            "gear": GEAR_LIST.write_all(design.gear),
            "weapons": WEAPON_LIST.write_all(design.weapons),
            "specialties": SPECIALTY_LIST.write_all(design.specialties),
            "adjustments": ADJUSTMENT_LIST.write_all(design.adjustments),
        }


def _settle_type(row: SheetRow, fields: dict[str, Any]) -> None:
    """Leaves the fields with either a template or a Size."""
    fields.pop("template", None)
    kind = row.kind_in("template", TYPE_WORDS)
    cell = row.cell("template")
    if cell and kind in BUILT_TYPES:
        built.check_built(row, cell, kind, is_sized="size" in fields)
        fields["propulsion"] = fields["propulsion"] or built.MEDIA_OF_TYPES.get(cell.text.lower())
        if kind == "vehicle" and not _moves(row, fields):
            row.tell(cell, 'it cannot move. For 5", write "Move 1" in an Enhancements column.')
    elif kind or "size" not in fields:
        _settle_template(row, fields, kind or "minifig")
    elif row.cell("mind") is None:
        built.tell_if_like_a_minifig(row)


def _moves(row: SheetRow, fields: dict[str, Any]) -> bool:
    return bool(fields["enhancements"].get("move") or row.cell("overrides.move"))


def _settle_template(row: SheetRow, fields: dict[str, Any], key: str) -> None:
    """A sheet may repeat the Size and the Mind that the template has anyway."""
    template = TEMPLATES[key]
    fields["template"] = key
    if built.has_size(row, template.size):
        del fields["size"]
    if fields["mind"] == template.mind:
        del fields["mind"]

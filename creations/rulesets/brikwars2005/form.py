"""The editor's form for a 2005 unit, from a template or from parts."""

from collections.abc import Mapping
from typing import Any, Self

from creations.rules.item_form import ItemForm
from creations.rules.items import MAX_INCHES
from creations.rulesets.brikwars2005.catalogue import FULL_MIND
from creations.rulesets.brikwars2005.choices import editor_choices
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.parts import GEAR_FIELDS, SPECIALTY_FIELDS, WEAPON_FIELDS
from creations.values.faults import RefusedError
from creations.values.fields import WholeInches


class Form2005(ItemForm):
    design_type = Design
    templates = "creations/rulesets/brikwars2005"
    new_rows = {
        "gear": {"count": 1, "cost": 1},
        "weapons": {"size": 1, "count": 1},
        "parts": {"kind": "surface"},
        "specialties": {"cost": 1},
        "adjustments": {"label": "Adjustment", "cost": 0},
    }
    kinds_by_field = {
        "gear": GEAR_FIELDS,
        "weapons": WEAPON_FIELDS,
        "specialties": SPECIALTY_FIELDS,
    }

    @classmethod
    def blank(cls, from_parts: bool) -> Self:
        return cls({"template": "" if from_parts else "minifig", "size": 3, "structure_level": 1})

    @classmethod
    def of(cls, design: Design) -> Self:
        values = design.as_json()
        if design.mind and not design.template:
            values["mind"]["kind"] = design.mind.kind
        return cls({"size": 1} | values)

    @classmethod
    def choices(cls, house_rules: HouseRules) -> Mapping[str, object]:
        return editor_choices(house_rules)

    @classmethod
    def values_for_size(cls, size: int) -> dict[str, str]:
        return {"template": "", "size": str(min(size, MAX_INCHES))}

    def shown_fields(self) -> dict[str, Any]:
        values = self.values | self.shown_rows()
        mind = values["mind"] if isinstance(values.get("mind"), dict) else {}
        if values.get("template"):
            values["size"] = None
            values["structure_level"] = None
            values["vermin_armor"] = None
            values["mind"] = mind | {"kind": FULL_MIND}
            return values
        if not _is_zero(values.get("size")):
            values["vermin_armor"] = None
        if not mind.get("kind"):
            values["mind"] = None
        return values


def _is_zero(size: object) -> bool:
    try:
        return WholeInches(0, 0).read(size) == 0
    except RefusedError:
        return False

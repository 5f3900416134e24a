"""The editor's form for a 2005 unit, from a template or from parts."""

from collections.abc import Mapping
from typing import Any, Self

from creations.rules.design_form import DesignForm
from creations.rules.items import CUSTOM, MAX_INCHES
from creations.rulesets.brikwars2005.catalogue import FULL_MIND
from creations.rulesets.brikwars2005.choices import editor_choices
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.parts import GEAR_FIELDS, SPECIALTY_FIELDS, WEAPON_FIELDS
from creations.values.faults import RefusedError
from creations.values.fields import WholeInches

_KINDS_BY_FIELD = {"gear": GEAR_FIELDS, "weapons": WEAPON_FIELDS, "specialties": SPECIALTY_FIELDS}


class Form2005(DesignForm):
    design_type = Design
    templates = "creations/rulesets/brikwars2005"
    new_rows = {
        "gear": {"count": 1, "cost": 1},
        "weapons": {"size": 1, "count": 1},
        "parts": {"kind": "surface"},
        "specialties": {"cost": 1},
        "adjustments": {"label": "Adjustment", "cost": 0},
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

    @classmethod
    def posted(cls, data: Mapping[str, Any]) -> Self:
        form = super().posted(data)
        gear = [_without_old_name(row) for row in form.rows("gear")]
        weapons = [_without_old_name(row) for row in form.rows("weapons")]
        return form.with_values(gear=gear, weapons=weapons)

    def shown_fields(self) -> dict[str, Any]:
        values = dict(self.values)
        for name in self.new_rows:
            values[name] = [_shown_in_row(name, row) for row in self.rows(name)]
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


def _without_old_name(row: dict[str, Any]) -> dict[str, Any]:
    """A Longsword that is changed to a bow is no longer called Longsword. See was.html."""
    fields = dict(row)
    old_kind, _, old_name = str(fields.pop("was", "")).partition(":")
    is_same_thing = fields.get("kind") in (old_kind, CUSTOM)
    if not is_same_thing and fields.get("name") == old_name:
        del fields["name"]
    return fields


def _shown_in_row(list_name: str, row: dict[str, Any]) -> dict[str, Any]:
    """Without the fields that the row's kind does not have."""
    kinds_by_field = _KINDS_BY_FIELD.get(list_name, {})
    return {
        field: value
        for field, value in row.items()
        if field not in kinds_by_field or row.get("kind") in kinds_by_field[field]
    }


def _is_zero(size: object) -> bool:
    try:
        return WholeInches(0, 0).read(size) == 0
    except RefusedError:
        return False

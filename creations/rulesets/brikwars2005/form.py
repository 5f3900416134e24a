"""The editor's form for a unit of the full game, from a template or from parts."""

from collections.abc import Mapping
from typing import Any, Self

from creations.rules.design_form import DesignForm
from creations.rulesets.brikwars2005.catalogue import FULL_MIND
from creations.rulesets.brikwars2005.choices import editor_choices
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.parts import GEAR_FIELDS, SPECIALTY_FIELDS, WEAPON_FIELDS
from creations.values.faults import RefusedError
from creations.values.fields import WholeInches

_FIELDS_BY_KIND = {"gear": GEAR_FIELDS, "weapons": WEAPON_FIELDS, "specialties": SPECIALTY_FIELDS}


class CreationForm(DesignForm):
    design_type = Design
    templates = "creations/rulesets/brikwars2005"
    new_rows = {
        "gear": {"count": 1, "cost": 1},
        "weapons": {"size": 1, "count": 1},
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
    def choices(cls, house: HouseRules) -> Mapping[str, object]:
        return editor_choices(house)

    def shown_fields(self) -> dict[str, Any]:
        values: dict[str, Any] = self.values | {name: self._shown(name) for name in self.new_rows}
        mind = values["mind"] if isinstance(values.get("mind"), dict) else {}
        if values.get("template"):
            parts = dict.fromkeys(("size", "structure_level", "vermin_armor"))
            return values | parts | {"mind": mind | {"kind": FULL_MIND}}
        if not _is_zero(values.get("size")):
            values["vermin_armor"] = None
        return values | {"mind": mind if mind.get("kind") else None}

    def _shown(self, name: str) -> list[dict[str, Any]]:
        kinds = _FIELDS_BY_KIND.get(name, {})
        return [
            {key: row[key] for key in row if key not in kinds or row.get("kind") in kinds[key]}
            for row in self.rows(name)
        ]


def _is_zero(size: object) -> bool:
    try:
        return WholeInches(0, 0).read(size) == 0
    except RefusedError:
        return False

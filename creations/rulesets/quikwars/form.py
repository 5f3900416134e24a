"""The short form for a QuikWars unit."""

from collections.abc import Mapping
from typing import Any, Self

from creations.rules.design_form import DesignForm
from creations.rulesets.quikwars.catalogue import CONSTRUCTION, GEAR, PROPULSION, TYPES
from creations.rulesets.quikwars.design import QuikDesign
from creations.rulesets.quikwars.options import NoHouseRules


class QuikForm(DesignForm):
    """Gear is a tick for each kind. `gear.before` keeps the order and doubles that a file had."""

    design_type = QuikDesign
    templates = "creations/rulesets/quikwars"
    new_rows = {"siege_weapons": {"crew": 1}}

    @classmethod
    def blank(cls, from_parts: bool) -> Self:
        return cls({"type": CONSTRUCTION if from_parts else "minifig"})

    @classmethod
    def of(cls, design: QuikDesign) -> Self:
        gear = dict.fromkeys(design.gear, "true") | {"before": " ".join(design.gear)}
        return cls(design.as_json() | {"gear": gear})

    @classmethod
    def choices(cls, house_rules: NoHouseRules) -> Mapping[str, object]:
        return {"types": TYPES, "gear": GEAR, "propulsion": PROPULSION}

    def shown_fields(self) -> dict[str, Any]:
        values = dict(self.values)
        unit_type = TYPES.get(str(values.get("type")))
        values["gear"] = self._ticked_gear() if unit_type and unit_type.takes_gear else None
        if values.get("type") == CONSTRUCTION:
            values["siege_weapons"] = self.rows("siege_weapons")
        else:
            values["propulsion"] = None
            values["siege_weapons"] = None
        return values

    def _ticked_gear(self) -> list[str]:
        fields = self.values.get("gear")
        if not isinstance(fields, dict):
            return []
        ticked = [kind for kind in GEAR if kind in fields]
        before = str(fields.get("before", "")).split()
        kept = [kind for kind in before if kind in ticked]
        added = [kind for kind in ticked if kind not in kept]
        return kept + added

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
    def choices(cls, house: NoHouseRules) -> Mapping[str, object]:
        return {"types": TYPES, "gear": GEAR, "propulsion": PROPULSION}

    def shown_fields(self) -> dict[str, Any]:
        kind = TYPES.get(str(self.values.get("type")))
        gear = self._ticked_gear() if kind and kind.takes_gear else None
        if self.values.get("type") == CONSTRUCTION:
            return self.values | {"gear": None, "siege_weapons": self.rows("siege_weapons")}
        return self.values | {"gear": gear, "propulsion": None, "siege_weapons": None}

    def _ticked_gear(self) -> list[str]:
        ticks = self.values["gear"] if isinstance(self.values.get("gear"), dict) else {}
        kept = [
            kind for kind in str(ticks.get("before", "")).split() if kind in GEAR and kind in ticks
        ]
        return kept + [kind for kind in GEAR if kind in ticks and kind not in kept]

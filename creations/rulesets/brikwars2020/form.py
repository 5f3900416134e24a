"""The editor's form for a 2020 unit: a template, or a Creation."""

from collections.abc import Mapping
from typing import Any, Self

from creations.rules.item_form import ItemForm
from creations.rules.items import MAX_INCHES
from creations.rulesets.brikwars2020.choices import STEPPERS, editor_choices
from creations.rulesets.brikwars2020.creation_rules import IMPAIRMENTS
from creations.rulesets.brikwars2020.design import CREATION_FIELDS, Design2020
from creations.rulesets.brikwars2020.guidance import Guidance, guidance_for
from creations.rulesets.brikwars2020.house_rules import HouseRules2020
from creations.rulesets.brikwars2020.parts import GEAR_FIELDS, SPECIALTY_FIELDS, WEAPON_FIELDS
from creations.values.form_data import validated

_CREATION_TO_START_FROM = {"size": 3, "propulsion": "ground"}


class Form2020(ItemForm):
    """Impairments are a tick for each, where a design has a list."""

    design_type = Design2020
    templates = "creations/rulesets/brikwars2020"
    guidance_template = f"{templates}/guidance.html"
    new_rows = {
        "gear": {"count": 1},
        "weapons": {"size": 1, "count": 1},
        "specialties": {},
        "adjustments": {"label": "Adjustment", "cost": 0},
    }
    kinds_by_field = {
        "gear": GEAR_FIELDS,
        "weapons": WEAPON_FIELDS,
        "specialties": SPECIALTY_FIELDS,
    }
    steppers = STEPPERS
    words_for_fields = {
        "overrides": "your own",
        "skill": "Action",
        "minds": "Extra Action",
        "extra_value": "Dearer",
    }

    @classmethod
    def blank(cls, from_parts: bool) -> Self:
        return cls(_CREATION_TO_START_FROM | {"template": "" if from_parts else "minifig"})

    @classmethod
    def of(cls, design: Design2020) -> Self:
        values = _CREATION_TO_START_FROM | design.as_json()
        values["size"] = design.built_size
        values["impairments"] = dict.fromkeys(design.impairments, "true")
        # As text, since a Move of 0 is a value of the player's own too, and opens their fold.
        values["overrides"] = {name: str(own) for name, own in design.overrides.as_json().items()}
        return cls(values)

    @classmethod
    def choices(cls, house_rules: HouseRules2020) -> Mapping[str, object]:
        return editor_choices(house_rules)

    @classmethod
    def values_for_size(cls, size: int) -> dict[str, str]:
        return {"template": "", "size": str(max(1, min(size, MAX_INCHES)))}

    def shown_fields(self) -> dict[str, Any]:
        values = self.values | self.shown_rows()
        if values.get("template"):
            return values | dict.fromkeys(CREATION_FIELDS)
        return values | {"impairments": self._ticked_impairments()}

    def guidance(self, house_rules: HouseRules2020) -> Guidance:
        return guidance_for(self._as_a_creation(), house_rules)

    def _ticked_impairments(self) -> list[str]:
        ticks = self.values.get("impairments")
        if not isinstance(ticks, dict):
            return []
        return [key for key in IMPAIRMENTS if key in ticks]

    def _as_a_creation(self) -> Design2020 | None:
        """What the steppers are about, even while a template hides them.

        A slip elsewhere in the form is left out, so that it does not stop them.
        """
        form = self.with_some_name().with_values(template="")
        wrong = {place[0] for place in form.errors if place}
        if wrong & set(CREATION_FIELDS):
            return None
        sound = {name: value for name, value in form.shown_fields().items() if name not in wrong}
        design, _ = validated(Design2020, sound)
        return design

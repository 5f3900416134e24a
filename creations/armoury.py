"""Ready designs to start from. They are data, in armoury.json."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.utils.text import slugify

from creations.rules.design import Design


@dataclass(frozen=True)
class ReadyDesign:
    group: str
    design: Design


@cache
def armoury() -> dict[str, ReadyDesign]:
    groups = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return {
        slugify(design["name"]): ReadyDesign(group, Design.model_validate(design))
        for group, designs in groups.items()
        for design in designs
    }

"""Ready designs to start from: one JSON file for each ruleset."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.utils.text import slugify

from creations.rules.base_design import BaseDesign
from creations.rulesets import DEFAULT_RULESET, RULESETS

_FOLDERS = {"2005": "brikwars2005", "quikwars": "quikwars"}


@dataclass(frozen=True)
class ReadyDesign:
    group: str
    design: BaseDesign


@cache
def armoury(ruleset: str = DEFAULT_RULESET) -> dict[str, ReadyDesign]:
    groups = json.loads(
        (Path(__file__).parent / "rulesets" / _FOLDERS[ruleset] / "armoury.json").read_bytes()
    )
    read = RULESETS[ruleset].design_type.model_validate
    return {
        slugify(design["name"]): ReadyDesign(group, read(design))
        for group, designs in groups.items()
        for design in designs
    }

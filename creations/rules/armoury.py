"""Reads a game's armoury: its ready designs, in groups."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from creations.rules.base_design import BaseDesign


@dataclass(frozen=True)
class ReadyDesign:
    group: str
    design: BaseDesign


def read_armoury(file: Path, design_type: type[BaseDesign]) -> dict[str, ReadyDesign]:
    """The file has a list of designs under the title of each group."""
    armoury = {}
    for group, designs in json.loads(file.read_bytes()).items():
        for written in designs:
            design = design_type.model_validate(written)
            armoury[_key_for(design.name)] = ReadyDesign(group, design)
    return armoury


def _key_for(name: str) -> str:
    """The key of "King’s guard" is kings-guard."""
    without_apostrophes = re.sub("['’]", "", name.lower())
    return "-".join(re.findall(r"\w+", without_apostrophes))

"""Reads a game's armoury: its ready designs, in groups and with their themes."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from creations.rules.base_design import BaseDesign


@dataclass(frozen=True)
class ReadyDesign:
    group: str
    design: BaseDesign
    themes: tuple[str, ...] = ()  # The kinds of collection that it suits, such as Castle or Space.


def read_armoury(file: Path, design_type: type[BaseDesign]) -> dict[str, ReadyDesign]:
    """The file has a list of designs under the title of each group. Each may have `themes`."""
    armoury = {}
    for group, designs in json.loads(file.read_bytes()).items():
        for written in designs:
            themes = tuple(written.pop("themes", ()))
            design = design_type.model_validate(written)
            armoury[_key_for(design.name)] = ReadyDesign(group, design, themes)
    return armoury


def themes_in(armoury: Mapping[str, ReadyDesign]) -> list[str]:
    return sorted({theme for ready in armoury.values() for theme in ready.themes})


def _key_for(name: str) -> str:
    """The key of "King’s guard" is kings-guard."""
    without_apostrophes = re.sub("['’]", "", name.lower())
    return "-".join(re.findall(r"\w+", without_apostrophes))

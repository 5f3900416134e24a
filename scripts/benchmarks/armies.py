"""Armies to measure with."""

import io
import json
import random
from itertools import cycle, islice
from typing import Any

from PIL import Image, ImageFilter

from armies.files.army_file import ArmyFile, read_army
from creations.rules.appearance import data_url
from creations.rules.base_design import BaseDesign
from creations.rulesets import RULESETS
from scripts.harness.caller import Caller

# These never change, so that one release's times can be compared with another's.
_ARMOURY_KEYS = (
    "sword-guard",
    "halberdier",
    "grenadier",
    "ace-pilot",
    "knight-champion",
    "wizard",
    "pony",
    "dragon",
    "giant-rat",
    "scout-buggy",
    "catapult",
    "longboat",
)


def _photo(seed: int) -> str:
    """Blurred noise, which makes a JPEG about as large as a real photo does."""
    noise = Image.frombytes("RGB", (400, 300), random.Random(seed).randbytes(360_000))
    photo = noise.resize((1200, 900)).filter(ImageFilter.GaussianBlur(2))
    file = io.BytesIO()
    photo.save(file, "JPEG")
    return data_url(file.getvalue())


def distinct_units(count: int, with_photos: bool = False) -> ArmyFile:
    """Two-sided, each with its own name. The same twelve come round, so sizes compare fairly."""
    twelve = [RULESETS["2005"].armoury[key].design for key in _ARMOURY_KEYS]
    return _army_of(list(islice(cycle(twelve), count)), with_photos)


def whole_armoury() -> ArmyFile:
    """No design comes twice, so its cards have less in common than those of `distinct_units`."""
    ready_designs = RULESETS["2005"].armoury.values()
    return _army_of([ready.design for ready in ready_designs], with_photos=False)


def _army_of(designs: list[BaseDesign], with_photos: bool) -> ArmyFile:
    entries = []
    for number, design in enumerate(designs):
        fields = design.as_json()
        fields["name"] = f"{design.name} {number}"
        fields["two_sided"] = True
        fields["photo"] = _photo(number) if with_photos else None
        entries.append({"design": fields})
    army = {"format": "brikwars-army", "version": 1, "name": "Benchmark", "entries": entries}
    return read_army(json.dumps(army).encode())


def import_army(caller: Caller, army: dict[str, Any]) -> str:
    """Stores an army's JSON in the caller's library, and returns the army's address."""
    return caller.post("/import/", {"army": json.dumps(army)}).headers["Location"]

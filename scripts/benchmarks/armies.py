"""Armies to measure with."""

import io
import json
import random
from itertools import cycle, islice
from typing import Any

from PIL import Image, ImageFilter

from armies.files.army_file import ArmyFile, read_army
from creations.rules.appearance import data_url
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
    twelve = [RULESETS["2005"].armoury[key] for key in _ARMOURY_KEYS]
    entries = []
    for number, ready in enumerate(islice(cycle(twelve), count)):
        design = ready.design.as_json()
        design["name"] = f"{ready.design.name} {number}"
        design["two_sided"] = True
        design["photo"] = _photo(number) if with_photos else None
        entries.append({"design": design})
    army = {"format": "brikwars-army", "version": 1, "name": "Benchmark", "entries": entries}
    return read_army(json.dumps(army).encode())


def import_army(caller: Caller, army: dict[str, Any]) -> str:
    """Stores an army's JSON in the caller's library, and returns the army's address."""
    return caller.post("/import/", {"army": json.dumps(army)}).headers["Location"]

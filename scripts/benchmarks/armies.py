"""Armies to measure with."""

import io
import json
import random
from itertools import cycle, islice

from PIL import Image, ImageFilter

from armies.files.army_file import ArmyFile, read_army
from creations.rules.appearance import data_url
from creations.rulesets import RULESETS


def _photo(seed: int) -> str:
    """Blurred noise, which makes a JPEG about as large as a real photo does."""
    noise = Image.frombytes("RGB", (400, 300), random.Random(seed).randbytes(360_000))
    noise.resize((1200, 900)).filter(ImageFilter.GaussianBlur(2)).save(file := io.BytesIO(), "JPEG")
    return data_url(file.getvalue())


def distinct_units(count: int, with_photos: bool = False) -> ArmyFile:
    """Two-sided, each with its own name. The same twelve come round, so sizes compare fairly."""
    twelve = list(RULESETS["2005"].armoury.values())[1::3][:12]
    designs = [
        ready.design.as_json() | {"name": f"{ready.design.name} {n}", "two_sided": True}
        for n, ready in enumerate(islice(cycle(twelve), count))
    ]
    entries = [
        {"design": d | {"photo": _photo(n) if with_photos else None}} for n, d in enumerate(designs)
    ]
    army = {"format": "brikwars-army", "version": 1, "name": "Benchmark", "entries": entries}
    return read_army(json.dumps(army).encode())

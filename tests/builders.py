"""Short ways to write designs and armies."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from armies.files.army_file import read_army
from armies.rules.pricing import price_army
from armies.rules.report import price_report

EXAMPLES = Path(__file__).parent / "examples"
AWKWARD_NAMES = ['A/B? #1 & 50%: "x"', "<i>oops", "{{7*7}}", "=1+1", "Владимир Łódź ½ → 🐉"]


def minifig(*gear, **fields):
    """Each item of gear is its kind, or all its fields."""
    items = [{"kind": item} if isinstance(item, str) else item for item in gear]
    return {"name": "Trooper", "template": "minifig", "gear": items, **fields}


def hero(*gear, **fields):
    return minifig(*gear, **{"name": "Hero", "template": "hero", **fields})


def built(size, level=0, **fields):
    """A design made from parts, of that Size and Structure Level."""
    return {"name": "Machine", "size": size, "structure_level": level, **fields}


def weapon(kind, size, **fields):
    return {"kind": kind, "size": size, **fields}


def part(name, kind):
    return {"name": name, "kind": kind}


def army_file(*entries, **fields):
    """Each entry may be a bare design."""
    entries = [entry if "design" in entry else {"design": entry} for entry in entries]
    header = {"format": "brikwars-army", "version": 1, "name": "Test army"}
    return json.dumps({**header, "entries": entries, **fields}).encode()


def army(*entries, **fields):
    return read_army(army_file(*entries, **fields)).army


def priced(*entries, **fields):
    return price_army(army(*entries, **fields))


def report(*entries, **fields):
    return price_report(priced(*entries, **fields))


def unit(design, **house_rules):
    """The report's entry for a design alone in an army."""
    return report(design, house_rules=house_rules)["entries"][0]


def example(name):
    return read_army((EXAMPLES / f"{name}.json").read_bytes()).army


def example_names():
    """The examples that have their expected prices beside them."""
    paths = EXAMPLES.glob("*.expected.json")
    return sorted(path.name.removesuffix(".expected.json") for path in paths)


class Limit(NamedTuple):
    """A limit of the army file."""

    most: int
    far_over: int
    file_with: Callable[[int], bytes]


LIMITS = [
    Limit(300, 100_000, lambda n: army_file(*[minifig()] * n)),
    Limit(999, 10**30, lambda n: army_file({"design": minifig(), "count": n})),
    Limit(50, 500_000, lambda n: army_file(minifig(*["shield"] * n))),
    Limit(50, 100_000, lambda n: army_file(built(1, parts=[part("Wing", "surface")] * n))),
    Limit(99, 10**30, lambda n: army_file(minifig({"kind": "shield", "count": n}))),
    Limit(20, 10**30, lambda n: army_file(minifig(mind={"multitasking": n}))),
    Limit(200, 10**30, lambda n: army_file(built(n))),
    Limit(20, 10**30, lambda n: army_file(built(1, weapons=[weapon("gun", n)]))),
    Limit(200, 10**30, lambda n: army_file(built(1, move={"flight": n}))),
    Limit(100, 10**30, lambda n: army_file(built(0, vermin_armor=n))),
    Limit(
        1_000_000, 10**30, lambda n: army_file(minifig(adjustments=[{"label": "x", "cost": -n}]))
    ),
    Limit(80, 40_000_000, lambda n: army_file(name="x" * n)),
    Limit(4000, 40_000_000, lambda n: army_file(notes="x" * n)),
    Limit(500, 10**11, lambda n: army_file(minifig(overrides={"armor": f"{n}d6"}))),
    Limit(50, 300, lambda n: army_file().ljust(n * 1024 * 1024)),
]

"""Short ways to write designs and armies."""

import json
from pathlib import Path

from armies.files.army_file import read_army
from armies.rules.pricing import price_army
from armies.rules.report import price_report

EXAMPLES = Path(__file__).parent / "examples"
AWKWARD_NAMES = ['A/B? #1 & 50%: "x"', "<i>oops", "{{7*7}}", "=1+1", "Владимир Łódź ½ → 🐉"]


def minifig(*gear, **fields):
    items = [{"kind": item} if isinstance(item, str) else item for item in gear]
    return {"name": "Trooper", "template": "minifig", "gear": items, **fields}


def hero(*gear, **fields):
    return minifig(*gear, **{"name": "Hero", "template": "hero", **fields})


def built(size, level=0, **fields):
    return {"name": "Machine", "size": size, "structure_level": level, **fields}


def weapon(kind, size, **fields):
    return {"kind": kind, "size": size, **fields}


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
    return sorted(path.name.split(".")[0] for path in EXAMPLES.glob("*.expected.json"))


# Each limit of the army file, a value far over it, and how to make a file with a value.
LIMITS = [
    (300, 100_000, lambda n: army_file(*[minifig()] * n)),
    (999, 10**30, lambda n: army_file({"design": minifig(), "count": n})),
    (50, 500_000, lambda n: army_file(minifig(*["shield"] * n))),
    (99, 10**30, lambda n: army_file(minifig({"kind": "shield", "count": n}))),
    (20, 10**30, lambda n: army_file(minifig(mind={"multitasking": n}))),
    (200, 10**30, lambda n: army_file(built(n))),
    (20, 10**30, lambda n: army_file(built(1, weapons=[weapon("gun", n)]))),
    (200, 10**30, lambda n: army_file(built(1, move={"flight": n}))),
    (100, 10**30, lambda n: army_file(built(0, vermin_armor=n))),
    (1_000_000, 10**30, lambda n: army_file(minifig(adjustments=[{"label": "x", "cost": -n}]))),
    (80, 40_000_000, lambda n: army_file(name="x" * n)),
    (4000, 40_000_000, lambda n: army_file(notes="x" * n)),
    (500, 10**11, lambda n: army_file(minifig(overrides={"armor": f"{n}d6"}))),
    (50, 300, lambda n: army_file().ljust(n * 1024 * 1024)),
]

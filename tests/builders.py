"""Short ways to write designs and armies."""

import json
from pathlib import Path

from armies.rules.army_file import read_army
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

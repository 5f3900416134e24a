"""Short ways to write and price 2020 designs."""

from tests.builders import report


def stock(template="minifig", *gear, **fields):
    """Each item of gear is its kind, or all its fields."""
    items = [{"kind": item} if isinstance(item, str) else item for item in gear]
    return {"name": "Trooper", "template": template, "gear": items, **fields}


def creation(size, enhancements=None, **fields):
    return {"name": "Machine", "size": size, "enhancements": enhancements, **fields}


def report_2020(*entries, **fields):
    return report(*entries, ruleset="2020", **fields)


def unit_2020(design, **house_rules):
    """The report's entry for a design alone in an army."""
    return report_2020(design, house_rules=house_rules)["entries"][0]

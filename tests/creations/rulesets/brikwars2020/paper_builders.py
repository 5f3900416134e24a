"""Armies of the 2020 edition, for the tests of what it prints."""

from armies.rules.deck import deck_of
from creations.rulesets import RULESETS
from tests.builders import priced

GAME = RULESETS["2020"]
EVERY_DIE = {"d4": 2, "d6": 1, "d8": 1, "d10": 1, "d12": 3}
TANK = {
    "name": "Tank",
    "size": 4,
    "enhancements": {"armor": 3, "move": 1},
    "weapons": [{"kind": "gun", "size": 3}],
}


def stock(template, *gear, **fields):
    return {"name": template, "template": template, "gear": [{"kind": k} for k in gear]} | fields


def army_of(*entries):
    return priced(*entries, ruleset="2020")


def card_of(design):
    return deck_of(army_of(design))[0]


def whole_armoury():
    return army_of(*(ready.design.as_json() for ready in GAME.armoury.values()))

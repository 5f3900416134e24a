"""Lines above or below the table that are about the whole army, such as `Budget: 150`."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass

from armies.files.spreadsheets.cell_text import unguarded
from armies.files.spreadsheets.worksheet import Line
from armies.rules.heading import Heading
from creations.rules.ruleset import Ruleset
from creations.rulesets import RULESETS
from creations.values.fields import squashed
from creations.values.points import as_number

_FIELDS = {
    "army": "name",
    "armyname": "name",
    "game": "ruleset",
    "ruleset": "ruleset",
    "budget": "budget",
    "pointslimit": "budget",
    "pointlimit": "budget",
    "houserules": "house_rules",
}


@dataclass(frozen=True)
class Label:
    field: str  # Of the army.
    value: str


def labels_of(heading: Heading) -> list[str]:
    labels = [f"Army: {heading.name}", f"Game: {heading.ruleset}"]
    if heading.budget is not None:
        labels.append(f"Budget: {as_number(heading.budget)}")
    house_rules = heading.house_rules.as_json()
    if house_rules:
        labels.append(f"House rules: {json.dumps(house_rules, ensure_ascii=False)}")
    return labels


def label_in(line: Line) -> Label | None:
    """It is one cell with a colon, or two cells. "Army" beside a number is a unit and its count."""
    match [unguarded(text) for text in line.filled.values()]:
        case [whole]:
            word, _, value = whole.partition(":")
        case [word, value] if squashed(word) != "army" or not re.match(r"\d", value):
            pass
        case _:
            return None
    field = _FIELDS.get(squashed(word))
    return Label(field, value.strip()) if field and value.strip() else None


def labelled_game(lines: Iterable[Line]) -> Ruleset | None:
    for line in lines:
        label = label_in(line)
        if label and label.field == "ruleset":
            for game in RULESETS.values():
                if squashed(label.value) in _names_of(game):
                    return game
    return None


def _names_of(game: Ruleset) -> set[str]:
    """A title without its edition's year names each of the editions, so the first one is taken."""
    return {squashed(name) for name in (game.key, game.title, game.title.removesuffix(game.key))}

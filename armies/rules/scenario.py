"""What a battle is fought for: its set-up, its Objective (1.1), its length and what scores."""

import json
from functools import cache
from pathlib import Path
from typing import Annotated

from creations.values.document import Document
from creations.values.fields import Name, Text, Whole, at_most, listed
from creations.values.measures import PLAIN

MAX_ROUNDS = 99
MAX_DEEDS = 6
MAX_DEED_POINTS = 99


class Deed(Document):
    """Something that scores for a side. The players judge it, and tap it on the tracker."""

    text: Name
    points: Annotated[int, Whole(1, MAX_DEED_POINTS, PLAIN)] = 1


class Scenario(Document):
    """Nights and battles store it whole, so rewording one of ours changes no game under way."""

    name: Name
    setup: Text = ""
    objective: Text = ""
    round_limit: Annotated[int, Whole(1, MAX_ROUNDS, PLAIN)] | None = None
    deeds: Annotated[tuple[Deed, ...], at_most(MAX_DEEDS)] = listed(MAX_DEEDS)


@cache
def our_scenarios() -> dict[str, Scenario]:
    """By their keys. They name no die or stat, so each suits every game."""
    written = json.loads(Path(__file__).with_name("scenarios.json").read_bytes())
    return {key: Scenario.model_validate(fields) for key, fields in written.items()}

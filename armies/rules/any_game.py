"""Describes, in the JSON Schema, a field whose type depends on the army's game."""

from collections.abc import Callable
from typing import Any

from creations.rules.ruleset import Ruleset
from creations.rulesets import RULESETS


def any_game(type_in: Callable[[Ruleset], type]) -> Any:
    """The union of one type from each game."""
    first, *others = [type_in(game) for game in RULESETS.values()]
    union: Any = first
    for other in others:
        union = union | other
    return union

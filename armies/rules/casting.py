"""Shares the figures out within an army, so that its cards can be told apart."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from creations.rules.base_design import BaseDesign
from creations.rules.figures import stand_ins_for
from creations.rules.ruleset import Ruleset

Cast = Mapping[BaseDesign, str]  # The figure of each design.

# What the name of a variant adds: "with Shield", "(copy)", "2", "Mk II".
_VARIANT_ENDING = re.compile(r" (with|without) .*| ?\(.*|( mk\.?| mark)? (#?\d+|[ivx]+)$")


def cast_of(game: Ruleset, oldest_first: Iterable[BaseDesign]) -> Cast:
    """Each design takes the least used figure that suits it, or else that of its relative.

    It looks only at those before it, so a newcomer changes nobody's figure.
    """
    cast: dict[BaseDesign, str] = {}
    uses: Counter[str] = Counter()
    family_figures: dict[str, str] = {}
    for design in dict.fromkeys(oldest_first):
        if design.photo:
            continue
        choices = _choices(game, design)
        family = _VARIANT_ENDING.sub("", design.name.casefold())
        if family_figures.get(family) in choices:
            figure = family_figures[family]
        else:
            figure = min(choices, key=lambda choice: uses[choice])
            uses[figure] += 1
        cast[design] = figure
        family_figures.setdefault(family, figure)
    return cast


@lru_cache(maxsize=2048)
def _choices(game: Ruleset, design: BaseDesign) -> tuple[str, ...]:
    """The best first. It is cached, since the editor casts a whole army at every key press."""
    if design.figure:
        return (design.figure,)
    best = game.picture(design).figure
    return (best, *stand_ins_for(best, design.name))

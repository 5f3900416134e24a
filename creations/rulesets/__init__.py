"""The registry of games. No other module imports one of them."""

from typing import Annotated, Any

from cards.pictures import Picture
from creations.rules.base_design import BaseDesign
from creations.rules.ruleset import Ruleset
from creations.rulesets.brikwars2005.ruleset import BrikWars2005
from creations.rulesets.brikwars2020.ruleset import BrikWars2020
from creations.rulesets.quikwars.ruleset import QuikWars
from creations.values.fields import KeyWord, Reader

_GAMES: tuple[Ruleset, ...] = (BrikWars2005(), BrikWars2020(), QuikWars())
RULESETS = {game.key: game for game in _GAMES}
DEFAULT_RULESET = BrikWars2005.key  # That of a file which names none.


class _RegisteredKey(Reader):
    """Looks at the registry each time, so that a test can add a game to it."""

    def read(self, value: object) -> str:
        return KeyWord(RULESETS).read(value)

    def json_schema(self) -> dict[str, Any]:
        return KeyWord(RULESETS).json_schema()


RulesetKey = Annotated[str, _RegisteredKey()]


def picture_of(design: BaseDesign) -> Picture:
    [game] = [game for game in RULESETS.values() if isinstance(design, game.design_type)]
    return game.picture(design)


def why_they_do_not_mix(unit: Ruleset, army: Ruleset) -> str:
    return (
        f"is a {unit.title} unit, and this is a {army.title} army. They have different rules "
        "and stats, so they do not mix."
    )

"""Who is at the table, and how the board tells them apart."""

from dataclasses import dataclass
from string import ascii_uppercase

from armies.battle.field.state import Battlefield
from armies.models import Battle


@dataclass(frozen=True)
class Player:
    army: int
    side: int
    name: str  # Empty if none was given.
    army_name: str
    color: str
    short_name: str  # For a tab or a button.

    @property
    def letter(self) -> str:
        """Its mark. Two armies may share a colour and a name, and numbers are for sides."""
        return ascii_uppercase[self.army]


def players_of(field: Battlefield, battle: Battle) -> list[Player]:
    names = dict(enumerate(battle.players))
    return [
        Player(
            army=army,
            side=field.sides[army],
            name=names.get(army, ""),
            army_name=priced.army.name if names.get(army) else field.name_of(army),
            color=priced.army.color,
            short_name=names.get(army) or field.name_of(army),
        )
        for army, priced in enumerate(field.armies)
    ]

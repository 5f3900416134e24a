"""What the battle tracker needs from a game: a model's state, its actions and its facts.

Both classes work as they are. They track who stands, and what one-use ammunition is left. A game
with more to track subclasses them. Turns and captures are the same in every game.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, Literal

from typing_extensions import TypeVar

from cards.card import Card
from creations.rules.force import PricedEntry
from creations.rules.unit import Stat

FALL = "fall"
REVIVE = "revive"

# A method that takes a tap's value, changes its model, and tells the log what the model did.
Action = Callable[[Any, int], str]


@dataclass(frozen=True)
class Button:
    """An action, as the board offers it."""

    label: str
    action: str
    value: int = 0
    style: Literal["", "hurt", "heal", "quiet"] = ""


@dataclass
class TrackedModel:
    """One model on the table. A game adds fields with defaults, whose values are immutable."""

    army: int  # The one that brought it, by its place in the order of turns.
    entry: PricedEntry
    number: int  # Among the models of its entry, from 0.
    holder: int  # The army that it fights for now.
    fallen: bool = False
    spent: Counter[int] = field(default_factory=Counter)  # By the attack's index in its table.

    @property
    def is_standing(self) -> bool:
        return not self.fallen

    @property
    def is_fighting(self) -> bool:
        """Whether it adds to its holder's strength."""
        return self.is_standing and self.entry.counted

    @property
    def is_one_of_many(self) -> bool:
        """Nothing but standing or fallen tells it from its fellows, so they share a row."""
        return not any(attack.one_use for attack in self.entry.unit.attacks)

    def current_stats(self) -> list[Stat]:
        """Its stats, as the battle has left them."""
        return self.entry.unit.stats.labelled

    def facts(self) -> list[str]:
        """What the battle has done to it, for the board to say while it stands."""
        return []

    def pips(self) -> list[bool]:
        """For a model that takes several hits: one for each, and True while it is left."""
        return []

    def hit_button(self) -> Button:
        """The one button on its row, for an attack that has beaten it."""
        return Button("Casualty", FALL, style="hurt")

    def buttons(self, advanced: bool) -> list[Button]:
        """Those behind "More" while it stands. `advanced` is the battle's option."""
        buttons = []
        for index, attack in enumerate(self.entry.unit.attacks):
            left = attack.count - self.spent[index]
            if attack.one_use and left > 0:
                buttons.append(Button(f"Spend {attack.name} ({left})", "spend", index + 1))
            if self.spent[index]:
                buttons.append(Button(f"Restock {attack.name}", "spend", -(index + 1), "heal"))
        return buttons

    def start_turn(self) -> None:
        """Its holder's turn begins."""

    def act(self, action: str, value: int) -> str:
        """Plays one action, and tells what the model did. Empty if nothing changed."""
        if action not in self.actions:
            return ""
        before = replace(self, spent=self.spent.copy())
        words = self.actions[action](self, value)
        return "" if self == before else words

    def fall(self, _value: int) -> str:
        self.fallen = True
        return "fell"

    def revive(self, _value: int) -> str:
        self.fallen = False
        return "is back"

    def spend(self, place: int) -> str:
        """`place` is that of an attack in its table, from 1. Its negative restocks the attack."""
        attacks = self.entry.unit.attacks
        index = abs(place) - 1
        if not 0 <= index < len(attacks):
            return ""
        attack = attacks[index]
        if place < 0:
            self.spent[index] = max(0, self.spent[index] - 1)
            return f"restocked one {attack.name}"
        self.spent[index] = min(attack.count, self.spent[index] + 1)
        return f"spent one {attack.name}"

    # Stored battles hold these names, so an action never changes its name or its meaning.
    # A name is lower-case letters and hyphens, 19 at most.
    # These are plain functions, so a subclass that overrides one must list it again.
    actions: ClassVar[dict[str, Action]] = {FALL: fall, REVIVE: revive, "spend": spend}


M = TypeVar("M", bound=TrackedModel, default=Any)


class Tracker(Generic[M]):
    """The rules of a battle that are about more than one model."""

    model_type: ClassVar[type[TrackedModel]] = TrackedModel
    advanced_option = ""  # The label of a box to tick when a battle starts, if the game has one.

    def apply_army_rules(self, held: Sequence[M]) -> None:
        """Notes on each model of an army what the others do to it, once all taps are played."""

    def army_facts(self, held: Sequence[M]) -> list[str]:
        """What the board says under an army's name."""
        return []

    def squad_facts(self, on_foot: Sequence[M]) -> list[str]:
        """What the board says of a Squad, given its survivors that are not aboard a fellow."""
        return []

    def current_entry(self, model: M) -> PricedEntry:
        """Its entry as the battle has changed it, for the odds on its card."""
        return model.entry

    def amend_card(self, card: Card, model: M) -> Card:
        """Its frozen card, with only those words replaced that the battle has made untrue."""
        return card

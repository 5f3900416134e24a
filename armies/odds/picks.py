"""Units from the player's armies, as the figures that they fill into a calculator."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from armies.storage.armies import StoredArmy
from creations.rules.question import Calculator, Figures, Offers, QuestionForm


@dataclass(frozen=True)
class Pick:
    key: str  # In the address: the entry's row, and which of its offers.
    ruleset: str
    label: str
    figures: Figures


@dataclass(frozen=True)
class ArmyPicks:
    label: str
    picks: list[Pick]


@dataclass
class PickList:
    """The list to choose one side from."""

    name: str  # Of its field in the form.
    armies: list[ArmyPicks] = field(default_factory=list)

    def add(self, stored: StoredArmy, offers: Offers) -> None:
        game = stored.army.game
        picks = []
        for row, entry in zip(stored.fielded_rows, stored.priced.entries, strict=True):
            for number, offer in enumerate(offers(stored.priced.force, entry)):
                picks.append(Pick(f"{row.pk}-{number}", game.key, offer.label, offer.figures))
        if picks:
            self.armies.append(ArmyPicks(f"{stored.army.name} ({game.title})", picks))

    def find(self, typed: Figures) -> Pick | None:
        """The one that the form has chosen, if it is still there."""
        for army in self.armies:
            for pick in army.picks:
                if pick.key == typed.get(self.name):
                    return pick
        return None


def pick_lists(
    armies: Iterable[StoredArmy], calculators: Mapping[str, Calculator]
) -> tuple[PickList, PickList]:
    """The attackers and the targets, from the armies of the games that have a calculator."""
    attackers = PickList("attacker")
    targets = PickList("target")
    for stored in armies:
        calculator = calculators.get(stored.army.ruleset)
        if calculator:
            attackers.add(stored, calculator.attackers)
            targets.add(stored, calculator.targets)
    return attackers, targets


def filled_in(form: QuestionForm, typed: Figures, picks: Iterable[Pick]) -> Figures:
    """The picks' figures, except where the player has typed in a field that stays open."""
    figures: dict[str, Any] = dict(typed)
    for pick in picks:
        figures.update(pick.figures)
    for name, form_field in form.fields.items():
        if typed.get(name) and not form_field.replaced_by_pick:
            figures[name] = typed[name]
    return figures

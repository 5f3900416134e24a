"""Units of the armies on offer, as the figures that they fill into a calculator."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from armies.odds.on_offer import OnOffer
from armies.rules.pricing import PricedArmy
from creations.rules.question import Calculator, Figures, Offers, QuestionForm


@dataclass(frozen=True)
class Pick:
    key: str  # In the address: its entry's key, and which of its offers.
    ruleset: str
    label: str
    figures: Figures


@dataclass(frozen=True)
class ArmyPicks:
    label: str
    picks: list[Pick]


@dataclass(frozen=True)
class _OfferedArmy:
    label: str
    priced: PricedArmy
    entry_keys: Sequence[str]


@dataclass
class PickList:
    """The list to choose one side from."""

    name: str  # Of its field in the form.
    armies: list[ArmyPicks] = field(default_factory=list)

    def add(self, army: _OfferedArmy, offers: Offers) -> None:
        ruleset = army.priced.army.ruleset
        picks = []
        for key, entry in zip(army.entry_keys, army.priced.entries, strict=True):
            for number, offer in enumerate(offers(army.priced.force, entry)):
                picks.append(Pick(f"{key}-{number}", ruleset, offer.label, offer.figures))
        if picks:
            self.armies.append(ArmyPicks(army.label, picks))

    def find(self, typed: Figures) -> Pick | None:
        """The one that the form has chosen, if it is still there."""
        for army in self.armies:
            for pick in army.picks:
                if pick.key == typed.get(self.name):
                    return pick
        return None

    def has_lost_its_pick(self, typed: Figures) -> bool:
        """Whether the form names a unit that is not on offer, as someone else's address does."""
        return bool(typed.get(self.name)) and self.find(typed) is None


def pick_lists(armies: OnOffer, calculators: Mapping[str, Calculator]) -> tuple[PickList, PickList]:
    """The attackers and the targets, from the armies of the games that have a calculator."""
    attackers = PickList("attacker")
    targets = PickList("target")
    for army in _offered_armies(armies):
        calculator = calculators.get(army.priced.army.ruleset)
        if calculator:
            attackers.add(army, calculator.attackers)
            targets.add(army, calculator.targets)
    return attackers, targets


def _offered_armies(armies: OnOffer) -> list[_OfferedArmy]:
    offered = []
    for stored in armies.own:
        label = f"{stored.army.name} ({stored.army.game.title})"
        keys = [str(row.pk) for row in stored.fielded_rows]
        offered.append(_OfferedArmy(label, stored.priced, keys))
    if armies.opponent:
        theirs = armies.opponent.priced
        # With the fingerprint, an edit behind a live link cannot put another unit in its place.
        keys = [f"{entry.unit.design.fingerprint}-{entry.index}" for entry in theirs.entries]
        offered.insert(1, _OfferedArmy(f"{theirs.army.name} (your opponent)", theirs, keys))
    return offered


def filled_in(form: QuestionForm, typed: Figures, picks: Iterable[Pick]) -> Figures:
    """The picks' figures, except where the player has typed in a field that stays open."""
    figures: dict[str, Any] = dict(typed)
    for pick in picks:
        figures.update(pick.figures)
    for name, form_field in form.fields.items():
        if typed.get(name) and not form_field.replaced_by_pick:
            figures[name] = typed[name]
    return figures

"""What the editor says beside a Creation's steppers: what is left, and what the next one buys."""

from dataclasses import dataclass
from typing import Literal

from creations.rulesets.brikwars2020.creation_rules import (
    ENHANCEMENTS,
    IMPAIRMENTS,
    enhancement_caps,
)
from creations.rulesets.brikwars2020.currency import UNIT_INCHES
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.enhancements import Allowance, allowance_of
from creations.rulesets.brikwars2020.house_rules import HouseRules2020
from creations.rulesets.brikwars2020.parts import Overrides2020, SuperNaturalDice
from creations.rulesets.brikwars2020.pricing import price_unit
from creations.rulesets.brikwars2020.stats import power_needed, power_of
from creations.values.phrases import counted

_NEED_A_FULL_MIND = ("action", "minds")
_MOST_STUDS = 12  # More would not fit on a phone.


@dataclass(frozen=True)
class Step:
    """One kind of Enhancement."""

    key: str
    figure: str = ""  # What the unit has now.
    remark: str = ""  # What the next one buys, or why it would buy nothing.
    state: Literal["open", "closed", "broken"] = "open"

    @property
    def name(self) -> str:
        return ENHANCEMENTS[self.key]


@dataclass(frozen=True)
class Stud:
    """Stands for one Enhancement."""

    origin: Literal["free", "earned", "excess"]
    is_spent: bool


@dataclass(frozen=True)
class PowerGauge:
    used: int
    limit: int

    @property
    def percent(self) -> int:
        if self.used > self.limit:
            return 100
        return 100 * self.used // max(self.limit, 1)


@dataclass(frozen=True)
class Guidance:
    """Without a sound Creation to go by, it has only the names of the steps."""

    steps: list[Step]
    allowance: Allowance | None = None
    allowance_in_words: str = ""
    power: PowerGauge | None = None

    @property
    def studs(self) -> list[Stud]:
        if self.allowance is None:
            return []
        free, total, spent = self.allowance.free, self.allowance.total, self.allowance.spent
        studs = [Stud("free", place < spent) for place in range(free)]
        studs += [Stud("earned", place < spent) for place in range(free, total)]
        studs += [Stud("excess", is_spent=True) for _ in range(total, spent)]
        return studs[:_MOST_STUDS]

    @property
    def excess(self) -> int:
        return max(0, -self.allowance.left) if self.allowance else 0


def guidance_for(creation: Design2020 | None, house_rules: HouseRules2020) -> Guidance:
    if creation is None:
        return Guidance([Step(key) for key in ENHANCEMENTS])
    allowance = allowance_of(creation)
    return Guidance(
        steps=[_step(creation, key, house_rules) for key in ENHANCEMENTS],
        allowance=allowance,
        allowance_in_words=_in_words(allowance, creation.built_size),
        power=PowerGauge(power_needed(creation), power_of(creation) or 0),
    )


def _in_words(allowance: Allowance, size: int) -> str:
    who = f"With no Mind or Move, Size {size}" if allowance.is_fixed else f"Size {size}"
    if allowance.earned:
        return f"{who} gets {allowance.free}, and Impairments earn {allowance.earned} more."
    return f"{who} gets {allowance.free}."


def _step(creation: Design2020, key: str, house_rules: HouseRules2020) -> Step:
    count = creation.enhancements.taken.get(key, 0)
    figure = _figure(creation, key, house_rules)
    obstacle = _obstacle(creation, key)
    if obstacle:
        return Step(key, figure, obstacle, "broken" if count else "closed")
    cap = enhancement_caps(creation.built_size, creation.flies).get(key)
    if cap is not None and count > cap:
        return Step(key, figure, f"Over its cap of {cap}", "broken")
    if count == cap:
        return Step(key, figure, "At its cap", "closed")
    if _is_overridden(creation, key):
        return Step(key, figure, "Your own value replaces it", "closed")
    enhanced = creation.changed(enhancements=creation.enhancements.changed(**{key: count + 1}))
    next_figure = _figure(enhanced, key, house_rules)
    if next_figure == figure:
        return Step(key, figure, "Can go no lower", "closed")
    freed = allowance_of(enhanced).free - allowance_of(creation).free
    if freed:  # A fixed structure starts to move.
        return Step(key, figure, f"Next: {next_figure}, and {freed} more to spend")
    return Step(key, figure, f"Next: {next_figure}")


def _obstacle(creation: Design2020, key: str) -> str:
    if key in _NEED_A_FULL_MIND and not creation.has_full_mind:
        return "Needs a full Mind"
    if key in creation.impairments:
        return f"Clashes with “{IMPAIRMENTS[key]}”"
    return ""


def _is_overridden(creation: Design2020, key: str) -> bool:
    if key == "value":
        return creation.overrides.value is not None
    return ENHANCEMENTS[key] in creation.overridden


def _figure(creation: Design2020, key: str, house_rules: HouseRules2020) -> str:
    """What its build gives it, before anything that it carries and any value of the player's."""
    build = creation.changed(
        gear=(),
        weapons=(),
        specialties=(),
        adjustments=(),
        supernatural=SuperNaturalDice(),
        overrides=Overrides2020(),
    )
    unit = price_unit(build, house_rules)
    stats = unit.stats
    figures = {
        "armor": str(stats.armor),
        "deflection": str(stats.deflection),
        "power": str(stats.power),
        "move": f'{stats.pace}"',
        "action": str(stats.action) if stats.action else "",
        "minds": counted(1 + stats.extra_actions, "Action") if stats.action else "",
        "value": f"{unit.marked_each} {UNIT_INCHES}",
    }
    return figures[key]

"""What everybody at a game night agrees to play by."""

from fractions import Fraction
from typing import Any

from pydantic import Field

from armies.rules.army import Army
from armies.rules.heading import AnyHouseRules, Budget, Heading
from armies.rules.scenario import Scenario
from armies.rules.snapshot import Snapshot, has_changed
from creations.rules.ruleset import Ruleset
from creations.rulesets import DEFAULT_RULESET, RULESETS, RulesetKey
from creations.values.document import Document
from creations.values.fields import MAX_PRICE
from creations.values.points import FREE


class Terms(Document):
    """Its game reads its budget and house rules, just as it reads an army's."""

    ruleset: RulesetKey = DEFAULT_RULESET
    budget: Budget | None = None
    house_rules: AnyHouseRules = Field(default={}, validate_default=True)
    scenario: Scenario | None = None

    def as_json(self) -> dict[str, Any]:
        written = super().as_json()
        return {name: value for name, value in written.items() if value != {}}

    @property
    def game(self) -> Ruleset:
        return RULESETS[self.ruleset]

    def budget_with(self, handicap: Fraction) -> Fraction | None:
        """A handicap is points on top of the budget or, below zero, points off it."""
        if self.budget is None:
            return None
        return min(max(self.budget + handicap, FREE), Fraction(MAX_PRICE))


def under_terms(army: Army, terms: Terms, handicap: Fraction = FREE) -> Army:
    """The same units, with the night's budget and house rules. The game must be the night's."""
    if army.ruleset != terms.ruleset:
        raise ValueError(f"An army for {army.game.title} cannot play {terms.game.title}.")
    return army.changed(budget=terms.budget_with(handicap), house_rules=terms.house_rules)


def is_same_list(handed_in: Snapshot, fielded: Army) -> bool:
    """An army's own budget and house rules do not count, since the night's replace them."""
    heading = {name: value for name, value in handed_in["army"].items() if name != "entries"}
    then = Heading.model_validate(heading)
    comparable = fielded.changed(budget=then.budget, house_rules=then.house_rules)
    return not has_changed(handed_in, comparable)

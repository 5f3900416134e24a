"""Where armies, or an army and a night, differ in their budgets and house rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from armies.rules.heading import Heading
from armies.rules.terms import Terms
from creations.rules.house_rules import BaseHouseRules
from creations.rules.prices import Currency
from creations.values.points import show_points


@dataclass(frozen=True)
class Disagreement:
    subject: str
    values: tuple[str, ...]  # In words, one for each party.


def disagreements(parties: Sequence[Heading | Terms]) -> list[Disagreement]:
    """The budget, each switch, each house price and each rule in words. All play one game."""
    if not parties:
        return []
    currency = parties[0].game.currency
    house_rules = [party.house_rules for party in parties]
    budgets = tuple(_budget_in_words(party.budget, currency) for party in parties)
    subjects = [
        Disagreement("Budget", budgets),
        *_switches(house_rules),
        *_prices(house_rules, currency),
        *_written_rules(house_rules),
    ]
    return [subject for subject in subjects if len(set(subject.values)) > 1]


def _budget_in_words(budget: Fraction | None, currency: Currency | None) -> str:
    return "None" if budget is None else f"{show_points(budget)} {currency}"


def _switches(house_rules: list[BaseHouseRules]) -> Iterator[Disagreement]:
    for switch in house_rules[0].switches():
        values = tuple("On" if getattr(rules, switch.key) else "Off" for rules in house_rules)
        yield Disagreement(switch.title, values)


def _prices(house_rules: list[BaseHouseRules], currency: Currency | None) -> Iterator[Disagreement]:
    """A party without a house price is only said to pay the usual, which a switch may change."""
    price_lists = [dict(getattr(rules, "prices", ())) for rules in house_rules]
    for group in house_rules[0].stock_prices().values():
        for stock in group:
            values = tuple(
                f"{show_points(prices[stock.key])} {currency}" if stock.key in prices else "Usual"
                for prices in price_lists
            )
            yield Disagreement(f"Price of {stock.name}", values)


def _written_rules(house_rules: list[BaseHouseRules]) -> Iterator[Disagreement]:
    rule_lists = [rules.written_rules for rules in house_rules]
    for rule in dict.fromkeys(rule for rules in rule_lists for rule in rules):
        values = tuple("Yes" if rule in rules else "No" for rules in rule_lists)
        yield Disagreement(f"“{rule}”", values)

"""Remembers which CSS rules apply at each place in a document.

A place is an element with its ancestors, and the siblings before each of them. It also knows which
of them are the last. So our printed stylesheets do without the selectors that look further:
`:has()`, `:empty`, those that count from the end, `[style]` and `[src]`.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

_MOST_PLACES = 5000  # A dozen cards have about 500.
_VARYING_ATTRIBUTES = ("style", "src")


class Rule(NamedTuple):
    """One that applies to an element."""

    origin: str
    specificity: tuple[int, int, int]
    pseudo_element: str | None
    declarations: Any  # Each is a property, its value, and whether it is important.


@dataclass(eq=False)
class Place:
    rules: list[Rule]
    # The same rules by their ids, which serve since a worker parses each stylesheet once.
    rule_ids: tuple[object, ...] = field(init=False)

    def __post_init__(self) -> None:
        self.rule_ids = tuple(
            (rule.specificity, rule.pseudo_element, id(rule.declarations)) for rule in self.rules
        )


_places: dict[tuple[object, ...], Place] = {}


def place_of(wrapper: Any, sheets: Any, parent: Place | None, previous: Place | None) -> Place:
    """The wrapper is WeasyPrint's view of an element, and `previous` is the sibling before it."""
    element = wrapper.etree_element
    attributes = [pair for pair in element.items() if pair[0] not in _VARYING_ATTRIBUTES]
    is_last = element is wrapper.etree_siblings[-1]
    key = (parent or tuple(sheets), previous, element.tag, is_last, *attributes)
    if key not in _places:
        if len(_places) >= _MOST_PLACES:
            _places.clear()
        _places[key] = Place(_rules_for(wrapper, sheets))
    return _places[key]


def _rules_for(wrapper: Any, sheets: Any) -> list[Rule]:
    rules = []
    for sheet, origin, _ in sheets:
        for specificity, _, pseudo_element, (declarations, _) in sheet.matcher.match(wrapper):
            rules.append(Rule(origin, specificity, pseudo_element, declarations))
    return rules

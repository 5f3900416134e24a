"""Reads the host's form. Its house rules and prices are the fields of an army's Details page."""

from typing import Annotated, Any

from django.http import QueryDict

from armies.battle.starting.forms import MAX_ARMIES
from armies.battle.starting.scenario_form import ScenarioForm
from armies.models import Night
from armies.rules.terms import Terms
from armies.workbench.house_prices import asks_for_a_row, price_groups, without_removed_price
from creations.rules.choices import Choice
from creations.values.document import Document
from creations.values.faults import Place
from creations.values.fields import Name, Whole
from creations.values.form_data import FormNode, Problem, html_id, nested, validated
from creations.values.measures import PLAIN

_LABELS = {"hidden_until": "Lists", "text": "Rules in your own words"}
_HIDING = [
    Choice("0", "Open to all as they come in"),
    *(Choice(str(count), f"Hidden until {count} are in") for count in range(2, MAX_ARMIES + 1)),
]


class NightFields(Document):
    name: Name
    hidden_until: Annotated[int, Whole(0, MAX_ARMIES, PLAIN)] = 0


class TermsForm:
    """Opens on `night` and `terms`, unless something was `sent`. The game is that of `terms`."""

    def __init__(self, sent: QueryDict, night: Night, terms: Terms) -> None:
        self.game = terms.game
        self._sent = sent
        self._opened_on = terms
        self._scenario_form = ScenarioForm(sent, terms.scenario)
        if sent:
            typed = without_removed_price(sent)
            night_values = nested(typed, NightFields.model_fields)
            terms_values = nested(typed, ("budget", "house_rules"))
        else:
            night_values = {"name": night.name, "hidden_until": night.hidden_until}
            terms_values = terms.as_json()
        self._fields, night_errors = validated(NightFields, night_values)
        self._terms, terms_errors = validated(Terms, terms_values | {"ruleset": terms.ruleset})
        self._is_for_saving = bool(sent) and not asks_for_a_row(sent)
        errors = night_errors | terms_errors if self._is_for_saving else {}
        self._node = FormNode(night_values | terms_values, errors)

    @property
    def problems(self) -> list[Problem]:
        if not self._is_for_saving:
            return []
        own = [
            Problem(html_id(place), self._label(place), message)
            for place, message in self._node.errors.items()
        ]
        return own + self._scenario_form.problems

    def _label(self, place: Place) -> str:
        key = str(place[-1])
        groups = self._opened_on.house_rules.stock_prices().values()
        items = {price.key: price.name for group in groups for price in group}
        return (_LABELS | items).get(key, key.replace("_", " ").capitalize())

    @property
    def is_complete(self) -> bool:
        """Whether it was sent to be saved, and can be."""
        return self._is_for_saving and not self.problems

    @property
    def columns(self) -> dict[str, Any]:
        """Of the night's row, once it is complete."""
        assert self._fields
        assert self._terms
        terms = self._terms.changed(scenario=self._scenario_form.scenario)
        return dict(self._fields) | {"terms": terms.as_json()}

    def context(self) -> dict[str, Any]:
        house_rules = self._opened_on.house_rules
        return {
            "form": self._node,
            "game": self.game,
            "terms": self._opened_on,
            "problems": self.problems,
            "most_armies": MAX_ARMIES,
            "hiding": _HIDING,
            "scenario_form": self._scenario_form,
            "price_groups": price_groups(house_rules, self._node, self._sent),
            "lacks_an_item": "add_price" in self._sent and not self._sent.get("item_to_price"),
            "shows_house_rules": bool(self._node["house_rules"]) or asks_for_a_row(self._sent),
        }

"""The scenario picker, which is part of a larger form: that of a new battle, or of a night."""

import secrets
from collections.abc import Mapping
from typing import Any

from armies.rules.scenario import MAX_DEEDS, Scenario, our_scenarios
from creations.values.document import is_blank
from creations.values.faults import Place
from creations.values.form_data import Errors, FormNode, Problem, html_id, validated

NONE = "none"
RANDOM = "random"
OWN = "own"
_CHOICE = "scenario_choice"
_MODEL = "scenario_model"  # Without scripts: the one of ours that fills what is left blank.
_LABELS = {
    "name": "Scenario’s name",
    "setup": "Set-up",
    "objective": "Objective",
    "round_limit": "Rounds",
}
_DEED_ROWS_IN_SIGHT = 3


class ScenarioForm:
    """`scenario` is what was chosen, unless there are `problems`. None means no scenario.

    `current` is what the picker opens on, and what stands if `typed` does not hold the picker.
    """

    def __init__(self, typed: Mapping[str, Any], current: Scenario | None = None) -> None:
        self.ours = our_scenarios()
        self.model = str(typed.get(_MODEL, ""))
        self._errors: Errors = {}
        if _CHOICE in typed:
            self.choice = str(typed[_CHOICE])
            self._written = _written_in(typed)
            self.scenario = self._read()
        else:
            self.choice = _choice_of(current)
            self._written = _as_written(current if self.choice == OWN else None)
            self.scenario = current

    def is_valid(self) -> bool:
        return not self._errors

    @property
    def problems(self) -> list[Problem]:
        return [
            Problem(html_id(place), _label(place), message)
            for place, message in self._errors.items()
        ]

    @property
    def fields(self) -> FormNode:
        """Those of "Write my own"."""
        return FormNode(self._written, self._errors, ("scenario",))

    @property
    def first_deeds(self) -> list[FormNode]:
        return list(self.fields["deeds"])[:_DEED_ROWS_IN_SIGHT]

    @property
    def further_deeds(self) -> list[FormNode]:
        return list(self.fields["deeds"])[_DEED_ROWS_IN_SIGHT:]

    @property
    def has_further_deeds(self) -> bool:
        return any(self.further_deeds)

    @property
    def choice_error(self) -> str:
        return self._errors.get(("scenario",), "")

    def _read(self) -> Scenario | None:
        if self.choice == NONE:
            return None
        if self.choice == RANDOM:
            return secrets.choice(list(self.ours.values()))
        if self.choice == OWN:
            return self._read_own()
        if self.choice not in self.ours:
            self._errors[("scenario",)] = "That is not one of our scenarios. Choose another."
        return self.ours.get(self.choice)

    def _read_own(self) -> Scenario | None:
        """Blank rows are no deeds, so each error is led back to the row in which it was typed."""
        rows = self._written["deeds"]
        used_rows = [number for number, row in enumerate(rows) if _filled(row)]
        values = self._written | {"deeds": [rows[number] for number in used_rows] or None}
        if self.model in self.ours:
            values = self.ours[self.model].as_json() | _filled(values)
        scenario, errors = validated(Scenario, values)
        for place, message in errors.items():
            typed_at = place
            if place[0] == "deeds":
                typed_at = ("deeds", used_rows[int(place[1])], *place[2:])
            self._errors[("scenario", *typed_at)] = message
        return scenario


def _filled(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if not is_blank(value)}


def _choice_of(scenario: Scenario | None) -> str:
    if scenario is None:
        return NONE
    return next((key for key, ours in our_scenarios().items() if ours == scenario), OWN)


def _written_in(typed: Mapping[str, Any]) -> dict[str, Any]:
    written = {name: typed.get(f"scenario.{name}") for name in _LABELS}
    deeds = [
        {part: typed.get(f"scenario.deeds.{row}.{part}") for part in ("text", "points")}
        for row in range(MAX_DEEDS)
    ]
    return written | {"deeds": deeds}


def _as_written(scenario: Scenario | None) -> dict[str, Any]:
    """With a row for as many deeds as there may be."""
    written = scenario.model_dump(mode="json") if scenario else {}
    deeds = written.get("deeds", [])
    return written | {"deeds": deeds + [{}] * (MAX_DEEDS - len(deeds))}


def _label(place: Place) -> str:
    match place:
        case (_, "deeds", int(row), "points"):
            return f"Points for deed {row + 1}"
        case (_, "deeds", int(row), *_):
            return f"Deed {row + 1}"
        case (_, str(name)):
            return _LABELS[name]
    return "Scenario"

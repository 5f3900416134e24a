"""The forms of all the games, laid over each other as one.

The page holds every game's fields, and its style sheet hides those that the chosen game lacks.
So a switch of game needs no script, and keeps what was typed.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.html import format_html_join

from armies.odds.picks import PickList
from creations.rules.question import Figures, OwnFields, Panel, QuestionField, QuestionForm
from creations.rulesets import DEFAULT_RULESET

# The widgets of the `field` tag. A phone's number pad has no minus, so a signed number is text.
_WIDGETS = {"dice": "text", "signed": "text", "whole": "whole", "checkbox": "checkbox"}


@dataclass(frozen=True)
class JointField:
    field: QuestionField  # As the first game that has it describes it.
    label: str
    classes: str

    @property
    def widget(self) -> str:
        return _WIDGETS[self.field.kind]


@dataclass(frozen=True)
class GamePart:
    """What a panel shows for one game only."""

    own_fields: OwnFields | None
    hint: str
    classes: str


@dataclass(frozen=True)
class JointPanel:
    title: str
    picks: PickList | None
    classes: str
    row: list[JointField]
    row_classes: str
    below: list[JointField]
    parts: list[GamePart]


@dataclass(frozen=True)
class JointForm:
    forms: Mapping[str, QuestionForm]  # By the keys of their games.

    @property
    def names(self) -> list[str]:
        return [name for form in self.forms.values() for name in form.names]

    @property
    def first_values(self) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for form in self.forms.values():
            for field in form.fields.values():
                values.setdefault(field.name, field.first_value)
        return values

    def game_shown(self, typed: Figures) -> str:
        key = str(typed.get("ruleset"))
        return key if key in self.forms else DEFAULT_RULESET

    def panels(
        self, attacker_title: str, attackers: PickList, targets: PickList
    ) -> list[JointPanel]:
        forms = self.forms.items()
        panels = [
            self._panel(attacker_title, {key: form.attacker for key, form in forms}, attackers),
            self._panel("Target", {key: form.target for key, form in forms}, targets),
        ]
        modifiers = {key: form.modifiers for key, form in forms if form.modifiers != Panel()}
        if modifiers:
            panels.append(self._panel("Modifiers", modifiers, picks=None))
        return panels

    def _panel(self, title: str, panels: Mapping[str, Panel], picks: PickList | None) -> JointPanel:
        rows = {key: panel.row for key, panel in panels.items() if panel.row}
        return JointPanel(
            title=title,
            picks=picks,
            classes=self._only_in(panels),
            row=self._fields(rows),
            row_classes=self._only_in(rows),
            below=self._fields({key: panel.below for key, panel in panels.items()}),
            parts=[
                GamePart(panel.own_fields, panel.hint, self._only_in([key]))
                for key, panel in panels.items()
            ],
        )

    def _fields(self, by_game: Mapping[str, tuple[QuestionField, ...]]) -> list[JointField]:
        """Fields that have the same name in several games become one."""
        by_name: dict[str, dict[str, QuestionField]] = defaultdict(dict)
        for key, fields in by_game.items():
            for field in fields:
                by_name[field.name][key] = field
        return [self._field(versions) for versions in by_name.values()]

    def _field(self, versions: Mapping[str, QuestionField]) -> JointField:
        """If the games label it differently, it gets each label, shown only in its own game."""
        first = next(iter(versions.values()))
        classes = self._only_in(versions)
        if first.replaced_by_pick:
            classes += " replaced-by-pick"
        label = first.label
        if any(field.label != label for field in versions.values()):
            labels = [(self._only_in([key]), field.label) for key, field in versions.items()]
            label = format_html_join("", '<span class="{}">{}</span>', labels)
        return JointField(first, label, classes)

    def _only_in(self, games: Collection[str]) -> str:
        """The classes that hide something in all the other games."""
        return " ".join(f"not-in-{key}" for key in self.forms if key not in games)

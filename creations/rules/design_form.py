"""The editor's form, in any ruleset. It only reshapes what was typed; designs do the checking."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from creations.rules.base_design import BaseDesign
from creations.rules.stepper import Stepper
from creations.values.faults import Place
from creations.values.fields import MAX_ITEMS
from creations.values.form_data import Errors, FormNode, Problem, html_id, nested, validated

UNNAMED = "Unnamed unit"


@dataclass(frozen=True)
class DesignForm(ABC):
    """Holds what was typed, even if that is no valid design."""

    design_type: ClassVar[type[BaseDesign]]
    templates: ClassVar[str]  # The folder that holds its fields.html, price.html and preview.html.
    new_rows: ClassVar[dict[str, dict[str, object]]]  # For each of its lists, a new row's values.
    steppers: ClassVar[Mapping[str, Stepper]] = {}  # By the names of their fields.
    guidance_template: ClassVar[str] = ""  # Renews what shows its `guidance`, with each preview.
    words_for_fields: ClassVar[Mapping[str, str]] = {}  # Where a label is unlike the field's name.

    values: dict[str, Any]
    photo_error: str = ""

    @classmethod
    @abstractmethod
    def blank(cls, from_parts: bool) -> Self:
        """For a new minifig or, `from_parts`, for anything else."""

    @classmethod
    @abstractmethod
    def of(cls, design: Any) -> Self:
        """Filled in from a design."""

    @classmethod
    @abstractmethod
    def choices(cls, house_rules: Any) -> Mapping[str, object]:
        """What its templates list, under an army's house rules."""

    @abstractmethod
    def shown_fields(self) -> dict[str, Any]:
        """The values that apply. The page hides the others, and keeps them for a change of mind."""

    @classmethod
    def values_for_size(cls, size: int) -> dict[str, str]:
        """What to fill in for a digital model of so many inches. None in a game without Sizes."""
        return {}

    def guidance(self, house_rules: Any) -> object:
        """The figures that its templates show among the fields, and that follow what is typed."""
        return None

    @classmethod
    def posted(cls, data: Mapping[str, Any]) -> Self:
        return cls(nested(data, cls.design_type.model_fields))

    @cached_property
    def _checked(self) -> tuple[BaseDesign | None, Errors]:
        design, errors = validated(self.design_type, self.shown_fields())
        if self.photo_error:
            return None, errors | {("photo",): self.photo_error}
        return design, errors

    @property
    def design(self) -> BaseDesign | None:
        design, _ = self._checked
        return design

    @property
    def errors(self) -> Errors:
        _, errors = self._checked
        return errors

    def problems(self) -> list[Problem]:
        return [
            Problem(html_id(place), self._in_words(place), message)
            for place, message in self.errors.items()
        ]

    def _in_words(self, place: Place) -> str:
        """("gear", 0, "kind") is "Gear 1 kind"."""
        words = " ".join(self._word_for(step) for step in place)
        return words[:1].upper() + words[1:]

    def _word_for(self, step: str | int) -> str:
        if isinstance(step, int):
            return str(step + 1)
        return self.words_for_fields.get(step, step.replace("_", " "))

    def fields(self, with_errors: bool) -> FormNode:
        """A refused photo is always shown, since the player has just chosen it."""
        if with_errors or self.photo_error:
            return FormNode(self.values, self.errors)
        return FormNode(self.values)

    def with_values(self, **values: object) -> Self:
        return replace(self, values=self.values | values)

    def with_some_name(self) -> Self:
        """For the preview, which should not nag about a name that is yet to be typed."""
        name = str(self.values.get("name", "")).strip() or UNNAMED
        return replace(self.with_values(name=name), photo_error="")

    def rows(self, name: str) -> list[dict[str, Any]]:
        """The rows of one of its lists."""
        rows = self.values.get(name)
        if not isinstance(rows, list):
            return []
        return [row for row in rows if isinstance(row, dict)]

    def with_row(self, name: str, presets: Sequence[str]) -> Self:
        """`presets` may give the new row's kind, name and Size, in that order."""
        row = dict(self.new_rows[name])
        for key, value in zip(("kind", "name", "size"), presets, strict=False):
            if value:
                row[key] = value
        rows = [*self.rows(name), row]
        return self.with_values(**{name: rows[:MAX_ITEMS]})

    def without_row(self, name: str, index: str) -> Self:
        rows = [row for number, row in enumerate(self.rows(name)) if str(number) != index]
        return self.with_values(**{name: rows})

    def with_step(self, name: str, step: int) -> Self:
        """After a press of − or +. A stepper's name is like "size" or "enhancements.armor"."""
        stepper = self.steppers[name]
        group_name, _, key = name.rpartition(".")
        if not group_name:
            return self.with_values(**{key: stepper.stepped(self.values.get(key), step)})
        group = self.values.get(group_name)
        fields = dict(group) if isinstance(group, dict) else {}
        fields[key] = stepper.stepped(fields.get(key), step)
        return self.with_values(**{group_name: fields})

    def row_patterns(self) -> dict[str, FormNode]:
        """What a script copies to add a row. Its number is past that of any real row."""
        return {name: FormNode(row, place=(name, MAX_ITEMS)) for name, row in self.new_rows.items()}

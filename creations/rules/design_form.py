"""The editor's form, in any ruleset. It only reshapes what was typed; designs do the checking."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from creations.rules.base_design import BaseDesign
from creations.values.faults import Place
from creations.values.fields import MAX_ITEMS
from creations.values.form_data import Errors, FormNode, html_id, nested, validated

UNNAMED = "Unnamed unit"


@dataclass(frozen=True)
class DesignForm(ABC):
    design_type: ClassVar[type[BaseDesign]]
    templates: ClassVar[str]  # The folder that holds its fields.html, price.html and preview.html.
    new_rows: ClassVar[dict[str, dict[str, object]]]  # For each of its lists.

    values: dict[str, Any]
    upload_error: str = ""

    @classmethod
    @abstractmethod
    def blank(cls, from_parts: bool) -> Self: ...

    @classmethod
    @abstractmethod
    def of(cls, design: Any) -> Self: ...

    @classmethod
    @abstractmethod
    def choices(cls, house: Any) -> Mapping[str, object]: ...

    @abstractmethod
    def shown_fields(self) -> dict[str, Any]:
        """The page hides fields that do not apply, and keeps their values for a change of mind."""

    @classmethod
    def posted(cls, data: Mapping[str, Any]) -> Self:
        return cls(nested(data, cls.design_type.model_fields))

    @property
    def design(self) -> BaseDesign | None:
        return None if self.upload_error else self._checked[0]

    @property
    def errors(self) -> Errors:
        return self._checked[1] | ({("photo",): self.upload_error} if self.upload_error else {})

    @cached_property
    def _checked(self) -> tuple[BaseDesign | None, Errors]:
        return validated(self.design_type, self.shown_fields())

    def with_values(self, **values: object) -> Self:
        return replace(self, values=self.values | values)

    def draft(self) -> Self:
        """For the preview, which should not nag about a name that is yet to be typed."""
        return type(self)(
            self.values | {"name": str(self.values.get("name", "")).strip() or UNNAMED}
        )

    def fields(self, with_errors: bool) -> FormNode:
        return FormNode(self.values, self.errors if with_errors or self.upload_error else {})

    def problems(self) -> list[tuple[str, str, str]]:
        """Each error as its field's id, the field in words, and the message."""
        return [(html_id(place), _in_words(place), text) for place, text in self.errors.items()]

    def with_row(self, name: str, presets: Sequence[str]) -> Self:
        given = zip(("kind", "name", "size"), presets, strict=False)
        row = self.new_rows[name] | {key: value for key, value in given if value}
        return self.with_values(**{name: [*self.rows(name), row][:MAX_ITEMS]})

    def without_row(self, name: str, index: str) -> Self:
        return self.with_values(
            **{name: [r for n, r in enumerate(self.rows(name)) if str(n) != index]}
        )

    def rows(self, name: str) -> list[dict[str, Any]]:
        rows = self.values.get(name)
        return [row for row in rows if isinstance(row, dict)] if isinstance(rows, list) else []

    def row_patterns(self) -> dict[str, FormNode]:
        """What a script copies to add a row."""
        return {name: FormNode(row, place=(name, MAX_ITEMS)) for name, row in self.new_rows.items()}


def _in_words(place: Place) -> str:
    words = (str(step + 1) if isinstance(step, int) else step.replace("_", " ") for step in place)
    return " ".join(words).capitalize()

"""The editor's form. It only reshapes what was typed; `Design` does all the checking."""

from functools import cached_property
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest

from creations.form_data import Errors, FormNode, html_id, nested, validated
from creations.photos import keep_upload
from creations.rules.catalogue import FULL_MIND
from creations.rules.design import GEAR_FIELDS, MAX_ITEMS, SPECIALTY_FIELDS, WEAPON_FIELDS, Design
from creations.rules.faults import Place, RefusedError
from creations.rules.fields import Whole

UNNAMED = "Unnamed unit"
_FIELDS_BY_KIND = {
    "gear": GEAR_FIELDS,
    "weapons": WEAPON_FIELDS,
    "specialties": SPECIALTY_FIELDS,
    "adjustments": {},
}
_NEW_ROWS: dict[str, dict[str, object]] = {
    "gear": {"count": 1, "cost": 1},
    "weapons": {"size": 1, "count": 1},
    "specialties": {"cost": 1},
    "adjustments": {"label": "Adjustment", "cost": 0},
}
LISTS = tuple(_NEW_ROWS)
NEW_ROWS = {name: FormNode(row, place=(name, MAX_ITEMS)) for name, row in _NEW_ROWS.items()}


class DesignForm:
    def __init__(self, values: dict[str, Any], upload_error: str = "") -> None:
        self.values, self.upload_error = values, upload_error

    @classmethod
    def blank(cls, from_parts: bool) -> "DesignForm":
        return cls({"template": "" if from_parts else "minifig", "size": 3, "structure_level": 1})

    @classmethod
    def of(cls, design: Design) -> "DesignForm":
        values = design.as_json()
        if design.mind and not design.template:
            values["mind"]["kind"] = design.mind.kind
        return cls({"size": 1} | values)

    @classmethod
    def posted(cls, request: HttpRequest) -> "DesignForm":
        """Scripts upload a photo by itself. Without them it comes with the form."""
        values = nested(request.POST, Design.model_fields)
        if isinstance(upload := request.FILES.get("upload"), UploadedFile):
            try:
                values["photo"] = keep_upload(upload)
            except RefusedError as error:
                return cls(values, str(error))
        return cls(values)

    @property
    def design(self) -> Design | None:
        return self._checked[0]

    @property
    def errors(self) -> Errors:
        return self._checked[1]

    @cached_property
    def _checked(self) -> tuple[Design | None, Errors]:
        design, errors = validated(Design, self._shown_fields())
        return (
            (None, errors | {("photo",): self.upload_error})
            if self.upload_error
            else (design, errors)
        )

    def draft(self) -> "DesignForm":
        """For the preview, which should not nag about a name that is yet to be typed."""
        return DesignForm(
            self.values | {"name": str(self.values.get("name", "")).strip() or UNNAMED}
        )

    def fields(self, with_errors: bool) -> FormNode:
        return FormNode(self.values, self.errors if with_errors or self.upload_error else {})

    def problems(self) -> list[tuple[str, str, str]]:
        """Each error as its field's id, the field in words, and the message."""
        return [(html_id(place), _in_words(place), text) for place, text in self.errors.items()]

    def with_row(self, name: str, kind: str) -> "DesignForm":
        row = _NEW_ROWS[name] | ({"kind": kind} if kind else {})
        rows = self._rows(name)
        return DesignForm(self.values | {name: [*rows, row] if len(rows) < MAX_ITEMS else rows})

    def without_row(self, name: str, index: str) -> "DesignForm":
        rows = [row for number, row in enumerate(self._rows(name)) if str(number) != index]
        return DesignForm(self.values | {name: rows})

    def without_photo(self) -> "DesignForm":
        return DesignForm(self.values | {"photo": "", "crop": {}})

    def _rows(self, name: str) -> list[dict[str, Any]]:
        rows = self.values.get(name)
        return [row for row in rows if isinstance(row, dict)] if isinstance(rows, list) else []

    def _shown_fields(self) -> dict[str, Any]:
        """The page hides fields that do not apply, and keeps their values for a change of mind."""
        values: dict[str, Any] = self.values | {name: self._shown_rows(name) for name in LISTS}
        mind = values["mind"] if isinstance(values.get("mind"), dict) else {}
        if values.get("template"):
            parts = dict.fromkeys(("size", "structure_level", "vermin_armor"))
            return values | parts | {"mind": mind | {"kind": FULL_MIND}}
        if not _is_zero(values.get("size")):
            values["vermin_armor"] = None
        return values | {"mind": mind if mind.get("kind") else None}

    def _shown_rows(self, name: str) -> list[dict[str, Any]]:
        kinds = _FIELDS_BY_KIND[name]
        return [
            {
                key: value
                for key, value in row.items()
                if key not in kinds or row.get("kind") in kinds[key]
            }
            for row in self._rows(name)
        ]


def _is_zero(size: object) -> bool:
    try:
        return Whole(0, 0).read(size) == 0
    except RefusedError:
        return False


def _in_words(place: Place) -> str:
    words = (str(step + 1) if isinstance(step, int) else step.replace("_", " ") for step in place)
    return " ".join(words).capitalize()

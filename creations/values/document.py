"""The base of every frozen document: designs, house rules and armies."""

from functools import cache
from hashlib import sha256
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, model_validator

from creations.values.faults import RefusedError, likely_fix, quoted
from creations.values.fields import squashed

# Stored designs and army files share this version. Documents leave their defaults out, so
# changing a default needs a new version just as renaming a field does.
FORMAT_VERSION = 1


class Document(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _known_fields(cls, typed: object) -> object:
        """Field names in any spelling; null or blank means left out."""
        if isinstance(typed, cls):
            return typed
        if not isinstance(typed, dict):
            example_field = next(iter(cls.model_fields), "name")
            shape = '{"' + example_field + '": …}'
            raise RefusedError(f"should be an object like {shape}, not {quoted(typed)}.")
        fields: dict[str, object] = {}
        for key, value in typed.items():
            name = _field_name(cls, key)
            if name in fields:
                raise RefusedError("is given twice. Keep one.", name)
            fields[name] = value
        return {name: value for name, value in fields.items() if not is_blank(value)}

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    @property
    def fingerprint(self) -> str:
        """A short name that equal documents share."""
        return sha256(self.model_dump_json().encode()).hexdigest()[:16]

    def changed(self, **fields: object) -> Self:
        """A copy with other values, which are not checked."""
        return self.model_copy(update=fields)


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


@cache
def _spellings(document: type[Document]) -> dict[str, str]:
    names = document.model_fields
    return {spelling: name for name in names for spelling in (name, squashed(name))}


def _field_name(document: type[Document], key: str) -> str:
    spellings = _spellings(document)
    name = spellings.get(key) or spellings.get(squashed(key))
    if name:
        return name
    fix = likely_fix(key, document.model_fields)
    raise RefusedError(f"unknown field {quoted(key)}. {fix}", quoted(key).strip('"'))

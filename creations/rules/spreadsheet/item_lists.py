"""Reads and writes the items of a design's list, such as `Fire pot 1 ×3 (Explosive, stowed)`.

Brackets may hold an item's kind, and any other field of it by name. So a cell can say all that an
army file can.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from pydantic import ValidationError

from creations.rules.spreadsheet.row import Cell, Meaning, SheetRow
from creations.rules.spreadsheet.typed_items import TypedItem, in_quotes, parse_item, unquoted
from creations.rules.spreadsheet.vocabulary import Vocabulary
from creations.values.document import Document
from creations.values.faults import RefusedError, faults_in, quoted
from creations.values.fields import Points, squashed

CUSTOM = "custom"
_OUTSIDE_BRACKETS = ("kind", "name", "label", "count", "size")
_NEEDS_NO_QUOTES = re.compile(r'[\w+. -]+((?<=\d)")?')


@dataclass(frozen=True)
class ItemList:
    item_type: type[Document]
    vocabulary: Vocabulary | None = None  # None for items without kinds.
    name_field: str = "name"
    keeps_words: bool = True  # Whether an everyday word becomes the item's name.
    needs_a_name: bool = False  # Then even a kind's own name is kept as one.
    number_field: str = "count"  # What the 2 of "Gun 2" is.
    implied: Mapping[str, Mapping[str, object]] = field(default_factory=dict)  # By a known word.
    # With a reader of prices, "Lamp (2 points)" is a custom item, unless that is its usual price.
    price: Points | None = None
    usual_prices: Mapping[str, Fraction] = field(default_factory=dict)

    def read_all(self, row: SheetRow, column: str) -> list[Document]:
        items = (self.read(row, cell, typed) for cell, typed in row.items(column))
        return [item for item in items if item]

    def read(self, row: SheetRow, cell: Cell, typed: TypedItem) -> Document | None:
        """None if it cannot be read, and then the row knows why."""
        typed = self._with_whole_name(typed)
        fields, descriptions = self._bracketed(typed.remarks)
        numbers = [("count", typed.count), ("size", typed.size), (self.number_field, typed.number)]
        for name, number in numbers:
            if number and name in fields:
                row.refuse(cell, f"{quoted(typed.name)} has two numbers for its {name}. Keep one.")
                return None
            if number:
                fields[name] = number
        name = typed.name
        if descriptions:
            name += f" ({', '.join(descriptions)})"
        if self.vocabulary and "kind" not in fields and not self._is_custom(typed, fields):
            meaning = row.look_up(self.vocabulary, cell, self._phrase(typed, descriptions))
            if meaning is None:
                return None
            fields.pop("cost", None)
            fields = {"kind": meaning.kind, **self.implied.get(meaning.known_word, {}), **fields}
            name = self._name_for(meaning, name, descriptions)
        elif self.vocabulary:
            fields.setdefault("kind", CUSTOM)
        if typed.is_quoted or self.needs_a_name or not self._only_names_its_kind(name, fields):
            fields[self.name_field] = name
        return self._validated(row, cell, typed, fields)

    def number_in(self, typed: TypedItem) -> str:
        """The number after its name or after its kind, as in "Cannon (Gun 2)"."""
        fields, _ = self._bracketed(typed.remarks)
        return typed.number or str(fields.get(self.number_field, ""))

    def _with_whole_name(self, typed: TypedItem) -> TypedItem:
        """A kind's own name may end in a number, which is then no count."""
        whole = f"{typed.name} {typed.number}"
        if typed.number and self.vocabulary and self.vocabulary.kind_named(whole):
            return replace(typed, name=whole, number="")
        return typed

    def _bracketed(self, remarks: Iterable[str]) -> tuple[dict[str, Any], list[str]]:
        """The fields that the remarks give, and those remarks that give none."""
        fields: dict[str, Any] = {}
        descriptions = []
        for remark in remarks:
            given = self._field_in(remark) or self._kind_in(remark) or self._price_in(remark)
            fields |= given
            if not given:
                descriptions.append(remark)
        return fields, descriptions

    def _field_in(self, remark: str) -> dict[str, object]:
        for name, declared in self.item_type.model_fields.items():
            if name in _OUTSIDE_BRACKETS:
                continue
            if declared.default is False and squashed(remark) == squashed(name):
                return {name: True}
            found = re.fullmatch(rf"(?is){name.replace('_', '[ _]')}[ :=]+(.+)", remark)
            if found:
                return {name: unquoted(found[1])}
        return {}

    def _kind_in(self, remark: str) -> dict[str, object]:
        if self.price and squashed(remark) == CUSTOM:
            return {"kind": CUSTOM}
        inner = parse_item(remark)
        kind = self.vocabulary.kind_named(inner.name) if self.vocabulary else None
        given = {"kind": kind, "count": inner.count, self.number_field: inner.size or inner.number}
        return {name: value for name, value in given.items() if value} if kind else {}

    def _price_in(self, remark: str) -> dict[str, object]:
        try:
            return {"cost": self.price.read(remark)} if self.price else {}
        except RefusedError:
            return {}

    def _is_custom(self, typed: TypedItem, fields: dict[str, Any]) -> bool:
        if "cost" not in fields or self.vocabulary is None:
            return False
        known = self.vocabulary.known_word(typed.name)
        return not known or self.usual_prices[self.vocabulary.kind_of(known)] != fields["cost"]

    def _phrase(self, typed: TypedItem, descriptions: list[str]) -> str:
        """What to look up: "long Bow" for "Bow (long)", and "Edge sword" for "Edge (sword)"."""
        if self.vocabulary and self.vocabulary.known_word(typed.name):
            return " ".join([*descriptions, typed.name])
        return " ".join([typed.name, *descriptions])

    def _name_for(self, meaning: Meaning, typed_name: str, descriptions: list[str]) -> str:
        if not self.keeps_words:
            return ""
        return typed_name if descriptions else meaning.name

    def _only_names_its_kind(self, name: str, fields: dict[str, Any]) -> bool:
        if not name:
            return True
        return bool(self.vocabulary and self.vocabulary.kind_named(name) == fields["kind"])

    def _validated(
        self, row: SheetRow, cell: Cell, typed: TypedItem, fields: dict[str, Any]
    ) -> Document | None:
        for number in ("count", "size"):
            if number in fields and number not in self.item_type.model_fields:
                row.refuse(cell, f"{quoted(typed.name)} takes no {number}. Leave the number out.")
                return None
        try:
            return self.item_type.model_validate(fields)
        except ValidationError as error:
            for fault in faults_in(error):
                place = " ".join(str(step) for step in fault.place)
                row.refuse(cell, f"{quoted(typed.name)}, {place}: {fault.message}")
            return None

    def write_all(self, items: Iterable[Document]) -> str:
        return ", ".join(self.write(item) for item in items)

    def write(self, item: Document) -> str:
        """The plainest spelling that reads back as this very item."""
        fields = item.as_json()
        kind = getattr(item, "kind", "")
        kind_name = self.vocabulary.names.get(kind, kind) if self.vocabulary else ""
        name = fields.get(self.name_field)
        if not name:
            return _spelled(kind_name, fields)
        for spelling in (_spelled(name, fields), _spelled(name, fields, kind_name)):
            row = SheetRow([Cell("", "", spelling)])
            if self.read_all(row, "") == [item] and row.is_understood:
                return spelling
        return _spelled(in_quotes(name), fields, kind_name)


def _spelled(name: str, fields: Mapping[str, Any], kind_name: str = "") -> str:
    text = name
    if "size" in fields:
        text += f" {fields['size']}"
    if "count" in fields:
        text += f" ×{fields['count']}"
    remarks = [kind_name] if kind_name else []
    remarks += [_remark(key, fields[key]) for key in fields if key not in _OUTSIDE_BRACKETS]
    return f"{text} ({', '.join(remarks)})" if remarks else text


def _remark(field_name: str, value: object) -> str:
    label = field_name.replace("_", " ")
    if value is True:
        return label
    text = str(value)
    return f"{label} {text if _NEEDS_NO_QUOTES.fullmatch(text) else in_quotes(text)}"

"""The kinds of value in a design or an army. Files and forms are both read by these."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import ceil, floor
from typing import Annotated, Any

from pydantic import BeforeValidator, Field
from pydantic_core import CoreSchema, core_schema

from creations.values.dice import Dice, parse_dice
from creations.values.faults import RefusedError, likely_fix, quoted
from creations.values.measures import COUNT, INCHES, Measure
from creations.values.numbers import read_number
from creations.values.points import HALF, as_number

YES_WORDS = ("true", "yes", "on", "1")
NO_WORDS = ("false", "no", "off", "0")
MAX_ITEMS = 50  # In each list of a design.
MAX_PRICE = 1_000_000
MAX_NAME = 80
MAX_TEXT = 4000


class Reader(ABC):
    """Marks an Annotated field: reads what a person typed, and writes it in one spelling."""

    @abstractmethod
    def read(self, value: object) -> object: ...

    @abstractmethod
    def json_schema(self) -> dict[str, Any]: ...

    def write(self, value: Any) -> object:
        return value

    def __get_pydantic_core_schema__(self, *_: object) -> CoreSchema:
        writer = core_schema.plain_serializer_function_ser_schema(self.write)
        return core_schema.no_info_plain_validator_function(self.read, serialization=writer)

    def __get_pydantic_json_schema__(self, *_: object) -> dict[str, Any]:
        return self.json_schema()


@dataclass(frozen=True)
class Whole(Reader):
    low: int
    high: int
    measure: Measure = COUNT

    def read(self, value: object) -> int:
        if type(value) is int and self.low <= value <= self.high:
            return value
        number = read_number(value, self.low, self.high, self.measure)
        if number.denominator != 1:
            fix = f"Round it to {floor(number)} or {ceil(number)}."
            raise RefusedError(f"{quoted(value)} is not a whole number. {fix}")
        return int(number)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


@dataclass(frozen=True)
class WholeInches(Whole):
    measure: Measure = INCHES


@dataclass(frozen=True)
class Points(Reader):
    low: int
    measure: Measure

    def read(self, value: object) -> Fraction:
        points = read_number(value, self.low, MAX_PRICE, self.measure)
        if points % HALF:
            below = points - points % HALF
            fix = f"Use {as_number(below)} or {as_number(below + HALF)}."
            raise RefusedError(f"{quoted(value)} is not a whole or half point. {fix}")
        return points

    def write(self, value: Fraction) -> object:
        return as_number(value)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "number", "multipleOf": 0.5, "minimum": self.low, "maximum": MAX_PRICE}


_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_LINE_BREAK = re.compile("\r\n|[\r\n\x0b\x0c\x85\u2028\u2029]")


@dataclass(frozen=True)
class Words(Reader):
    longest: int
    line_break: str = " "

    def read(self, value: object) -> str:
        if isinstance(value, bool) or not isinstance(value, str | int | Decimal):
            raise RefusedError(f"should be text, not {quoted(value)}.")
        text = _LINE_BREAK.sub(self.line_break, str(value)).replace("\t", " ").strip()
        if len(text) > self.longest:
            raise RefusedError(f"has {len(text):,} characters: the limit is {self.longest:,}.")
        found = _UNPRINTABLE.search(text)
        if found:
            raise RefusedError(f"holds the unprintable character U+{ord(found[0]):04X}. Remove it.")
        return text

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "maxLength": self.longest}


def squashed(word: str) -> str:
    """A key word without the case, spaces and dashes in which spellings differ."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", word[:200]).casefold())


class KeyWord(Reader):
    """One of a list of words, in any case or spacing."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = {squashed(word): word for word in words}

    def read(self, value: object) -> str:
        if isinstance(value, str | int):
            word = self.words.get(squashed(str(value)))
            if word:
                return word
        fix = likely_fix(str(value), self.words.values())
        raise RefusedError(f"unknown {quoted(value)}. {fix}")

    def json_schema(self) -> dict[str, Any]:
        return {"enum": list(self.words.values())}


class YesOrNo(Reader):
    def read(self, value: object) -> bool:
        word = str(value).strip().lower()
        if word in YES_WORDS:
            return True
        if word in NO_WORDS:
            return False
        raise RefusedError(f"should be true or false, not {quoted(value)}.")

    def json_schema(self) -> dict[str, Any]:
        return {"type": "boolean"}


class DiceText(Reader):
    def read(self, value: object) -> Dice:
        try:
            return parse_dice(str(value))
        except ValueError as error:
            raise RefusedError(f"{quoted(value)} {error}") from None

    def write(self, value: Dice) -> object:
        return str(value)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "examples": ["4", "1d6+2", "2d6+1d10"]}


_NAMED_RANGES = {"cc": "CC", "ram": "ram"}
_INCH_WORDS = "|".join(re.escape(word) for word in INCHES.after)
_INCH_MARK = re.compile(rf"(?i)({_INCH_WORDS})\.?$")


class RangeText(Reader):
    """`CC`, `ram` or inches in the catalogue's spelling; any other words stay as typed."""

    def read(self, value: object) -> str:
        text = Words(MAX_NAME).read(value)
        if text.lower() in _NAMED_RANGES:
            return _NAMED_RANGES[text.lower()]
        try:
            inches = parse_dice(_INCH_MARK.sub("", text))
        except ValueError:
            return text
        return f'{inches}"' if len(str(inches)) < MAX_NAME else text

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "maxLength": MAX_NAME, "examples": ["CC", '12"']}


class HexColor(Reader):
    def read(self, value: object) -> str:
        found = re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", str(value).strip().lower())
        if not found:
            raise RefusedError(f'{quoted(value)} is not a colour. Write it like "#1f5fbf".')
        six_digits, three_digits = found.groups()
        if six_digits:
            return f"#{six_digits}"
        return "#" + "".join(digit * 2 for digit in three_digits)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}


def at_most(limit: int) -> BeforeValidator:
    """Refuses a long list before any of its items is read."""

    def check(items: object) -> object:
        if not isinstance(items, list | tuple):
            raise RefusedError(f"should be a list in [ ], not {quoted(items)}.")
        if len(items) > limit:
            raise RefusedError(f"has {len(items):,} items: the limit is {limit}.")
        return items

    return BeforeValidator(check)


def listed(limit: int) -> Any:
    """The default of a list, which also puts its limit in the JSON Schema."""
    return Field(default=(), json_schema_extra={"maxItems": limit})


Name = Annotated[str, Words(MAX_NAME)]
OneLine = Annotated[str, Words(MAX_TEXT)]
Text = Annotated[str, Words(MAX_TEXT, line_break="\n")]
Flag = Annotated[bool, YesOrNo()]
DiceField = Annotated[Dice, DiceText()]
Range = Annotated[str, RangeText()]
Color = Annotated[str, HexColor()]

"""What is wrong with some input, where, and the likely fix."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from pydantic import ValidationError
from pydantic_core import ErrorDetails

Place = tuple[str | int, ...]  # The way to a value in a document, such as ("gear", 0, "kind").
_LONGEST_ECHO = 40


class RefusedError(ValueError):
    """Raised by a validator. `at` leads from the value being checked to the part at fault."""

    def __init__(self, message: str, *at: str | int) -> None:
        super().__init__(message)
        self.at: Place = at


@dataclass(frozen=True)
class Fault:
    place: Place
    message: str


def faults_in(error: ValidationError) -> list[Fault]:
    return [_fault(details) for details in error.errors(include_url=False)]


def _fault(details: ErrorDetails) -> Fault:
    place = details["loc"]
    if details["type"] == "missing":
        return Fault(place, "is missing, and is needed.")
    cause = details.get("ctx", {}).get("error")  # What one of our validators raised.
    if isinstance(cause, RefusedError):
        place += cause.at
    return Fault(place, str(cause or details["msg"]))


def quoted(value: object) -> str:
    """A short, printable echo of what was typed."""
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, bool):
        return str(value).lower()
    text = str(value)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST_ECHO])
    if len(text) > _LONGEST_ECHO:
        shown += "…"
    return f'"{shown}"' if isinstance(value, str) else shown


def likely_fix(typed: str, known: Iterable[str]) -> str:
    """Suggests the known word that is most like what was typed, or else lists them all."""
    choices = list(known)
    spelled = typed[:80].lower()
    close = get_close_matches(spelled, choices, n=1)
    containing = [choice for choice in choices if spelled in choice]
    likely = close or containing
    if likely:
        return f'Did you mean "{likely[0]}"?'
    return f"Use one of: {', '.join(choices)}."

"""What is wrong with some input, where, and the likely fix."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from pydantic import ValidationError
from pydantic_core import ErrorDetails

Place = tuple[str | int, ...]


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
    if details["type"] == "missing":
        return Fault(details["loc"], "is missing, and is needed.")
    cause = details.get("ctx", {}).get("error")
    at = cause.at if isinstance(cause, RefusedError) else ()
    return Fault(details["loc"] + at, str(cause or details["msg"]))


def quoted(value: object) -> str:
    """A short, printable echo of what was typed."""
    if isinstance(value, dict | list | tuple):
        return "an object" if isinstance(value, dict) else "a list"
    if isinstance(value, bool):
        return str(value).lower()
    text = str(value)
    shown = "".join(c if c.isprintable() else "?" for c in text[:40]) + "…" * (len(text) > 40)
    return f'"{shown}"' if isinstance(value, str) else shown


def likely_fix(typed: str, known: Iterable[str]) -> str:
    choices = list(known)
    spelled = typed[:80].lower()
    close = get_close_matches(spelled, choices, n=1) or [c for c in choices if spelled in c]
    return f'Did you mean "{close[0]}"?' if close else f"Use one of: {', '.join(choices)}."

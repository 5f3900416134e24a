"""QuikWars has neither house rules nor reference options, but an army file may mention both."""

from typing import Annotated

from pydantic import model_validator

from creations.rules.house_rules import BaseHouseRules
from creations.rules.reference_options import BaseReferenceOptions
from creations.values.document import is_blank
from creations.values.faults import RefusedError
from creations.values.fields import NO_WORDS, Flag, KeyWord


class NoHouseRules(BaseHouseRules):
    @model_validator(mode="before")
    @classmethod
    def _all_are_off(cls, typed: object) -> object:
        """A file may list house rules, as long as none of them is in force."""
        if not isinstance(typed, dict):
            return typed
        if not _is_off(typed):
            raise RefusedError("is not for QuikWars, which has no points. Leave it out.")
        return {}


def _is_off(typed: object) -> bool:
    if isinstance(typed, dict):
        return all(_is_off(value) for value in typed.values())
    return is_blank(typed) or str(typed).strip().lower() in NO_WORDS


class UnusedReferenceOptions(BaseReferenceOptions):
    """Version 1 of the army file takes these for any army. They are kept, and change nothing."""

    squads: Annotated[str, KeyWord(("2005", "2010"))] = "2005"
    turn: Annotated[str, KeyWord(("book", "revised"))] = "book"
    advanced: Flag = False

"""The names of an entry's models, as one line of text."""

import re
from collections.abc import Sequence

_COMMAS = re.compile("[,，、،]")
_AND = re.compile(r"(?:^|\s)(?:and|&)\s")


def as_typed(names: Sequence[str]) -> str:
    """Commas part them, unless a name has a comma or an "and" of its own. Then semicolons do."""
    if any(_COMMAS.search(name) or _AND.search(name) for name in names):
        return " ".join(f"{name};" for name in names)
    return ", ".join(names)


def names_in(typed: str, models: int) -> list[str]:
    """A list may end as "Finn and Gwen" does. "Fire and Fury" on one model is one name."""
    if ";" in typed:
        return _trimmed(typed.split(";"))
    names = _trimmed(_COMMAS.split(typed))
    if not names:
        return []
    with_the_last_parted = names[:-1] + _trimmed(_AND.split(names[-1]))
    is_a_list = len(names) > 1 or len(with_the_last_parted) <= models
    return with_the_last_parted if is_a_list else names


def _trimmed(parts: Sequence[str]) -> list[str]:
    return [part.strip() for part in parts if part.strip()]

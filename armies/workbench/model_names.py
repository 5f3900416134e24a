"""The names of an entry's models, as one line of text."""

import re
from collections.abc import Sequence

_COMMAS = re.compile("[,，、،]")


def as_typed(names: Sequence[str]) -> str:
    """Commas part them, unless a name has one of its own. Then semicolons do."""
    if any(_COMMAS.search(name) for name in names):
        return " ".join(f"{name};" for name in names)
    return ", ".join(names)


def names_in(typed: str) -> list[str]:
    parts = typed.split(";") if ";" in typed else _COMMAS.split(typed)
    return [part.strip() for part in parts if part.strip()]

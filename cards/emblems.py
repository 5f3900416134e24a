"""An army's emblem: one of our drawings by its name, or an uploaded picture by its hash."""

import re

_HASH = re.compile("[0-9a-f]{64}")
PLAIN_EMBLEM = "brick"  # On the backs of an army that has none.
EMBLEMS = (
    "crown",
    "tower",
    "swords",
    "eagle",
    "wolf",
    "tree",
    "sun",
    "flame",
    "skull",
    "anchor",
    "kraken",
    "rocket",
    "planet",
    "star",
    "bolt",
    "gear",
    PLAIN_EMBLEM,
)


def uploaded(emblem: str) -> str | None:
    """The hash of its picture, unless it is one of ours or there is none."""
    return emblem if _HASH.fullmatch(emblem) else None

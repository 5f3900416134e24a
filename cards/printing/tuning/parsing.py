"""Mends a cache of WeasyPrint's HTML parser, which files its patterns under the wrong key."""

import re
from collections.abc import Iterable

# Some characters, and whether a pattern matches a run of them or a run of any others.
Key = tuple[Iterable[str], bool]


class Patterns(dict[Key, re.Pattern[str]]):
    """Makes a pattern that it lacks, so the parser never has to."""

    def __missing__(self, key: Key) -> re.Pattern[str]:
        characters, matches_them = key
        negation = "" if matches_them else "^"
        listed = re.escape("".join(characters))
        self[key] = re.compile(f"[{negation}{listed}]+")
        return self[key]

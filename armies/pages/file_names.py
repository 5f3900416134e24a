"""Names for the files that players download."""

import re

_LONGEST_STEM = 60
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def file_name(title: str, extension: str) -> str:
    """A name that every system takes, in the title's own alphabet."""
    without_apostrophes = re.sub("['’]", "", title)
    words = re.findall(r"\w+", without_apostrophes)
    stem = "-".join(words)[:_LONGEST_STEM].strip("-")
    if not stem:
        stem = "army"
    elif _RESERVED_ON_WINDOWS.fullmatch(stem):
        stem = f"army-{stem}"
    return f"{stem}.{extension}"

"""Where the parts library is on this machine."""

import os
from pathlib import Path


def find_library() -> Path | None:
    """Its folder or its zip."""
    named = os.environ.get("LDRAWDIR")
    return Path(named) if named else None

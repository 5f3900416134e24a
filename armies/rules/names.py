"""Names that the app makes up."""

from creations.values.fields import MAX_NAME

_COPY_MARK = " (copy)"


def copy_name(name: str) -> str:
    """The name of a duplicate. A long name is cut, to leave room for the mark."""
    room = MAX_NAME - len(_COPY_MARK)
    return name[:room].rstrip() + _COPY_MARK

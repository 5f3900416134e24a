"""Tells the things that could be units from a set's odds and ends."""

from creations.ldraw.geometry import LDU_PER_INCH
from creations.ldraw.survey.found import Survey, Thing

_FEWEST_PARTS = 8
_SHORTEST = 1.5 * LDU_PER_INCH
_FEWEST_PARTS_IF_SHORT = 20
_LONG = 4 * LDU_PER_INCH  # A rowing boat is one part.


def is_a_trifle(thing: Thing, survey: Survey) -> bool:
    """Such as a barrel or a spare flag. A file that holds nothing better has none."""
    if thing.is_steed or (thing is survey.things[0] and not survey.minifigs):
        return False
    if thing.length < _SHORTEST:
        return len(thing.parts) < _FEWEST_PARTS_IF_SHORT
    return thing.length < _LONG and len(thing.parts) < _FEWEST_PARTS

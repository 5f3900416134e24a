"""The reference sheet of this edition has no options."""

from creations.rules.reference_options import BaseReferenceOptions


class ReferenceOptions2020(BaseReferenceOptions):
    """The published schema needs a class of each game's own."""

"""What the items in a design's lists share, in the games that have gear and weapons."""

from typing import Annotated, Self

from creations.values.document import Document
from creations.values.faults import RefusedError
from creations.values.fields import Name, Whole, WholeInches

CUSTOM = "custom"  # The kind of an item that the player made up.
MAX_INCHES = 200
MAX_COUNT = 99

Inches = Annotated[int, WholeInches(0, MAX_INCHES)]
Count = Annotated[int, Whole(1, MAX_COUNT)]


class Item(Document):
    """Something in one of a design's lists, with fields that only some kinds have."""

    kind: str
    name: Name = ""

    def only_for(self, kinds_by_field: dict[str, tuple[str, ...]]) -> Self:
        for field, kinds in kinds_by_field.items():
            if self.kind not in kinds and self._has(field):
                allowed = " or ".join(f'"{kind}"' for kind in kinds)
                raise RefusedError(f"is only for {allowed}. Leave it out.", field)
        return self

    def custom_needs(self, *fields: str) -> Self:
        for field in fields:
            if self.kind == CUSTOM and not self._has(field):
                raise RefusedError("is missing, and a custom item needs it.", field)
        return self

    def _has(self, field: str) -> bool:
        """Whether a field differs from its default."""
        default = type(self).model_fields[field].default
        return bool(getattr(self, field) != default)

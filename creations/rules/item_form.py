"""The editor's form, in the games whose designs have lists of gear, weapons and Specialties."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from creations.rules.design_form import DesignForm
from creations.rules.items import CUSTOM


class ItemForm(DesignForm):
    # For each list, the fields that only some kinds of item have, each with those kinds.
    kinds_by_field: ClassVar[dict[str, dict[str, tuple[str, ...]]]]

    @classmethod
    def posted(cls, data: Mapping[str, Any]) -> Self:
        form = super().posted(data)
        gear = [_without_old_name(row) for row in form.rows("gear")]
        weapons = [_without_old_name(row) for row in form.rows("weapons")]
        return form.with_values(gear=gear, weapons=weapons)

    def shown_rows(self) -> dict[str, Any]:
        """Each of its lists, without the fields that a row's kind does not have."""
        return {
            name: [self._shown_in_row(name, row) for row in self.rows(name)]
            for name in self.new_rows
        }

    def _shown_in_row(self, list_name: str, row: dict[str, Any]) -> dict[str, Any]:
        kinds_by_field = self.kinds_by_field.get(list_name, {})
        return {
            field: value
            for field, value in row.items()
            if field not in kinds_by_field or row.get("kind") in kinds_by_field[field]
        }


def _without_old_name(row: dict[str, Any]) -> dict[str, Any]:
    """A Longsword that is changed to a bow is no longer called Longsword. See was.html."""
    fields = dict(row)
    old_kind, _, old_name = str(fields.pop("was", "")).partition(":")
    is_same_thing = fields.get("kind") in (old_kind, CUSTOM)
    if not is_same_thing and fields.get("name") == old_name:
        del fields["name"]
    return fields

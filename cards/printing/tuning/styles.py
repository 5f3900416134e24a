"""Answers at once for the CSS properties that an element does not set, which is most of them.

WeasyPrint takes each of a box's hundred properties through its whole cascade.
"""

from functools import cached_property
from typing import Any

from weasyprint.css import AnonymousStyle, ComputedStyle
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES

# These depend on other properties, or on the parent, in ways of their own.
_SPECIAL = {"page", "position", "float", *INITIAL_NOT_COMPUTED}
_SPECIAL.update(name for name in INITIAL_VALUES if name.startswith("text_decoration_"))
_INHERITED = INHERITED - _SPECIAL
# Such as margin_inline_start, which stands for margin_left or margin_right.
_LOGICAL = {stands_for(block="ttb", inline="ltr") for stands_for in PHYSICAL_FUNCTIONS.values()}
_INITIAL = {
    name: value
    for name, value in INITIAL_VALUES.items()
    if name not in _SPECIAL and name not in _INHERITED and name not in _LOGICAL
}


class _Measured:
    """What `lengths.py` remembers of a style."""

    is_final = False  # WeasyPrint changes only the copies that it makes of our styles.
    strut: object = None

    @cached_property
    def lengths_by_room(self) -> dict[object, dict[str, object]]:
        return {}


class QuickStyle(_Measured, ComputedStyle):  # type: ignore[misc]
    """The style of an element."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        if self.pseudo_type is None and _LOGICAL.isdisjoint(self.cascaded):
            self.update(_INITIAL)
            for name in self.cascaded:
                self.pop(name, None)

    def __missing__(self, name: str) -> object:
        if name in _INHERITED and name not in self.cascaded and not self.is_root_element:
            self[name] = self.parent_style[name]
            return self[name]
        return super().__missing__(name)


class QuickAnonymousStyle(_Measured, AnonymousStyle):  # type: ignore[misc]
    """The style of a line or a run of text, which sets nothing."""

    def __init__(self, parent_style: Any) -> None:
        super().__init__(parent_style)
        self.is_final = parent_style.is_final
        self.update(_INITIAL)

    def copy(self) -> Any:
        copy = super().copy()
        copy.is_final = False
        return copy

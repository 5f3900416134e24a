"""A set of attack modifiers as blocks."""

from collections.abc import Sequence

from creations.rules.reference import Block, Column, Mark, Scale, Table
from creations.rulesets.brikwars2005.modifiers import ModifierGroup

_MOST_ROWS = 3
_COLUMNS = (Column("When", 82), Column("Skill", 18, figures=True))


def modifier_blocks(groups: Sequence[ModifierGroup]) -> tuple[Block, ...]:
    """A long group becomes a scale, and the short ones share a table."""
    scales = []
    rows = []
    for group in groups:
        _usual_case, *others = group.options  # The usual case is worth 0, and is left out.
        marks = tuple(Mark(option.label, _signed(option.value)) for option in others)
        if len(marks) > _MOST_ROWS:
            scales.append(Scale(group.title, marks))
        else:
            rows += [(mark.label, mark.figure) for mark in marks]
    return (*scales, Table(_COLUMNS, tuple(rows)))


def _signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")

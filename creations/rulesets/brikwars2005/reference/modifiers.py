"""A set of attack modifiers as blocks."""

from collections.abc import Sequence

from creations.rules.reference import Block, Column, Scale, Table
from creations.rulesets.brikwars2005.modifiers import ModifierGroup

_MOST_ROWS = 3


def modifier_blocks(groups: Sequence[ModifierGroup]) -> tuple[Block, ...]:
    """A long group becomes a scale, and the short ones share a table."""
    marks = {
        group.title: tuple((o.label, f"{o.value:+}".replace("-", "−")) for o in group.options[1:])
        for group in groups
    }
    scales = [Scale(title, group) for title, group in marks.items() if len(group) > _MOST_ROWS]
    rows = tuple(row for group in marks.values() if len(group) <= _MOST_ROWS for row in group)
    return *scales, Table((Column("When", 82), Column("Skill", 18, figures=True)), rows)

"""The columns in which a spreadsheet holds a game's designs."""

from dataclasses import dataclass
from typing import Any

from creations.rules.spreadsheet.row import SheetRow


@dataclass(frozen=True)
class Column:
    key: str  # The field that it fills, such as "size" or "move.ground".
    title: str
    other_titles: tuple[str, ...] = ()  # What else people call it, the surest first.
    is_list: bool = False  # Then several columns of a sheet can have this meaning.
    is_rare: bool = False  # Then an export has it only if some row needs it.
    # Items that people give a column of their own, such as Shield. It holds ticks or words.
    item_titles: tuple[str, ...] = ()
    # Whether it counts when a sheet's game is guessed. Not if other games' sheets have it too.
    tells_the_game: bool = True


_STATED = "stated."


def stated_column(
    title: str, other_titles: tuple[str, ...] = (), tells_the_game: bool = True
) -> Column:
    """For a price or a stat that a player has typed, but that the game works out by itself."""
    key = _STATED + title.lower()
    return Column(key, title, other_titles, is_rare=True, tells_the_game=tells_the_game)


def is_stated(key: str) -> bool:
    """Whether it is that of a `stated_column`."""
    return key.startswith(_STATED)


class SheetLayout:
    """As it is, each column is one field of the design, and takes what an army file takes there.

    A game overrides `read` and `write` for its lists and its everyday words. The name, the
    notes and the entry's own columns are the same in all games, and are not its business.
    """

    columns: tuple[Column, ...] = ()
    stated_columns: tuple[Column, ...] = ()  # They fill no field: `review` reads them.

    def read(self, row: SheetRow) -> dict[str, Any]:
        """A design's fields as typed. What is wrong with a word goes to the row."""
        fields: dict[str, Any] = {}
        for column in self.columns:
            text = row.text(column.key)
            if text and not column.is_list:
                outer, _, inner = column.key.partition(".")
                if inner:
                    fields.setdefault(outer, {})[inner] = text
                else:
                    fields[outer] = text
        return fields

    def review(self, row: SheetRow, design: Any) -> None:
        """Tells the row where its stated figures differ from those of the design read from it."""

    def write(self, design: Any) -> dict[str, str | int | float]:
        """Cells by their columns' keys. Reading them must give a design of the same price."""
        written = design.as_json()
        cells: dict[str, str | int | float] = {}
        for column in self.columns:
            value = _field(written, column.key)
            if value is True:
                cells[column.key] = "yes"
            elif isinstance(value, str | int | float):
                cells[column.key] = value
        return cells


def _field(written: dict[str, Any], key: str) -> object:
    """None where the design leaves it at its default."""
    outer, _, inner = key.partition(".")
    value = written.get(outer)
    return value.get(inner) if value and inner else value

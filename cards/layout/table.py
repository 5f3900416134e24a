"""Fits the figures of a card's table into their columns. What cannot fit moves to a note."""

from dataclasses import dataclass, replace

from cards.card import BigRow, Paragraph, Row, Table
from cards.layout.type import fitted_size
from cards.sizes import TEXT_FLOOR
from cards.wording import isolated, lead_in

_MOST_BOXES_IN_A_ROW = 6
_LARGEST_FIGURE = 11.5


@dataclass(frozen=True)
class Column:
    name: str  # Its class in face/panel.css, which has the same width.
    width: float

    def size_for(self, figure: str) -> float | None:
        return fitted_size(figure, self.width - 2, _LARGEST_FIGURE)


_COLUMNS = (Column("slim", 19), Column("medium", 29), Column("broad", 35))


@dataclass(frozen=True)
class Cell:
    column: Column
    text: str

    @property
    def size(self) -> float:
        return self.column.size_for(self.text) or TEXT_FLOOR


def cells_of(texts: tuple[str, ...]) -> tuple[Cell, ...]:
    """A table with fewer figures than there are columns leaves out the narrowest."""
    columns = _COLUMNS[len(_COLUMNS) - len(texts) :]
    return tuple(Cell(column, text) for column, text in zip(columns, texts, strict=True))


def fit_table(table: Table) -> list[Row | BigRow | Paragraph]:
    """Its rows, and after them a note for each thing that they had no room for."""
    rows: list[Row | BigRow] = []
    notes: list[Paragraph] = []
    for row in table.rows:
        if isinstance(row, Row):
            row = _move_boxes(row, notes)
            row = _move_long_figures(row, table.figure_titles, notes)
        rows.append(row)
    return [*rows, *notes]


def _move_boxes(row: Row, notes: list[Paragraph]) -> Row:
    if row.boxes <= _MOST_BOXES_IN_A_ROW:
        return row
    notes.append(Paragraph(lead_in(isolated(row.name)), "", row.boxes))
    return replace(row, name=f"{row.name} ×{row.boxes}", boxes=0)


def _move_long_figures(row: Row, titles: tuple[str, ...], notes: list[Paragraph]) -> Row:
    figures = []
    for title, cell in zip(titles, cells_of(row.figures), strict=True):
        if cell.column.size_for(cell.text):
            figures.append(cell.text)
        else:
            figures.append("note")
            notes.append(Paragraph(f"{isolated(row.name)}, {title.lower()}:", isolated(cell.text)))
    return replace(row, figures=tuple(figures))

"""The columns that every game has, around those of its own."""

from creations.rules.ruleset import Ruleset
from creations.rules.spreadsheet.layout import Column
from creations.rules.spreadsheet.vocabulary import word_list


def _titles(words: str) -> tuple[str, ...]:
    return tuple(word_list(words))


NAME = Column(
    "name",
    "Name",
    _titles(
        """Unit Name, Unit, Model Name, Model, Minifig Name, Character Name, Character, Minifig,
        Minifigure, Figure, Design, Creation, Troop, Entry, Title, Units, Minifigs, Item"""
    ),
)
COUNT = Column(
    "count",
    "Count",
    _titles(
        """Quantity, Qty, Qnty, Amount, How many, Number of Models, No. of Models, Model Count,
        Number of Units, No. of Units, Unit Count, Total Models, No. Models, Models, Copies, Pcs,
        Cnt, Amt, Owned"""
    ),
)
SQUAD = Column("squad", "Squad", _titles("Squad Name, Group, Team, Platoon"))
ABOARD = Column(
    "aboard", "Aboard", _titles("On board, Carrier, Riding, Rides, Mounted on, Transport, Crew of")
)
NAMES = Column("names", "Model names", _titles("Names, Minifig names, Members"))
AT_HOME = Column("benched", "At home", _titles("Left at home, Leave at home, Benched, Bench"))
COUNTED = Column("counted", "Counted", is_rare=True)
NOTES = Column("notes", "Notes", _titles("Comments, Remarks, Description, Info"))
# It is never the count. Aboard can name it, where two carriers have the same Name.
ID = Column(
    "id", "ID", _titles("Unit ID, Model ID, Unit No., Ref, Index, Row, Line, Key"), is_rare=True
)

ENTRY_COLUMNS = (COUNT, SQUAD, NAMES, AT_HOME, COUNTED)  # Each is the entry's field of that key.


def columns_of(game: Ruleset) -> tuple[Column, ...]:
    """In the order of an export."""
    its_own = (*game.sheet.columns, *game.sheet.stated_columns)
    return (NAME, COUNT, *its_own, SQUAD, ABOARD, NAMES, AT_HOME, COUNTED, NOTES, ID)

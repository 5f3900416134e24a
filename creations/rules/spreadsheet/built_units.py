"""What the sheets share of the games whose units are templates, or are built to a Size."""

from creations.rules.spreadsheet.everyday_words import ITEM_TITLES
from creations.rules.spreadsheet.item_lists import ItemList
from creations.rules.spreadsheet.layout import Column
from creations.rules.spreadsheet.row import Cell, SheetRow
from creations.rules.spreadsheet.typed_items import TypedItem
from creations.rules.spreadsheet.vocabulary import word_list
from creations.values.document import Document
from creations.values.faults import RefusedError, quoted
from creations.values.fields import WholeInches

_GEAR_TITLES = word_list(
    "Equipment, Equipment List, Equip, Kit, Items, Wargear, Loadout, Carries, Accessories"
)
_WEAPON_TITLES = word_list(
    """Armament, Weaponry, Arms, Guns, Main Weapon, Primary Weapon, Secondary Weapon, Melee Weapon,
    Ranged Weapon, Sidearm, Main Hand, Off Hand"""
)
MOVE_TITLES = tuple(
    word_list("Ground, Ground Move, Move Ground, Moves, Movement, Speed, Ground Speed, Mv")
)

TYPE = Column("template", "Type", ("Template", "Unit Type", "Class", "Kind"))
GEAR = Column("gear", "Gear", tuple(_GEAR_TITLES), is_list=True, item_titles=ITEM_TITLES)
SIZE = Column("size", "Size", ("Inches", "Sz", "Length"))
MIND = Column("mind", "Mind", ("Mind Type", "Brain"))
WEAPONS = Column("weapons", "Weapons", tuple(_WEAPON_TITLES), is_list=True)
SPECIALTIES = Column(
    "specialties",
    "Specialties",
    ("Specialty", "Specialities", "Speciality", "Abilities", "Specials"),
    is_list=True,
)
ADJUSTMENTS = Column("adjustments", "Adjustments", is_list=True, is_rare=True)
OWN_ARMOR = Column("overrides.armor", "Own Armor", is_rare=True)
CLICHE = Column("cliche", "Cliché", ("Cliche",), is_rare=True)

# How a unit moves, by the words for its Type that say so.
MEDIA_OF_TYPES = {"ship": "water", "boat": "water", "flyer": "flight", "aircraft": "flight"}


def has_size(row: SheetRow, inches: int) -> bool:
    try:
        return WholeInches(inches, inches).read(row.text(SIZE.key)) == inches
    except RefusedError:
        return False


def tell_if_like_a_minifig(row: SheetRow) -> None:
    """A sheet may list the Size of its minifigs too, or mean the size of a Squad."""
    size = row.cell(SIZE.key)
    if size and row.cell(GEAR.key):
        fix = "For a minifig, write Minifig under Type."
        row.tell(size, f"with a Size, this is built from parts and has no Mind. {fix}")


def check_built(row: SheetRow, type_cell: Cell, kind: str, is_sized: bool) -> None:
    """For a row whose Type is no template."""
    if not is_sized:
        needs = "needs its length in inches, in a Size column."
        row.refuse(type_cell, f"{quoted(type_cell.text)} {needs}")
    elif kind == "creature" and row.cell(MIND.key) is None:
        row.tell(type_cell, "this Creature has nothing in a Mind column, so it has no Mind.")


def arms_in(
    row: SheetRow, gear_list: ItemList, weapon_list: ItemList, is_template: bool
) -> tuple[list[Document], list[Document]]:
    """Its gear and its weapons. People mix those columns up, so an item's Size decides."""
    gear = []
    weapons = []
    for cell, typed in (*row.items(GEAR.key), *row.items(WEAPONS.key)):
        if _has_a_size(cell, typed, weapon_list, is_template):
            weapons.append(weapon_list.read(row, cell, typed))
        elif is_template or cell.column == GEAR.key:
            gear.append(gear_list.read(row, cell, typed))
        else:
            fix = f"Write {quoted(typed.name + ' 2')} for two inches, or move it to Gear."
            row.refuse(cell, f"{quoted(typed.name)} needs a Size. {fix}")
    return [item for item in gear if item], [item for item in weapons if item]


def _has_a_size(cell: Cell, typed: TypedItem, weapon_list: ItemList, is_template: bool) -> bool:
    """Under Gear a bare number is a count, unless it follows a weapon's kind on a Creation."""
    if typed.size:
        return True
    if not weapon_list.number_in(typed):
        return False
    if cell.column == WEAPONS.key:
        return True
    words = weapon_list.vocabulary
    return not is_template and words is not None and words.kind_named(typed.name) is not None

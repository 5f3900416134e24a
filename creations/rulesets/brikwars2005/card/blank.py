from cards.card import Card, Livery, Tile, WeaponRow

_SPACE = "\N{NO-BREAK SPACE}"


def blank_card(livery: Livery) -> Card:
    """For a unit that is made up at the table, with a pen."""
    size, armor, move, skill = (
        Tile.of(stat, _SPACE) for stat in ("Size", "Armor", "Move", "Skill")
    )
    rows = (WeaponRow(_SPACE, "", "", ""),) * 4
    return Card(_SPACE, "", _SPACE, livery, None, (size, armor, move, skill), rows)

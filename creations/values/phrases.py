"""Numbers of things, in words."""


def times(name: str, count: int) -> str:
    """Gives "Archer ×3", or just "Archer" for one."""
    return f"{name} ×{count}" if count > 1 else name


def counted(number: int, singular: str, plural: str = "") -> str:
    """Gives "1 seat" or "2 seats". `plural` is for a word that takes more than an s."""
    if number == 1:
        return f"1 {singular}"
    return f"{number} {plural or singular + 's'}"

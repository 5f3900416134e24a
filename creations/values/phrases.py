"""Numbers of things, in words."""


def times(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"

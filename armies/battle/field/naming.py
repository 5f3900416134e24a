"""Which models the board tells apart, and what it calls them."""

from creations.rules.tracker import TrackedModel


def own_name(model: TrackedModel) -> str:
    """The name that its player gave to this very model, if any."""
    names = model.entry.names
    return names[model.number] if model.number < len(names) else ""


def shares_a_row(model: TrackedModel) -> bool:
    """A model with a name has a row of its own, since it matters which one falls."""
    return model.is_one_of_many and not own_name(model)


def name_on_the_board(model: TrackedModel) -> str:
    if own_name(model):
        return own_name(model)
    if shares_a_row(model) or model.entry.count == 1:
        return model.entry.name
    return f"{model.entry.name} {model.number + 1}"


def number_in_taps(model: TrackedModel) -> int | None:
    """None if it shares a row, where a tap means whichever of them suits it."""
    return None if shares_a_row(model) else model.number


def row_id(model: TrackedModel) -> str:
    """The same for all the models of a row."""
    number = number_in_taps(model)
    return f"{model.holder}-{model.army}-{model.entry.index}-{'all' if number is None else number}"

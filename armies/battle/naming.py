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


def name_in_the_log(model: TrackedModel) -> str:
    if own_name(model):
        return f"{own_name(model)} ({model.entry.name})"
    return model.entry.name

"""What the battle tracker needs from a game."""


class Tracker:
    """A model's state, the actions on it, and the facts about it."""

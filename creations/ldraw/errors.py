"""What is raised when a model is refused."""


class ModelError(Exception):
    """A model that cannot be used. The message is for the player, and names the cause."""

"""What is raised when a model is refused."""


class ModelError(Exception):
    """A model that cannot be used. The message is for the player, and names the cause."""

    http_status = 422


class WorkersBusyError(ModelError):
    """The model is not at fault, so the same call may work later."""

    http_status = 429

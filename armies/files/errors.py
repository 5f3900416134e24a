"""What every format raises when it refuses a file."""


class ArmyFileError(Exception):
    """A file that cannot be used. Each message names a place and a cause."""

    def __init__(self, *messages: str) -> None:
        super().__init__("\n".join(messages))
        self.messages = messages

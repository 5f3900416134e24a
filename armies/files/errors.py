"""What every format raises when it refuses a file."""


class ArmyFileError(Exception):
    """A file that cannot be used. Each message names a place and a cause."""

    def __init__(self, *messages: str, http_status: int = 422) -> None:
        super().__init__("\n".join(messages))
        self.messages = messages
        self.http_status = http_status

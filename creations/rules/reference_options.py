"""What the details page needs to know of the options of a game's reference sheet."""

from dataclasses import dataclass

from creations.rules.choices import Choice
from creations.values.document import Document


@dataclass(frozen=True)
class ReferenceOption:
    """A list of choices or, without any, a box to tick. `key` is its field."""

    key: str
    label: str
    choices: tuple[Choice, ...] = ()
    hint: str = ""


class BaseReferenceOptions(Document):
    def offered(self) -> list[ReferenceOption]:
        return []

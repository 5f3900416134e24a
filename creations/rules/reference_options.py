"""What the details page needs to know of the options of a game's reference sheet."""

from collections.abc import Sequence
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


def joint_options(each_armys: Sequence[BaseReferenceOptions]) -> BaseReferenceOptions:
    """For a sheet that armies share: each box that any has ticked, and the choices of the most."""
    first = each_armys[0]
    joint = {}
    for option in first.offered():
        values = [getattr(options, option.key) for options in each_armys]
        if option.choices:
            joint[option.key] = max(values, key=values.count)
        else:
            joint[option.key] = any(values)
    return first.changed(**joint)

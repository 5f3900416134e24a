"""What the player has said about a model. All that is left empty is guessed."""

from typing import Self

from django.http import QueryDict
from pydantic import BaseModel

from armies.files.spreadsheets.heading import as_a_name
from creations.ldraw.survey.found import Point

_NAME_FIELD = ".name"


class FindChoices(BaseModel):
    is_kept: bool | None = None
    name: str = ""
    aboard: list[str] | None = None  # The keys of the carriers that are ticked.
    rounding: str = ""  # One of the two Sizes that were offered, unless it is the usual one.
    own_size: str = ""
    medium: str | None = None  # Empty for what stands still.
    material: str = ""
    marks: list[str] = []  # One for each section.

    @classmethod
    def posted(cls, data: QueryDict, key: str) -> Self:
        def typed(field: str) -> str:
            return as_a_name(data.get(f"{key}.{field}", ""))

        rounding = typed("rounding")
        own_size = typed("size")
        # No rounding is ticked beside a typed Size, so this one was chosen after it.
        if rounding and own_size == typed("shown_size"):
            own_size = ""
        # The usual one is ticked unasked, and should not outlast the measure that it rounds.
        if rounding == typed("usual_rounding"):
            rounding = ""
        return cls(
            is_kept=f"{key}.keep" in data,
            name=typed("name"),
            aboard=[as_a_name(carrier) for carrier in data.getlist(f"{key}.aboard")],
            rounding=rounding,
            own_size=own_size,
            medium=typed("medium"),
            material=typed("material"),
            marks=[as_a_name(mark) for mark in data.getlist(f"{key}.marks")],
        )


class Choices(BaseModel):
    army_name: str = ""
    ruleset: str = ""
    into: str = ""  # The id of the army to add to. Empty for a new one.
    finds: dict[str, FindChoices] = {}  # By their keys.

    @classmethod
    def posted(cls, data: QueryDict) -> Self:
        """A find is in the form if its name is. An unticked box alone leaves no trace."""
        keys = [field.removesuffix(_NAME_FIELD) for field in data if field.endswith(_NAME_FIELD)]
        return cls(
            army_name=as_a_name(data.get("army_name", "")),
            ruleset=as_a_name(data.get("ruleset", "")),
            into=as_a_name(data.get("into", "")),
            finds={as_a_name(key): FindChoices.posted(data, key) for key in keys},
        )

    def about(self, key: str) -> FindChoices:
        return self.finds.get(key, FindChoices())


class Pin(BaseModel):
    """A point that the player has picked on a picture."""

    x: float  # As fractions of the picture's width and height.
    y: float
    point: Point

    @property
    def left(self) -> str:
        return f"{self.x:.2%}"

    @property
    def top(self) -> str:
        return f"{self.y:.2%}"


class Pose(BaseModel):
    """How one find's picture is turned, and what was measured on it.

    It is no part of the form, so that a form which is sent late cannot turn a picture back.
    """

    quarter_turns: int = 0
    pins: list[Pin] = []  # At most two.
    measured: float | None = None  # In LDU. It outlasts a turn, as the pins do not.

"""The zip's index: what army files cannot say about the library that they came from.

It only adds to the army files. They alone say what an army or a design is, so that a player
may edit, add and delete them.
"""

from datetime import UTC, datetime
from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, BaseModel, Field, model_validator

INDEX_FILE = "library.index"
PHOTO_FOLDER = "photos"
LONE_DESIGNS = "Designs in no army"

Moment = Annotated[AwareDatetime, Field(gt=datetime(2000, 1, 1, tzinfo=UTC))]


class ListedDesign(BaseModel):
    name: str
    changed: Moment
    binned: Moment | None = None  # A design in the bin keeps working in its armies.
    photo: str | None = None


class ListedFile(BaseModel):
    file: str
    name: str
    changed: Moment | None = None
    is_army: bool = True  # Or else it only carries designs that are in no army.
    designs: list[int]  # For each entry, the number of its design.
    photos_left_out: list[int] = []  # The designs whose photos are in the photo folder instead.
    emblem_left_out: str | None = None  # The hash of its emblem, if that is there too.


class Index(BaseModel):
    version: Literal[1]
    designs: dict[int, ListedDesign]
    files: list[ListedFile]

    @model_validator(mode="after")
    def _lists_every_design(self) -> Self:
        if any(number not in self.designs for file in self.files for number in file.designs):
            raise ValueError("A file has a design that is not listed.")
        return self

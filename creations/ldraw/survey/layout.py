"""What every step of a survey asks about a model's parts, worked out once."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from creations.ldraw.reading.model import Model
from creations.ldraw.reading.placing import Submodel
from creations.ldraw.survey import part_kinds
from creations.ldraw.survey.labels import Label, label_of
from creations.ldraw.survey.overlaps import Flags
from creations.ldraw.survey.solids import Numbers, solids_of
from creations.ldraw.survey.touching import Contacts

Path = tuple[Submodel, ...]  # From the model itself, inwards.


class Layout:
    """Each list or array has one entry for each of `Model.parts`."""

    def __init__(self, model: Model) -> None:
        self.model = model
        parts = [placed.part for placed in model.parts]
        labels = {part: label_of(part, model.files) for part in set(parts)}
        self.labels = [labels[part] for part in parts]
        self.solids = solids_of(parts, [placed.matrix for placed in model.parts])
        self.contacts = Contacts(self.solids, model.boxes)
        self._paths: dict[Submodel, Path] = {}
        self.paths = [self._path_to(placed.submodel) for placed in model.parts]

    def flags(self, test: Callable[[Label], bool]) -> Flags:
        answers = {label: test(label) for label in set(self.labels)}
        return np.array([answers[label] for label in self.labels])

    @cached_property
    def is_baseplate(self) -> Flags:
        return self.flags(part_kinds.is_baseplate)

    @cached_property
    def is_wheel(self) -> Flags:
        return self.flags(part_kinds.is_wheel)

    @cached_property
    def is_cannon(self) -> Flags:
        return self.flags(part_kinds.is_cannon)

    @cached_property
    def lengths(self) -> Numbers:
        """The longest side of each."""
        lengths: Numbers = 2 * self.solids.halves.max(axis=1)
        return lengths

    @cached_property
    def areas(self) -> Numbers:
        """Of the largest side of each. By these, a rope's many segments count for little."""
        areas: Numbers = np.sort(2 * self.solids.halves, axis=1)[:, 1:].prod(axis=1)
        return areas

    @property
    def bottoms(self) -> Numbers:
        """In LDraw, y grows downwards."""
        return self.model.boxes[:, 1, 1]

    def shared_path(self, parts: list[int]) -> Path:
        """To the innermost submodel that has all these parts."""
        paths = {self.paths[part] for part in parts}
        shared = []
        for submodels in zip(*paths, strict=False):
            if len(set(submodels)) > 1:
                break
            shared.append(submodels[0])
        return tuple(shared)

    def _path_to(self, submodel: Submodel | None) -> Path:
        if submodel is None:
            return ()
        if submodel not in self._paths:
            self._paths[submodel] = (*self._path_to(submodel.parent), submodel)
        return self._paths[submodel]

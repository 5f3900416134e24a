"""Measures some of a model's parts, on the axes that may fit them best."""

from collections import Counter

import numpy as np

from creations.ldraw.reading.placing import Submodel
from creations.ldraw.survey.found import Box
from creations.ldraw.survey.layout import Layout
from creations.ldraw.survey.sizes import length_of
from creations.ldraw.survey.solids import Numbers, unit
from creations.ldraw.survey.turns import upright_rotations

_FILE_AXES = np.eye(3)
_GRIDS_TRIED = 3
_SAME_AXES = 0.002  # In any number of the rotation. Files round theirs to three places.
_GRID_PLACES = 2
_DECIMALS = 2
_CLOSE_ENOUGH = 0.1  # In LDU.
_MOST_LOOKED_INTO = 40  # Parts for one side of a box. Past that, a part's own box has to do.


class Ruler:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._grids = upright_rotations(layout.solids.axes)
        rounded = self._grids.round(_GRID_PLACES).reshape(-1, 9) + 0.0  # No -0.0 is left.
        _, firsts, kinds = np.unique(rounded, axis=0, return_index=True, return_inverse=True)
        self._first_on_grid: list[int] = firsts[kinds].tolist()
        self._submodel_grids: dict[Submodel, Numbers] = {}

    def axes_for(self, parts: list[int]) -> list[Numbers]:
        """Those of their commonest stud grids, of their submodel and of the file, each once."""
        votes: Counter[int] = Counter()
        for part in parts:
            votes[self._first_on_grid[part]] += int(self._layout.areas[part])
        options = [self._grids[part] for part, _ in votes.most_common(_GRIDS_TRIED)]
        options += [self._grid_of(inner) for inner in self._layout.shared_path(parts)[-1:]]
        distinct: list[Numbers] = []
        for axes in [*options, _FILE_AXES]:
            if all(np.abs(axes - other).max() > _SAME_AXES for other in distinct):
                distinct.append(axes)
        return distinct

    def length(self, parts: list[int]) -> float:
        return length_of(self.boxes(parts, self.axes_for(parts)))

    def boxes(self, parts: list[int], all_axes: list[Numbers]) -> tuple[Box, ...]:
        """Around the parts, on each set of axes. There are none around no parts."""
        return tuple(self._box(parts, axes) for axes in all_axes) if parts else ()

    def _box(self, parts: list[int], axes: Numbers) -> Box:
        if np.array_equal(axes, _FILE_AXES):
            boxes = self._layout.model.boxes[parts]
            corners = [boxes[:, 0].min(axis=0), boxes[:, 1].max(axis=0)]
        else:
            reaches = self._reaches(parts, np.concatenate([-axes, axes]))
            corners = [-reaches[:3], reaches[3:]]
        low, high = map(tuple, np.round(corners, _DECIMALS).tolist())
        return (low, high)

    def _reaches(self, parts: list[int], directions: Numbers) -> Numbers:
        """How far the parts reach in each direction.

        A part's own box tells that if it lies square. If not, it tells how far it reaches at most,
        so only the outermost parts need a look at their triangles.
        """
        solids = self._layout.solids
        slants = np.abs(solids.axes[parts] @ directions.T)
        spreads = slants * solids.halves[parts][:, :, None]
        bounds = solids.middles[parts] @ directions.T + spreads.sum(axis=1)
        is_square = spreads.sum(axis=1) - spreads.max(axis=1) < _CLOSE_ENOUGH
        reaches: Numbers = np.where(is_square, bounds, -np.inf).max(axis=0)
        for side in np.flatnonzero(bounds.max(axis=0) > reaches):
            for rank, row in enumerate(np.argsort(-bounds[:, side])):
                if bounds[row, side] <= reaches[side]:
                    break
                reach = bounds[row, side]
                if rank < _MOST_LOOKED_INTO:
                    reach = self._exact_reach(parts[row], directions[side])
                reaches[side] = max(reaches[side], reach)
        return reaches

    def _exact_reach(self, part: int, direction: Numbers) -> float:
        along = direction @ self._layout.solids.matrices[part, :3]
        return float((self._layout.model.parts[part].part.points @ along[:3]).max() + along[3])

    def _grid_of(self, submodel: Submodel) -> Numbers:
        if submodel not in self._submodel_grids:
            axes = unit(np.nan_to_num(submodel.matrix[:3, :3].T).clip(-1e6, 1e6))
            self._submodel_grids[submodel] = upright_rotations(axes[None])[0]
        return self._submodel_grids[submodel]

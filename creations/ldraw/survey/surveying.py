"""Finds what is in a model: its minifigs with their gear, and its separate things."""

from dataclasses import replace

import numpy as np

from creations.ldraw.geometry import extent_of
from creations.ldraw.reading.model import Model
from creations.ldraw.survey.carriers import find_carriers, has_legs_forward
from creations.ldraw.survey.figures import find_figures
from creations.ldraw.survey.found import WHEELS, WINGS, Minifig, Survey, Thing
from creations.ldraw.survey.layout import Layout
from creations.ldraw.survey.names import telling_name
from creations.ldraw.survey.pieces import pieces_of
from creations.ldraw.survey.things import find_things
from creations.ldraw.survey.turns import as_turn, rotations, turned_to_face


def survey(model: Model) -> Survey:
    layout = Layout(model)
    pieces = pieces_of(model)
    figures = find_figures(layout, pieces)
    is_free = np.ones(len(model.parts), bool)
    for figure in figures:
        is_free[list(figure.parts)] = False
    things = find_things(layout, is_free)
    carriers = find_carriers(layout, pieces, figures, things)
    facings = rotations(pieces.solids.axes[[figure.torso for figure in figures]])
    minifigs = []
    for figure, carrier, facing in zip(figures, carriers, facings, strict=True):
        is_riding = carrier is not None and things[carrier].is_steed
        minifig = Minifig(
            parts=tuple(sorted(figure.parts)),
            items=tuple(sorted(figure.items)),
            facing=as_turn(facing),
            carrier=carrier,
            is_seated=is_riding or has_legs_forward(pieces, figure),
        )
        minifigs.append(minifig)
    width, height, depth = extent_of(model.boxes).tolist()
    return Survey(
        name=telling_name(model.name, model.files),
        part_count=len(model.parts),
        missing=dict(model.missing),
        bad_lines=model.bad_lines,
        extent=(width, height, depth),
        minifigs=tuple(minifigs),
        things=_facing_their_way(things, minifigs),
    )


def _facing_their_way(things: list[Thing], minifigs: list[Minifig]) -> tuple[Thing, ...]:
    """Files do not agree on a front, but a driver or a pilot looks towards it. A rower does not."""
    drivers = {minifig.carrier: minifig for minifig in reversed(minifigs) if minifig.is_seated}
    return tuple(
        replace(thing, facing=turned_to_face(thing.facing, drivers[index].facing))
        if index in drivers and (WHEELS in thing.hints or WINGS in thing.hints)
        else thing
        for index, thing in enumerate(things)
    )

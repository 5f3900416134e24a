"""Draws a draft's pictures a few at a time, turns them, and measures on them."""

import io
from collections.abc import Sequence
from math import dist

from PIL import Image

from armies.files import staging
from armies.files.digital_models import draft as drafts
from armies.files.digital_models.choices import Pin, Pose
from armies.files.digital_models.draft import Draft
from armies.files.digital_models.units import FoundUnit
from creations.ldraw.drawing.relief import Relief
from creations.ldraw.errors import ModelError, WorkersBusyError
from creations.refusals import SaveRefusedError

_NOT_KEPT = "The model’s file was not kept. To draw more of it, choose the file again."
_SHORTEST_MEASURE = 6  # In LDU. Two pins that are closer are a double click.


def undrawn(ticket: staging.Ticket, draft: Draft, units: Sequence[FoundUnit]) -> list[FoundUnit]:
    settled = drafts.file_names(ticket) | draft.failures.keys()
    return [unit for unit in units if unit.picture_name not in settled]


def draw_some(ticket: staging.Ticket, draft: Draft, units: Sequence[FoundUnit]) -> None:
    """One short turn. A picture that cannot be drawn is noted, and never stops the import."""
    sittings = {unit.picture_name: unit.sitting for unit in undrawn(ticket, draft, units)}
    if not sittings:
        return
    file = drafts.model_file(ticket, draft)
    if file is None:
        _note_failures(ticket, draft, list(sittings), _NOT_KEPT)
        return
    try:
        drawn = file.draw_some(sittings)
    except WorkersBusyError as error:
        raise SaveRefusedError(str(error), error.http_status) from None
    except ModelError as error:
        # Any of them may be at fault, and to try each alone could take a time limit for each.
        _note_failures(ticket, draft, list(sittings), str(error))
        return
    files = {}
    for name, picture in drawn.items():
        files[name] = picture.photo
        files[_relief_name(name)] = picture.relief
    drafts.keep_files(ticket, files)


def draw_all(ticket: staging.Ticket, draft: Draft, units: Sequence[FoundUnit]) -> None:
    for _ in undrawn(ticket, draft, units):  # Each turn settles at least one.
        draw_some(ticket, draft, units)


def _note_failures(ticket: staging.Ticket, draft: Draft, names: list[str], cause: str) -> None:
    with drafts.changing(ticket) as stored:
        stored.failures |= dict.fromkeys(names, cause)
    draft.failures = stored.failures


def _relief_name(picture_name: str) -> str:
    return f"{picture_name}.relief"


def turn(ticket: staging.Ticket, key: str) -> None:
    if not drafts.has_model_file(ticket):
        raise SaveRefusedError(_NOT_KEPT)
    with drafts.changing(ticket) as draft:
        pose = draft.poses.setdefault(key, Pose())
        pose.quarter_turns = (pose.quarter_turns + 1) % 4
        pose.pins = []


def pin(ticket: staging.Ticket, unit: FoundUnit, x: float, y: float) -> None:
    """Picks one end of a measure. Both `x` and `y` are in widths of the picture."""
    photo = drafts.file_named(ticket, unit.picture_name)
    relief = drafts.file_named(ticket, _relief_name(unit.picture_name))
    if photo is None or relief is None:
        raise SaveRefusedError("Wait for the picture, and then pick the point again.")
    width, height = Image.open(io.BytesIO(photo)).size
    y *= width / height
    is_inside = 0 <= x <= 1 and 0 <= y <= 1
    point = Relief.from_bytes(relief).point_at(x, y) if is_inside else None
    if point is None:
        raise SaveRefusedError("That point is beside the model. Pick one on it.")
    with drafts.changing(ticket) as draft:
        _add_pin(draft.poses.setdefault(unit.key, Pose()), Pin(x=x, y=y, point=point))


def _add_pin(pose: Pose, new: Pin) -> None:
    """The second ends a measure, and a third starts another."""
    if len(pose.pins) != 1 or dist(pose.pins[0].point, new.point) < _SHORTEST_MEASURE:
        pose.pins = [new]
        return
    pose.measured = dist(pose.pins[0].point, new.point)
    pose.pins.append(new)


def unpin(ticket: staging.Ticket, key: str) -> None:
    with drafts.changing(ticket) as draft:
        pose = draft.poses.setdefault(key, Pose())
        pose.pins = []
        pose.measured = None

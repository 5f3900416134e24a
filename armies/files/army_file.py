"""Reads and writes the army file (docs/army-file.md)."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from armies.files.json_text import MAX_BYTES, ArmyFileError, read_json, read_text
from armies.rules.army import Army
from creations.rules.appearance import Album, data_url
from creations.values.document import FORMAT_VERSION
from creations.values.faults import Fault, Place, RefusedError, faults_in, quoted
from creations.values.fields import Whole, squashed
from creations.values.measures import PLAIN
from creations.values.photos import shrunk

FORMAT = "brikwars-army"
MAX_MESSAGES = 20
_SMALLEST_SCALE = 0.1


@dataclass(frozen=True)
class ArmyFile:
    army: Army
    photos: Mapping[str, bytes]  # By the hashes that its designs hold.
    notices: tuple[str, ...] = ()  # What the player should know about how it was read.


def read_army(data: bytes) -> ArmyFile:
    file = read_text(data)
    album = Album()
    army = _army(file.text, album)
    return ArmyFile(army, album.photos, file.notices)


def read_stored_army(text: str) -> Army:
    """What `army_json` gave: photos are hashes, not `data:` URLs."""
    return _army(text, None)


def _army(text: str, album: Album | None) -> Army:
    fields = _without_header(read_json(text))
    try:
        return Army.model_validate(fields, context=album)
    except ValidationError as error:
        faults = faults_in(error)
    messages = [_message(fault, fields) for fault in faults[:MAX_MESSAGES]]
    if len(faults) > MAX_MESSAGES:
        messages.append(f"… and {len(faults) - MAX_MESSAGES:,} more.")
    raise ArmyFileError(*messages)


def army_json(army: Army) -> dict[str, Any]:
    header = {"format": FORMAT, "version": FORMAT_VERSION, "name": army.name}
    return header | {"ruleset": army.ruleset} | army.as_json()


def write_army(file: ArmyFile) -> bytes:
    """Every export must import again, so photos shrink until the file is within the limit."""
    scale, written = 1.0, _written(file.army, file.photos)
    while len(written) > MAX_BYTES and scale > _SMALLEST_SCALE:
        scale *= 0.9 * (MAX_BYTES / len(written)) ** 0.5
        written = _written(
            file.army, {key: shrunk(jpeg, scale) for key, jpeg in file.photos.items()}
        )
    return written


def _written(army: Army, photos: Mapping[str, bytes]) -> bytes:
    fields = army_json(army)
    for design in (entry["design"] for entry in fields["entries"]):
        if jpeg := photos.get(design.pop("photo", "")):
            design["photo"] = data_url(jpeg)
    return (json.dumps(fields, indent=2, ensure_ascii=False) + "\n").encode()


def _without_header(typed: object) -> dict[str, object]:
    """Checked first: the fields of another format or version would only give noise."""
    if not isinstance(typed, dict):
        raise ArmyFileError(f"This is not an army file: it holds {quoted(typed)}, not an object.")
    if squashed(str(_field(typed, "format"))) != squashed(FORMAT):
        raise ArmyFileError(f'format: this is not an army file. One has "format": "{FORMAT}".')
    _check_version(_field(typed, "version"))
    return {
        k: value for k, value in typed.items() if squashed(k) not in ("format", "version", "schema")
    }


def _check_version(typed: object) -> None:
    if typed is None:
        raise ArmyFileError(f'version: is missing. Add "version": {FORMAT_VERSION}.')
    try:
        version = Whole(1, 1_000_000, PLAIN).read(typed)
    except RefusedError:
        fix = f'Write "version": {FORMAT_VERSION}.'
        raise ArmyFileError(f"version: {quoted(typed)} is not a version. {fix}") from None
    if version > FORMAT_VERSION:
        raise ArmyFileError(
            f"version: the file is version {version}, which is newer than this program reads "
            f"({FORMAT_VERSION}). Update the program."
        )


def _field(typed: object, name: str) -> object:
    fields = typed.items() if isinstance(typed, dict) else ()
    return next((value for key, value in fields if squashed(key) == name), None)


def _message(fault: Fault, fields: dict[str, object]) -> str:
    match fault.place, _field(fields, "entries"):
        case ("entries", int(index), *rest), list(entries):
            name = _field(_field(entries[index], "design"), "name")
            entry = f"entries[{index}]" + (f" ({quoted(name)[1:-1]})" * isinstance(name, str))
            within = _path(tuple(rest[1:] if len(rest) > 1 and rest[0] == "design" else rest))
            return f"{entry}{', ' * bool(within)}{within}: {fault.message}"
    return f"{_path(fault.place)}: {fault.message}"


def _path(place: Place) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place)[1:]

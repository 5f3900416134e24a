"""Reads and writes the army file (docs/army-file.md)."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from armies.files.errors import ArmyFileError
from armies.files.json_text import MAX_BYTES, read_json, read_text
from armies.files.recount import Recount
from armies.rules.army import Army
from creations.rules.appearance import Album, data_url
from creations.rulesets import DEFAULT_RULESET, RULESETS
from creations.values.document import FORMAT_VERSION
from creations.values.faults import Fault, Place, RefusedError, faults_in, quoted
from creations.values.fields import Whole, squashed
from creations.values.measures import PLAIN
from creations.values.photos import shrunk

FORMAT = "brikwars-army"
MAX_MESSAGES = 20
_HEADER = ("format", "version", "schema")
_SMALLEST_SCALE = 0.1


@dataclass(frozen=True)
class ArmyFile:
    army: Army
    photos: Mapping[str, bytes]  # By the hashes that its designs and its emblem hold.
    notices: tuple[str, ...] = ()  # What the player should know about how it was read.
    recount: Recount | None = None  # Only another tool's file has one.


def read_army(data: bytes) -> ArmyFile:
    file = read_text(data)
    return army_file_of(read_json(file.text), file.notices)


def army_file_of(typed: object, notices: tuple[str, ...]) -> ArmyFile:
    """Reads a file whose JSON has been parsed."""
    album = Album()
    army = checked_army(_without_header(typed), album)
    return ArmyFile(army, album.photos, notices)


def read_stored_army(text: str) -> Army:
    """Reads what `army_json` gave: photos are hashes, not `data:` URLs."""
    return checked_army(_without_header(read_json(text)))


def checked_army(fields: dict[str, object], album: Album | None = None) -> Army:
    """The army that has these fields. Raises ArmyFileError with the place of each fault."""
    try:
        return Army.model_validate(fields, context=album)
    except ValidationError as error:
        faults = faults_in(error)
    messages = [_message(fault, fields) for fault in faults[:MAX_MESSAGES]]
    if len(faults) > MAX_MESSAGES:
        messages.append(f"… and {len(faults) - MAX_MESSAGES:,} more.")
    if not any('"ruleset"' in message for message in messages):
        messages += _advice_on_the_ruleset(fields, album)
    raise ArmyFileError(*messages)


def _advice_on_the_ruleset(fields: dict[str, object], album: Album | None) -> list[str]:
    """For a refused file that names no game, and that another game would take as it is."""
    if any(squashed(key) == "ruleset" for key in fields):
        return []
    for game in [game for game in RULESETS.values() if game.key != DEFAULT_RULESET]:
        try:
            Army.model_validate({**fields, "ruleset": game.key}, context=album)
        except ValidationError:
            continue
        read_as = f"is missing, so the file was read as {RULESETS[DEFAULT_RULESET].title}."
        return [f'ruleset: {read_as} If it is for {game.title}, add "ruleset": "{game.key}".']
    return []


def army_json(army: Army) -> dict[str, Any]:
    """The file's fields. Name and ruleset come first, and are there even at their defaults."""
    return {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "name": army.name,
        "ruleset": army.ruleset,
        **army.as_json(),
    }


def text_of(fields: dict[str, Any]) -> str:
    return json.dumps(fields, indent=2, ensure_ascii=False) + "\n"


def write_army(file: ArmyFile) -> bytes:
    """The file's bytes. Photos shrink until it is within the limit, so that it imports again."""
    written = _written(file.army, file.photos)
    scale = 1.0
    while len(written) > MAX_BYTES and scale > _SMALLEST_SCALE:
        # A photo's bytes go with the square of its scale. Aim a tenth below the limit's scale.
        scale *= 0.9 * math.sqrt(MAX_BYTES / len(written))
        smaller = {digest: shrunk(photo, scale) for digest, photo in file.photos.items()}
        written = _written(file.army, smaller)
    return written


def _written(army: Army, photos: Mapping[str, bytes]) -> bytes:
    fields = army_json(army)
    if army.emblem in photos:
        fields["emblem"] = data_url(photos[army.emblem])
    elif army.livery.uploaded_emblem:
        del fields["emblem"]
    for entry in fields["entries"]:
        digest = entry["design"].pop("photo", None)
        if digest in photos:
            entry["design"]["photo"] = data_url(photos[digest])
    return text_of(fields).encode()


def _without_header(typed: object) -> dict[str, object]:
    """The army's own fields. The header is checked first: another format would give only noise."""
    if not isinstance(typed, dict):
        raise ArmyFileError(f"This is not an army file: it holds {quoted(typed)}, not an object.")
    if squashed(str(_field(typed, "format"))) != squashed(FORMAT):
        raise ArmyFileError(f'format: this is not an army file. One has "format": "{FORMAT}".')
    _check_version(_field(typed, "version"))
    return {key: value for key, value in typed.items() if squashed(key) not in _HEADER}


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
    """A field of an object as it was typed, however its key is spelled. None if there is none."""
    if isinstance(typed, dict):
        for key, value in typed.items():
            if squashed(key) == name:
                return value
    return None


def _message(fault: Fault, fields: dict[str, object]) -> str:
    return f"{_where(fault.place, fields)}: {fault.message}"


def _where(place: Place, fields: dict[str, object]) -> str:
    """A fault's place in words, such as "entries[2] (Knight), gear[0].kind"."""
    entries = _field(fields, "entries")
    match place:
        case ("entries", int(index), *within) if isinstance(entries, list):
            entry = f"entries[{index}]"
            name = _field(_field(entries[index], "design"), "name")
            if isinstance(name, str):
                without_quotes = quoted(name)[1:-1]
                entry += f" ({without_quotes})"
            if len(within) > 1 and within[0] == "design":
                within = within[1:]
            return f"{entry}, {path_to(within)}" if within else entry
        case _:
            return path_to(place)


def path_to(steps: Sequence[str | int]) -> str:
    """A place in a file, such as "gear[0].kind"."""
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps)
    return path.removeprefix(".")

"""Reads and writes the army file (docs/army-file.md)."""

import json
from typing import Any

from pydantic import ValidationError

from armies.rules.army import Army
from armies.rules.json_text import ArmyFileError, read_json
from creations.rules.document import FORMAT_VERSION
from creations.rules.faults import Fault, Place, RefusedError, faults_in, quoted
from creations.rules.fields import Whole, squashed

FORMAT = "brikwars-army"
MAX_MESSAGES = 20


def read_army(data: bytes) -> Army:
    fields = _without_header(read_json(data))
    try:
        return Army.model_validate(fields)
    except ValidationError as error:
        faults = faults_in(error)
    messages = [_message(fault, fields) for fault in faults[:MAX_MESSAGES]]
    if len(faults) > MAX_MESSAGES:
        messages.append(f"… and {len(faults) - MAX_MESSAGES:,} more.")
    raise ArmyFileError(*messages)


def army_json(army: Army) -> dict[str, Any]:
    header = {"format": FORMAT, "version": FORMAT_VERSION, "name": army.name}
    return header | {"ruleset": army.ruleset} | army.as_json()


def write_army(army: Army) -> bytes:
    return (json.dumps(army_json(army), indent=2, ensure_ascii=False) + "\n").encode()


def _without_header(typed: object) -> dict[str, object]:
    """Checked first: the fields of another format or version would only give noise."""
    if not isinstance(typed, dict):
        raise ArmyFileError(f"This is not an army file: it holds {quoted(typed)}, not an object.")
    if squashed(str(_field(typed, "format"))) != squashed(FORMAT):
        raise ArmyFileError(f'format: this is not an army file. One has "format": "{FORMAT}".')
    _check_version(_field(typed, "version"))
    return {k: value for k, value in typed.items() if squashed(k) not in ("format", "version")}


def _check_version(typed: object) -> None:
    if typed is None:
        raise ArmyFileError(f'version: is missing. Add "version": {FORMAT_VERSION}.')
    try:
        version = Whole(1, 1_000_000).read(typed)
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

"""Reads JSON that may be an army file, or a file of a tool that one of the games knows."""

from armies.files.army_file import ArmyFile, army_file_of, checked_army, path_to
from armies.files.errors import ArmyFileError
from armies.files.json_text import read_json, read_text
from armies.files.recount import recount_of
from armies.rules.army import MAX_ENTRIES
from armies.rules.entry import MAX_MODELS
from armies.rules.pricing import price_army
from creations.rules.other_tools import ToolReader
from creations.rules.ruleset import Ruleset
from creations.rulesets import RULESETS
from creations.values.faults import RefusedError
from creations.values.fields import squashed

_OUR_FIELDS = ("format", "entries")


def tool_names() -> list[str]:
    return [reader.tool for game in RULESETS.values() for reader in game.tool_readers]


def read_any_json(data: bytes) -> ArmyFile:
    file = read_text(data)
    typed = read_json(file.text)
    if isinstance(typed, dict) and not any(squashed(key) in _OUR_FIELDS for key in typed):
        for game in RULESETS.values():
            for reader in game.tool_readers:
                if reader.recognises(typed):
                    return _read_with(reader, game, typed, file.notices)
    return army_file_of(typed, file.notices)


def _read_with(
    reader: ToolReader, game: Ruleset, typed: dict[str, object], notices: tuple[str, ...]
) -> ArmyFile:
    try:
        reading = reader.read(typed, MAX_ENTRIES, MAX_MODELS)
    except RefusedError as error:
        raise ArmyFileError(f"{path_to(error.at)}: {error}") from None
    army = checked_army({**reading.fields, "ruleset": game.key})
    recount = recount_of(price_army(army), reader.tool, reading.their_prices)
    return ArmyFile(army, {}, (*notices, *reading.notices), recount)

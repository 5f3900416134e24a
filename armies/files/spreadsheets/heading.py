"""An army's name, budget and house rules, from the lines around its table."""

import re
from pathlib import PureWindowsPath

from pydantic import ValidationError

from armies.files.errors import ArmyFileError
from armies.files.json_text import read_json
from armies.files.spreadsheets.findings import Findings, SheetFault
from armies.files.spreadsheets.labels import Label, label_in, labelled_game
from armies.files.spreadsheets.worksheet import Line
from armies.rules.heading import Heading
from creations.rules.ruleset import Ruleset
from creations.values.faults import faults_in
from creations.values.fields import MAX_NAME

_NO_NAME = "Imported army"
_UNNAMED_WORKSHEET = re.compile(r"(?i)sheet|\w+ ?\d+")  # Sheet1, Tabelle1, Feuille 1


def read_heading(lines: list[Line], game: Ruleset, findings: Findings) -> dict[str, object]:
    """The army's fields that its labels give. Other lines are passed over."""
    fields: dict[str, object] = {}
    for line in lines:
        label = label_in(line)
        if label is None or (label.field == "ruleset" and labelled_game([line]) is None):
            findings.passed_rows["a title or a remark"].append(line.number)
        elif label.field != "ruleset":
            fields |= _field_in(label, line.number, game, findings)
    return fields


def _field_in(label: Label, number: int, game: Ruleset, findings: Findings) -> dict[str, object]:
    """Only our own house rules are a fault if they cannot be read, since they change prices."""
    is_ours = label.field == "house_rules" and label.value.startswith("{")
    try:
        field = {label.field: read_json(label.value) if is_ours else label.value}
        Heading.model_validate({"name": _NO_NAME, "ruleset": game.key} | field)
    except ValidationError as error:
        cause = faults_in(error)[0].message
    except ArmyFileError as error:
        cause = str(error)
    else:
        return field
    if is_ours:
        findings.faults.append(SheetFault(f"House rules: {cause}", number))
    else:
        findings.passed_rows["a title or a remark"].append(number)
    return {}


def likely_name(above: list[Line], worksheet_name: str, file_name: str) -> str:
    """A title above the header, or else what the player has called the worksheet or the file."""
    titles = [text for line in above if not label_in(line) for text in line.filled.values()]
    names = titles[:1]
    if not _UNNAMED_WORKSHEET.fullmatch(worksheet_name):
        names.append(worksheet_name)
    names.append(PureWindowsPath(file_name).stem.replace("_", " "))
    return next(filter(None, map(as_a_name, names)), _NO_NAME)


def as_a_name(text: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in text[: 2 * MAX_NAME])
    return " ".join(printable.split())[:MAX_NAME].strip()

"""JSON as editors and systems save it, or a message that says what is wrong with it."""

import json
import re
from collections import Counter
from decimal import Decimal, InvalidOperation
from typing import IO

from armies.files.errors import ArmyFileError
from creations.values.decoding import Decoded, decoded
from creations.values.faults import quoted

MAX_BYTES = 50 * 1024 * 1024
# No army within the limits has a tenth as many; a file of them would take gigabytes to read.
MAX_BRACKETS = 1_000_000
_OPENING = 2000
_COMMENTS_THEN_AN_OBJECT = re.compile(rb'(\s*(//|#|/\*)[^\n]*\n)+\s*\{\s*"')


def is_json_under_a_comment(source: IO[bytes]) -> bool:
    """That is broken JSON, and should be called so. It would otherwise pass for a spreadsheet."""
    return bool(_COMMENTS_THEN_AN_OBJECT.match(source.read(_OPENING)))


def read_text(data: bytes) -> Decoded:
    if len(data) > MAX_BYTES:
        raise ArmyFileError("The file is too large: the limit for an army file is 50 MB.")
    file = decoded(data)
    if file is None:
        raise ArmyFileError("The file is not readable text. Save the army file as UTF-8.")
    return file


def read_json(typed: str) -> object:
    # A classic Mac ends lines with CR alone, which JSON would count as one line.
    text = typed.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = _unfenced(text)
    if not text.strip():
        raise ArmyFileError("The file is empty.")
    if re.match(r"\s*https?://", text):
        raise ArmyFileError(
            "That is a link, not an army file. Open it, and press Copy to my library."
        )
    if text.count("{") + text.count("[") > MAX_BRACKETS:
        raise ArmyFileError(f"The file has too many parts: the limit is {MAX_BRACKETS:,} brackets.")
    try:
        return json.loads(
            text, parse_float=Decimal, parse_constant=Decimal, object_pairs_hook=_unique_fields
        )
    except json.JSONDecodeError as error:
        raise ArmyFileError(_syntax_message(error)) from None
    except RecursionError:
        raise ArmyFileError("The file is nested too deeply to be an army file.") from None
    except (ValueError, InvalidOperation):
        raise ArmyFileError("The file holds a number with far too many digits.") from None


def _unfenced(text: str) -> str:
    """Without the backticks around code in a chat message. Line numbers stay as they were."""
    if not text.lstrip().startswith("```"):
        return text
    return re.sub("```[A-Za-z]*", "", text, count=1).rstrip().removesuffix("```")


def _unique_fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Refuses a repeated key, of which JSON would silently keep the last."""
    fields = dict(pairs)
    if len(fields) == len(pairs):
        return fields
    counts = Counter(key for key, _ in pairs)
    repeated = max(counts, key=lambda key: counts[key])
    name = _name_in(fields)
    whose = f" of {quoted(name)}" if name else ""
    raise ArmyFileError(f"The field {quoted(repeated)}{whose} is given twice. Keep one.")


def _name_in(fields: dict[str, object]) -> object:
    """The name by which a player would find an object. An entry goes by its design's."""
    design = fields.get("design")
    if isinstance(design, dict):
        return design.get("name")
    return fields.get("name")


def _syntax_message(error: json.JSONDecodeError) -> str:
    before = error.doc[: error.pos].rstrip()
    here = error.doc[error.pos : error.pos + 2]
    pythons_words = error.msg.removesuffix(" at") + "."
    cause = _likely_cause(before, here) or pythons_words
    return f"Broken JSON at line {error.lineno}, column {error.colno}: {cause}"


def _likely_cause(before: str, here: str) -> str:
    """A guess from the text before the fault and the two characters at it. Empty if none."""
    if not here:
        return "the file ends too soon. Is a closing bracket missing?"
    if here[0] in "}]" and before.endswith(","):
        return "a comma stands before the closing bracket. Remove it."
    if here[0] in "“”„‘’'":
        return 'JSON needs straight double quotes ("), not curly or single ones.'
    if here in ("//", "/*") or here[0] == "#":
        return 'JSON has no comments. Move it to "notes".'
    if not before:
        return "an army file starts with {. Is this one, and is it saved as UTF-8?"
    return ""

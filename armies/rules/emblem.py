"""Reads an army's emblem: the name of one of ours, or an uploaded picture."""

import re
from typing import Annotated

from pydantic import PlainValidator, ValidationInfo, WithJsonSchema

from cards.emblems import EMBLEMS
from creations.rules.appearance import read_photo
from creations.values.fields import KeyWord

_OURS = KeyWord(EMBLEMS)
_PICTURE = re.compile(r"\s*data:|[0-9a-f]{64}$", re.IGNORECASE)
_IN_A_FILE = {"anyOf": [_OURS.json_schema(), {"type": "string", "pattern": "^data:[^,]*;base64,"}]}


def _read_emblem(value: object, info: ValidationInfo) -> str:
    if isinstance(value, str) and _PICTURE.match(value):
        return read_photo(value, info)
    return _OURS.read(value)


Emblem = Annotated[str, PlainValidator(_read_emblem), WithJsonSchema(_IN_A_FILE)]

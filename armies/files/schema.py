"""The JSON Schema of the army file, made from the documents that read it."""

from functools import cache
from typing import Any

from armies.files.army_file import FORMAT
from armies.rules.army import Army
from creations.values.document import FORMAT_VERSION


@cache
def army_file_schema() -> dict[str, Any]:
    schema = Army.model_json_schema()
    header = {"format": {"const": FORMAT}, "version": {"const": FORMAT_VERSION}}
    return schema | {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "BrikWars army file",
        "description": "Army files as they are written. The reader takes looser ones too.",
        "properties": header | {"$schema": {"type": "string"}} | schema["properties"],
        "required": [*header, *schema["required"]],
    }

"""Between a form's flat fields (`gear.0.kind`) and the nested shape that documents read."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import ValidationError

from creations.values.document import Document
from creations.values.faults import Place, faults_in

D = TypeVar("D", bound=Document)
Errors = dict[Place, str]


@dataclass(frozen=True)
class Problem:
    """What is wrong with one field, for a list that links to it."""

    field_id: str
    label: str
    message: str


def nested(flat: Mapping[str, Any], names: Iterable[str]) -> dict[str, Any]:
    """The fields that start with one of `names`. Numbered parts become lists."""
    wanted = set(names)
    tree: dict[str, Any] = {}
    for key, value in flat.items():
        steps = key.split(".", 2)
        if steps[0] in wanted:
            _put(tree, steps, value)
    return {key: _with_lists(value) for key, value in tree.items()}


def _put(tree: dict[str, Any], steps: list[str], value: object) -> None:
    branch = tree
    for step in steps[:-1]:
        if not isinstance(branch.get(step), dict):
            branch[step] = {}
        branch = branch[step]
    branch[steps[-1]] = value


def _with_lists(value: object) -> object:
    if isinstance(value, dict) and all(key.isascii() and key.isdigit() for key in value):
        # In numerical order, without int(), which refuses a very long number.
        numbers = sorted(value, key=lambda number: (len(number), number))
        return [value[number] for number in numbers]
    return value


def validated(document: type[D], values: dict[str, Any]) -> tuple[D | None, Errors]:
    """The document, or else a sentence for each field that is wrong."""
    try:
        return document.model_validate(values), {}
    except ValidationError as error:
        return None, {fault.place: _sentence(fault.message) for fault in faults_in(error)}


def _sentence(message: str) -> str:
    """A file's messages follow a field's name. Under the field itself they need a subject."""
    if message.startswith("is missing"):
        return "Fill this in."
    if message.startswith(("is ", "has ", "should ", "holds ")):
        return f"This {message}"
    return message[0].upper() + message[1:]


def html_id(place: Place) -> str:
    return "-".join(["field", *map(str, place)])


class FormNode:
    """A field, or a group of them, for templates: `form.move.ground`, `row in form.gear`."""

    def __init__(self, value: object, errors: Errors | None = None, place: Place = ()) -> None:
        self.value = value
        self.errors = errors or {}
        self.place = place

    def __getitem__(self, key: str) -> "FormNode":
        if hasattr(self, key):
            raise KeyError(key)  # Templates then try the attribute.
        return self.child(key)

    def child(self, key: str) -> "FormNode":
        """Also reaches a field that has the name of an attribute, such as `value`."""
        child = self.value.get(key) if isinstance(self.value, dict) else None
        return FormNode(child, self.errors, (*self.place, key))

    def __iter__(self) -> Iterator["FormNode"]:
        rows = self.value if isinstance(self.value, list) else []
        for index, row in enumerate(rows):
            yield FormNode(row, self.errors, (*self.place, index))

    def __bool__(self) -> bool:
        """Whether anything in it was filled in, so that its fold starts open."""
        if isinstance(self.value, dict):
            return any(FormNode(child) for child in self.value.values())
        return self.value not in (None, "", False, [])

    def __str__(self) -> str:
        return str(self.value) if isinstance(self.value, str | int | float) else ""

    @property
    def html_name(self) -> str:
        return ".".join(map(str, self.place))

    @property
    def html_id(self) -> str:
        return html_id(self.place)

    @property
    def error(self) -> str:
        return self.errors.get(self.place, "")

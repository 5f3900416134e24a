"""Models as other programs and systems save them, and what is no model."""

import io
from pathlib import Path

import pytest

from creations.ldraw.errors import ModelError
from creations.ldraw.reading.bundle import is_a_model
from creations.ldraw.reading.model import read_model
from tests.creations.ldraw.reading.writing import BRICK, TRIANGLE, file, line, names_in, zip_of
from tests.parts_library import real_library

EXAMPLES = Path(__file__).parents[3] / "examples"
MAIN = file("Château.ldr", "0 Author: André", line("sub/tür.ldr"), BRICK)
DOOR = file("sub/tür.ldr", line("3003.dat"))
MODEL = MAIN + DOOR
SAVED = {
    "plain": MODEL.encode(),
    "Windows": MODEL.replace("\n", "\r\n").encode(),
    "old Mac": MODEL.replace("\n", "\r").encode(),
    "no last line break": MODEL.strip().encode(),
    "byte order mark": MODEL.encode("utf-8-sig"),
    "joined files with a mark each": MAIN.encode("utf-8-sig") + DOOR.encode("utf-8-sig"),
    "UTF-16": MODEL.encode("utf-16"),
    "UTF-16, big end first": ("\ufeff" + MODEL).encode("utf-16-be"),
    "Windows-1252": MODEL.encode("cp1252"),
    "DOS": MODEL.encode("cp437") + b"\x1a",
    "Japanese Windows": MODEL.replace("ü", "扉、").encode("shift_jis", errors="replace"),
    "padded with zeros": MODEL.encode() + b"\0" * 100,
    "tabs": MODEL.replace(" ", "\t").encode(),
    "tabs and spaces": MODEL.replace(" ", " \t ").encode(),
    "indented": MODEL.replace("\n", " \n\n  ").encode(),
    "capitals": MODEL.upper().encode(),
    "backslashes": MODEL.replace("/", "\\", 1).encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_it_is_read_however_it_was_saved(way):
    assert names_in(read_model(SAVED[way], real_library())) == ["3003.dat", "3001.dat"]


@pytest.mark.parametrize("way", SAVED)
def test_it_is_recognised_however_it_was_saved(way):
    assert is_a_model(io.BytesIO(SAVED[way]))


@pytest.mark.parametrize("way", ["plain", "byte order mark", "UTF-16", "Windows-1252"])
def test_a_name_keeps_its_accents(way):
    assert read_model(SAVED[way], real_library()).name == "Château.ldr"


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", SAVED["UTF-16"][:-1]])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(ModelError, match="not text"):
        read_model(data, real_library())


@pytest.mark.parametrize(
    "text", [BRICK, TRIANGLE, "0 Name: empty.ldr", BRICK.replace(" ", "\t", 2)]
)
def test_one_line_is_enough_to_be_recognised(text):
    assert is_a_model(io.BytesIO(text.encode()))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Count,Name,Size\n1,Knight,1\n3,Archer,1\n0,FILE clerk,1\n",
        "PK,Name\n1,model.ldr\n",
        "Count;Name\n1;Knight 1 2 3 4 5 6 7 8 9 10 11 12 x\n",
        "Count\tName\n0\tFILE clerk\t1\n",
        "1\tKnight" + "\t2" * 12 + "\tSword\n",
        "3\tArcher" + "\t2" * 12 + "\n",
        "3\tArcher 2" + "\t2" * 12 + "\n",
        'Name,Notes\nKnight,"1 sword\n3 spears\n4 by 2 base"\n',
        '{"name": "0 FILE x", "notes": "\\n1 4 0 0 0 1 0 0 0 1 0 0 0 1 3001.dat"}',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_army_is_not_taken_for_a_model(text, encoding):
    assert not is_a_model(io.BytesIO(text.encode(encoding)))


def test_none_of_our_example_files_is_taken_for_a_model():
    examples = [path for path in EXAMPLES.rglob("*") if path.is_file()]
    assert {".json", ".xls", ".xlsx", ".ods", ".zip"} <= {path.suffix for path in examples}
    assert [path for path in examples if is_a_model(io.BytesIO(path.read_bytes()))] == []


def test_another_zip_is_not_taken_for_a_model():
    assert not is_a_model(io.BytesIO(zip_of({"army.json": "{}", "models/model.ldr": BRICK})))

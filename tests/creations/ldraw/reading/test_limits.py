"""Each limit, and the few lines that can stand for endless work."""

from itertools import pairwise

import pytest

from creations.ldraw.errors import ModelError
from creations.ldraw.limits import (
    MAX_BYTES,
    MAX_LDU,
    MAX_LINES,
    MAX_NAME_LENGTH,
    MAX_NESTING,
    MAX_PARTS,
    MAX_PLACEMENTS,
)
from creations.ldraw.reading.model import read_model
from tests.creations.ldraw.reading.writing import BRICK, PART_HEADER, TRIANGLE, file, line, zip_of
from tests.parts_library import model_of

SPECK = file("speck", PART_HEADER, TRIANGLE)
ENLARGED = "99999 0 0 0 99999 0 0 0 99999"


def nest(depth, copies, innermost, header="0 !LDRAW_ORG Model", **placing):
    """Files from "level0" on, each of which places the next so many times."""
    names = [*(f"level{number}" for number in range(depth)), innermost]
    return "".join(
        file(outer, header, *[line(inner, **placing)] * copies) for outer, inner in pairwise(names)
    )


def refusal_of(text):
    with pytest.raises(ModelError) as refusal:
        read_model(text.encode(), None)
    return str(refusal.value)


def test_too_many_bytes():
    assert "the limit is 30 MB" in refusal_of(" " * (MAX_BYTES + 1))


@pytest.mark.parametrize("line_break", ["\n", "\r"])
def test_too_many_lines(line_break):
    assert "1,000,000 lines" in refusal_of(line_break * (MAX_LINES + 1))


@pytest.mark.parametrize("space", [" ", "\t", "\N{NO-BREAK SPACE}"])
def test_too_many_lines_that_place_something(space):
    text = f"{space}1{space}4\n" * (MAX_PLACEMENTS + 1)
    assert "100,000 lines that place something" in refusal_of(text)


def test_an_endless_name_is_cut():
    assert model_of(file("x" * 10_000, BRICK)).name == "x" * MAX_NAME_LENGTH


def test_the_files_of_a_zip_share_the_limits():
    half = "\n" * (MAX_LINES // 2 + 1)
    with pytest.raises(ModelError, match="1,000,000 lines"):
        read_model(zip_of({"model.ldr": half, "CustomParts/own.dat": half}), None)


@pytest.mark.slow
def test_parts_up_to_the_limit_are_read_and_one_more_is_refused():
    rows = [line("row")] * (MAX_PARTS // 100)
    others = file("row", *[line("speck")] * 100) + SPECK
    assert len(model_of(file("main", *rows) + others).parts) == MAX_PARTS
    assert "too many parts" in refusal_of(file("main", *rows, line("speck")) + others)


@pytest.mark.parametrize("innermost", ["speck", "missing.dat"])
def test_ten_to_the_thirty_parts(innermost):
    assert "too many parts: the limit is 20,000" in refusal_of(nest(30, 10, innermost) + SPECK)


def test_ten_to_the_thirty_empty_submodels():
    assert "too many submodels" in refusal_of(nest(30, 10, "empty") + file("empty"))


def test_ten_to_the_thirty_triangles_in_one_part():
    assert "too detailed" in refusal_of(nest(30, 10, "speck", PART_HEADER) + SPECK)


def test_ten_to_the_thirty_pieces_of_nothing_take_no_time():
    text = file("main", BRICK, line("level0")) + nest(30, 10, "empty", PART_HEADER) + file("empty")
    assert len(model_of(text).parts) == 1


def test_too_many_triangles_as_they_are_placed():
    text = file("main", *[line("level0")] * 301) + nest(5, 10, "speck", PART_HEADER) + SPECK
    assert "30,000,000 triangles" in refusal_of(text)


def test_too_many_triangles_in_different_parts():
    names = [f"kind{number}" for number in range(30)]
    kinds = "".join(file(name, PART_HEADER, line("level0")) for name in names)
    text = file("main", *map(line, names)) + kinds + nest(5, 10, "speck", PART_HEADER) + SPECK
    assert "3,000,000 with each kind" in refusal_of(text)


def test_submodels_inside_a_part_count_as_its_pieces():
    """Each of them is kept as a mesh."""
    text = (
        file("part", PART_HEADER, line("level0"))
        + nest(30, 1, "heap")
        + file("heap", *[line("dense")] * 500)
        + file("dense", PART_HEADER, *[TRIANGLE] * 500)
    )
    assert "too detailed" in refusal_of(text)


def test_nesting_up_to_the_limit_is_read():
    assert len(model_of(nest(MAX_NESTING, 1, "speck") + SPECK).parts) == 1


@pytest.mark.parametrize("depth", [MAX_NESTING + 1, 2000])
def test_deeper_nesting(depth):
    assert "nested too deeply" in refusal_of(nest(depth, 1, "speck") + SPECK)


def test_deep_nesting_whose_inner_files_are_met_first():
    main = file("main", *[line(f"level{number}") for number in reversed(range(2000))])
    assert "nested too deeply" in refusal_of(main + nest(2000, 1, "speck") + SPECK)


@pytest.mark.parametrize(
    "text",
    [
        file("Ship", line("ship")),
        file("Ship", line("wing")) + file("wing", line("SHIP")),
        file("main", line("ship")) + file("Ship", PART_HEADER, "0 ~Moved to ship", line("ship")),
    ],
)
def test_a_loop_is_named(text):
    assert '"Ship" contains itself' in refusal_of(text)


@pytest.mark.parametrize(
    "text",
    [
        file("main", line("speck", at=f"{MAX_LDU + 1} 0 0")) + SPECK,
        nest(30, 1, "speck", turn=ENLARGED) + SPECK,
        nest(30, 1, "speck", PART_HEADER, turn=ENLARGED) + SPECK,
        nest(30, 1, "dot", turn=ENLARGED) + file("dot", "3 16 0 0 0 0 0 0 0 0 0"),
        file("part", PART_HEADER, TRIANGLE, line("level0"))
        + nest(30, 1, "edge", PART_HEADER, turn=ENLARGED)
        + file("edge", "2 24 0 0 0 1 1 1"),
    ],
    ids=["far off", "enlarged", "enlarged within a part", "an enlarged dot", "only an edge"],
)
def test_what_is_too_large_to_measure(text):
    assert "10,000 inches" in refusal_of(text)

"""Whatever is uploaded, it is read or refused with a ModelError."""

import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from creations.ldraw.colors import color_of
from creations.ldraw.errors import ModelError
from creations.ldraw.limits import MAX_LDU
from creations.ldraw.reading.bundle import is_a_model
from creations.ldraw.reading.model import read_model
from tests.creations.ldraw.reading.writing import BRICK, PART_HEADER, TRIANGLE, file, line, zip_of
from tests.parts_library import real_library

pytestmark = pytest.mark.slow

NAMES = st.sampled_from(["a", "B", "c.dat", "3024.dat", "stud.dat", "s\\x", "<model>", '""', ""])
COLORS = st.sampled_from(["4", "16", "24", "-1", "0x2FF0000", "0x3FFFFFF", "99999999999", "é"])
NUMBERS = st.sampled_from(["0", "0", "1", "-1", ".5", "20", "599999", "1e-45"])
COMMENTS = st.sampled_from(
    [
        PART_HEADER,
        "0 !LDRAW_ORG Model",
        "0 NOFILE",
        "0 BFC CERTIFY CW",
        "0 BFC INVERTNEXT",
        "0 BFC NOCLIP",
        "0 ~Moved to a",
        "0 IsSubModel False",
        "0 !COLOUR X CODE 4 VALUE #010203 EDGE 0 ALPHA 999",
    ]
)
TWELVE_NUMBERS = st.lists(NUMBERS, min_size=12, max_size=12).map(" ".join)
LINES = st.one_of(
    st.builds("1 {} {} {}".format, COLORS, TWELVE_NUMBERS, NAMES),
    st.builds("{} {} {}".format, st.sampled_from("2345"), COLORS, TWELVE_NUMBERS),
    st.builds("0 FILE {}".format, NAMES),
    COMMENTS,
    st.text(max_size=20),
)
MODELS = st.lists(LINES, max_size=15).map("\n".join)
MODEL = file("main", BRICK, line("own.dat"))
WHOLE_FILES = [
    MODEL.encode(),
    MODEL.encode("utf-16"),
    zip_of({"model.ldr": MODEL, "model2.ldr": MODEL + file("own.dat", TRIANGLE)}),
]


@st.composite
def damaged_files(draw):
    data = bytearray(draw(st.sampled_from(WHOLE_FILES)))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        data[start : start + draw(st.integers(0, 2))] = draw(st.binary(max_size=2))
    return bytes(data)


def check_is_read_or_refused(data, library):
    assert is_a_model(io.BytesIO(data)) in (True, False)
    try:
        model = read_model(data, library)
    except ModelError as refusal:
        message = str(refusal)
    else:
        check_is_sound(model)
        return
    assert message.endswith(".")


def check_is_sound(model):
    assert len(model.boxes) == len(model.parts) > 0
    assert np.abs(model.boxes).max() <= MAX_LDU
    for placed in model.parts:
        assert np.isfinite(placed.part.mesh.edges).all()
        assert all(0 <= channel <= 255 for channel in color_of(placed.color, model.colors))


@given(st.text(), st.sampled_from(["utf-8", "utf-16"]))
def test_any_text(text, encoding):
    check_is_read_or_refused(text.encode(encoding), real_library())


@given(st.sampled_from([b"", b"PK\x03\x04", b"\xff\xfe", b"0 FILE a\n"]), st.binary())
def test_any_bytes(start, rest):
    check_is_read_or_refused(start + rest, real_library())


@settings(max_examples=200)
@given(MODELS)
def test_any_lines_of_ldraw(text):
    check_is_read_or_refused(text.encode(), real_library())


@given(MODELS, MODELS, MODELS)
def test_any_studio_file_without_the_library(model, geometry, custom_part):
    members = {"model.ldr": model, "model2.ldr": geometry, "CustomParts/c.dat": custom_part}
    check_is_read_or_refused(zip_of(members), None)


@settings(max_examples=300)
@given(damaged_files())
def test_any_damage(data):
    check_is_read_or_refused(data, real_library())

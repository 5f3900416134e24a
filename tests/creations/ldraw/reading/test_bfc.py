"""Which side of a triangle is its outside: LDraw's extension for back face culling."""

import numpy as np
import pytest

from tests.creations.ldraw.reading.writing import (
    BRICK,
    MIRRORED,
    PART_HEADER,
    TRIANGLE,
    UPRIGHT,
    file,
    line,
)
from tests.parts_library import model_of

CERTIFY = "0 BFC CERTIFY CCW"
INVERT = "0 BFC INVERTNEXT"
FACE = line("face.dat")


def mesh_of(*lines):
    """Of a part that may place "face.dat", whose outside is towards +z."""
    face = file("face.dat", "0 !LDRAW_ORG Unofficial_Primitive", CERTIFY, TRIANGLE)
    return model_of(file("part.dat", PART_HEADER, *lines) + face).parts[0].part.mesh


def normals_of(mesh):
    first, second, third = mesh.triangles.transpose(1, 0, 2)
    return np.cross(second - first, third - first)


def facings(*lines):
    return np.sign(normals_of(mesh_of(*lines))[:, 2]).tolist()


@pytest.mark.parametrize(
    ("statement", "facing"), [("0 BFC CERTIFY", 1), (CERTIFY, 1), ("0 BFC CERTIFY CW", -1)]
)
def test_a_file_says_which_way_its_corners_go(statement, facing):
    assert facings(statement, TRIANGLE) == [facing]


def test_the_way_may_change_within_a_file():
    assert facings(CERTIFY, TRIANGLE, "0 BFC CW", TRIANGLE, "0 BFC CCW", TRIANGLE) == [1, -1, 1]


def test_the_way_is_not_handed_down():
    assert facings("0 BFC CERTIFY CW", FACE) == [1]


@pytest.mark.parametrize("turn", [UPRIGHT, MIRRORED])
def test_a_mirror_keeps_the_outside_outside(turn):
    assert facings(CERTIFY, line("face.dat", turn=turn)) == [1]


@pytest.mark.parametrize("turn", [UPRIGHT, MIRRORED])
def test_invertnext_turns_one_placement_inside_out(turn):
    assert facings(CERTIFY, INVERT, "", line("face.dat", turn=turn), FACE) == [-1, 1]


def test_a_stray_invertnext_does_not_reach_a_later_placement():
    assert facings(CERTIFY, INVERT, TRIANGLE, FACE) == [1, 1]


@pytest.mark.parametrize(
    ("lines", "is_two_sided"),
    [
        ([CERTIFY, TRIANGLE, FACE], [False, False]),
        (["0 BFC CW", TRIANGLE], [False]),
        ([TRIANGLE, FACE], [True, True]),
        (["0 BFC NOCERTIFY", TRIANGLE], [True]),
        (["0 BFC NOCERTIFY", INVERT, FACE, TRIANGLE], [True, True]),
        ([FACE, INVERT, FACE, TRIANGLE], [True, True, True]),
        ([CERTIFY, "0 BFC NOCLIP", TRIANGLE, "0 BFC CLIP", TRIANGLE], [True, False]),
        ([CERTIFY, "0 BFC NOCLIP", FACE, "0 BFC CLIP", FACE], [True, False]),
    ],
)
def test_what_is_not_certified_or_not_clipped_has_two_sides(lines, is_two_sided):
    assert mesh_of(*lines).is_two_sided.tolist() == is_two_sided


def test_a_real_bricks_triangles_enclose_less_than_its_box():
    """Summed over a closed surface, this is its volume. A wrong side would upset it."""
    mesh = model_of(BRICK).parts[0].part.mesh
    volume = (normals_of(mesh) * mesh.triangles[:, 0]).sum() / 6
    shell = 80 * 40 * 24 - 72 * 32 * 20
    assert shell < volume < 80 * 40 * 24 * 0.6

"""Writes small LDraw and Studio files."""

import io
import zipfile

TRIANGLE = "3 16 0 0 0 10 0 0 0 10 0"
UPRIGHT = "1 0 0 0 1 0 0 0 1"
MIRRORED = "-1 0 0 0 1 0 0 0 1"
PART_HEADER = "0 !LDRAW_ORG Unofficial_Part"


def line(name, color=4, at="0 0 0", turn=UPRIGHT):
    return f"1 {color} {at} {turn} {name}"


def file(name, *lines):
    return lines_of(f"0 FILE {name}", *lines)


def lines_of(*lines):
    return "".join(f"{each}\n" for each in lines)


def names_in(model):
    return [placed.part.name for placed in model.parts]


def zip_of(members, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression)
    return data.getvalue()


BRICK = line("3001.dat")

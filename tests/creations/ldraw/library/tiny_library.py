"""A parts library of three files, as a folder or as a zip."""

import io
import zipfile

BRICK = "0 Brick\n3 16 0 0 0 20 0 0 0 20 0\n"
FILES = {
    "parts/3001.dat": BRICK,
    "p/stud.dat": "0 Stud\n",
    "LDConfig.ldr": "0 !COLOUR Blue CODE 1 VALUE #0102FF EDGE #333333\n",
}


def in_folder(folder, files=FILES):
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return folder


def zipped(files=FILES):
    """As the official one is, with a folder around it all."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in files.items():
            archive.writestr(f"ldraw/{name}", text)
    return data.getvalue()


def in_zip(path, files=FILES):
    path.write_bytes(zipped(files))
    return path

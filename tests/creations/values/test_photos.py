import io
import os
import struct

import pillow_heif
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image, ImageCms

from armies.files import army_file as army_files
from armies.files.army_file import read_army, write_army
from armies.files.errors import ArmyFileError
from armies.rules.pricing import price_army
from creations.values import photos
from creations.values.faults import RefusedError
from creations.values.photos import stored_form
from tests.builders import army_file, minifig
from tests.images import BLUE, RED, as_data_url, encoded, halves, png_header
from tests.paper import faces_in, pdf_of, pictures_of
from tests.player import saved

pillow_heif.register_heif_opener()


def stored(data):
    return Image.open(io.BytesIO(stored_form(data)))


def near(colour):
    return pytest.approx(colour, abs=12)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF", "GIF", "BMP"])
def test_common_formats_keep_their_colours(kind):
    image = stored(encoded(halves(), kind))
    assert image.format == "JPEG"
    assert image.size == (600, 200)
    assert image.getpixel((50, 50)) == near(RED)
    assert image.getpixel((550, 50)) == near(BLUE)


def test_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Make] = "Secret camera"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    jpeg = stored_form(encoded(halves(), exif=exif, comment="Secret", xmp=b"Secret"))
    image = Image.open(io.BytesIO(jpeg))
    assert image.size == (200, 600)
    assert image.getpixel((50, 50)) == near(RED)
    assert b"Secret" not in jpeg
    assert not image.getexif()


def exif_of(*tags):
    """Each tag is its number, type, count and four bytes of value. Pillow writes no wrong types."""
    entries = b"".join(struct.pack("<HHI4s", *tag) for tag in tags)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(tags)) + entries + bytes(4)


TURNED = (0x0112, 3, 1, b"\6")


@pytest.mark.parametrize(
    "tags",
    [
        pytest.param([TURNED, (0x011A, 2, 3, b"72"), (0x0128, 3, 1, b"\2")], id="dpi as text"),
        pytest.param([TURNED, (0x0128, 2, 4, b"dpi")], id="unit as text"),
        pytest.param([(0x010F, 11, 1, b"\0\0\x80?"), TURNED], id="maker as a number"),
        pytest.param([TURNED, (0x8825, 2, 4, b"GPS")], id="GPS as text"),
        pytest.param([(0x0112, 2, 2, b"6")], id="orientation as text"),
        pytest.param([(0x0112, 1, 1, b"\6")], id="orientation as a byte"),
    ],
)
def test_a_mistyped_exif_tag_does_not_stop_a_photo_being_turned_upright(tags):
    image = stored(encoded(halves(), exif=exif_of(*tags)))
    assert image.size == (200, 600)
    assert image.getpixel((50, 50)) == near(RED)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "AVIF", "HEIF", "TIFF"])
def test_every_format_is_turned_upright_once(kind):
    image = stored(encoded(halves(), kind, exif=exif_of(TURNED)))
    assert image.size == (200, 600)
    assert image.getpixel((50, 50)) == near(RED)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_unreadable_exif_does_not_lose_the_photo(kind):
    assert stored(encoded(halves(), kind, exif=b"Exif\0\0nonsense")).size == (600, 200)


@pytest.mark.parametrize(
    ("image", "kind", "colour"),
    [
        (Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG", (255, 0, 0)),
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "PNG", (255, 255, 255)),
        (Image.new("LA", (9, 9), (0, 128)), "PNG", (127, 127, 127)),
        (Image.new("I;16", (9, 9), 0x8000), "PNG", (128, 128, 128)),
    ],
)
def test_odd_modes_come_out_true(image, kind, colour):
    assert stored(encoded(image, kind)).getpixel((4, 4)) == near(colour)


def test_a_colour_profile_is_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    assert stored(encoded(halves(), icc_profile=swapped)).getpixel((50, 50)) == near(BLUE)


def test_48_megapixels_shrink_to_300_dpi_in_the_largest_window():
    assert stored(encoded(Image.new("L", (8000, 6000)))).size == (1093, 820)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (encoded(Image.effect_noise((300, 300), 60))[:9000], "cut short"),
        (b"<svg/>", "not a photo"),
        (png_header(11_000), "120 megapixels"),
        (png_header(100_000), "120 megapixels"),
        (bytes(31 * 1024 * 1024), "30 MB"),
    ],
    ids=["cut short", "no photo", "many pixels", "far too many pixels", "many bytes"],
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(RefusedError, match=cause):
        stored_form(data)


def test_without_the_heic_extra_it_says_so(monkeypatch):
    monkeypatch.setattr(photos, "_formats", lambda: ["JPEG"])
    with pytest.raises(RefusedError, match="HEIC"):
        stored_form(encoded(halves(), "HEIF"))


def with_photo(image=None, **fields):
    return minifig(photo=as_data_url(encoded(image or halves(), "PNG")), **fields)


def test_a_photo_survives_export_and_import_to_the_byte():
    original = read_army(army_file(with_photo(crop={"x": 10, "zoom": 150})))
    assert len(original.photos) == 1
    assert read_army(write_army(original)) == original


def test_photos_shrink_so_that_an_export_imports_again(monkeypatch):
    noise = Image.frombytes("RGB", (500, 500), os.urandom(750_000))
    original = read_army(army_file(*[with_photo(noise)] * 4))
    monkeypatch.setattr(army_files, "MAX_BYTES", 200_000)
    written = write_army(original)
    assert len(written) <= 200_000
    assert all(entry.design.photo for entry in read_army(written).army.entries)


@pytest.mark.parametrize("photo", ["file:///photo.jpg", "0" * 64, as_data_url(b"text")])
def test_a_bad_photo_in_a_file_is_refused_with_its_place(photo):
    with pytest.raises(ArmyFileError, match=r"entries\[0\] \(Trooper\), photo: "):
        read_army(army_file(minifig(photo=photo)))


@pytest.mark.slow
@pytest.mark.parametrize(("x", "colour"), [(0, RED), (100, BLUE)])
def test_the_crop_decides_what_is_printed(x, colour):
    file = read_army(army_file(with_photo(crop={"x": x, "zoom": 150}), color="#00ff00"))
    pdf = pdf_of(price_army(file.army), file.photos, parts=("cards",))
    [face] = faces_in(pdf)
    [page] = pictures_of(pdf)
    y = page.height - 2 * (face.top - 90)
    row = [page.getpixel((2 * (face.left + across), y)) for across in (4, 12, 168, 176)]
    assert row == [near((0, 255, 0)), near(colour), near(colour), near((0, 255, 0))]


def test_without_scripts_a_bad_photo_keeps_the_form_and_a_good_one_is_saved(player):
    editor = player.start().follow("New minifig")
    refused = editor.press("Save", {"name": "Kept", "upload": SimpleUploadedFile("a.jpg", b"no")})
    assert "not a photo" in refused.text_of("#photo-error")
    page = refused.press("Save", {"upload": SimpleUploadedFile("a.jpg", encoded(halves()))})
    assert saved(page).army.entries[0].design.name == "Kept"
    photo = player.get(page.soup.select_one(".entry img")["src"]).response
    assert Image.open(io.BytesIO(photo.content)).size == (600, 200)
    page = page.follow("Edit").press("Remove the photo").press("Save")
    assert saved(page).army.entries[0].design.photo is None

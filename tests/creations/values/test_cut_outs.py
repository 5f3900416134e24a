"""Reading and keeping pictures with transparency."""

import hashlib
import io
import os

import pytest
from PIL import ExifTags, Image, ImageCms, ImageDraw, ImageFilter

from armies.files import army_file as army_files
from armies.files.army_file import read_army, write_army
from armies.files.library_zip import writing
from cards.pictures import is_cut_out
from creations.models import Photo
from creations.photos import stored_photos
from creations.values.photos import digest_of, stored_form
from tests.builders import army_file, minifig
from tests.images import BLUE, RED, as_data_url, cut_out, encoded, halves
from tests.libraries import designs_of, exported, imported


def stored(image, kind="PNG", **options):
    return Image.open(io.BytesIO(stored_form(encoded(image, kind, **options))))


def with_picture(image):
    return minifig(photo=as_data_url(encoded(image, "PNG")))


def with_alpha(alpha):
    image = halves(alpha.size)
    image.putalpha(alpha)
    return image


def rounded(radius, box=(0, 0, 599, 399)):
    alpha = Image.new("L", (600, 400))
    ImageDraw.Draw(alpha).rounded_rectangle(box, radius, fill=255)
    return with_alpha(alpha)


def with_a_pinhole():
    image = rounded(0)
    image.paste((0, 0, 0, 0), (300, 200, 320, 220))
    return image


def large_with_soft_edges():
    image = cut_out((1500, 1300), (100, 50, 1300, 1250))
    image.putalpha(image.getchannel("A").filter(ImageFilter.BoxBlur(9)))
    return image


@pytest.mark.parametrize(
    ("kind", "options"), [("PNG", {}), ("WEBP", {"quality": 90}), ("GIF", {}), ("TIFF", {})]
)
def test_a_cut_out_keeps_its_transparency_and_loses_its_margins(kind, options):
    image = stored(cut_out(), kind, **options)
    assert (image.format, image.size) == ("PNG", (100, 200))
    assert image.getpixel((50, 100)) == pytest.approx((*RED, 255), abs=12)


def test_what_the_clear_pixels_hid_is_gone():
    assert stored(cut_out()).getpixel((0, 0)) == (0, 0, 0, 0)


def test_a_faint_haze_counts_as_empty():
    image = cut_out()
    image.putalpha(image.getchannel("A").point(lambda alpha: max(alpha, 6)))
    assert stored(image).size == (100, 200)


def test_a_small_subject_in_a_large_frame_keeps_all_its_pixels():
    assert stored(cut_out((2400, 1800), (900, 700, 1199, 1199))).size == (300, 500)


def test_a_large_cut_out_shrinks_to_the_largest_window():
    assert stored(large_with_soft_edges()).size == (600, 600)


def test_a_cut_out_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "Secret"
    image = stored(cut_out(), exif=exif)
    assert (image.size, image.info) == ((200, 100), {})


def test_a_colour_profile_leaves_the_transparency_alone():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    image = stored(cut_out(), icc_profile=swapped)
    assert image.getpixel((50, 100)) == pytest.approx((*BLUE, 255), abs=12)
    assert image.getpixel((0, 0)) == (0, 0, 0, 0)


@pytest.mark.parametrize(
    "image",
    [rounded(0), with_alpha(Image.new("L", (600, 400), 250)), rounded(90), with_a_pinhole()],
    ids=["opaque", "nearly opaque", "round corners", "a pinhole"],
)
def test_a_mere_alpha_channel_makes_no_cut_out(image):
    photo = stored(image)
    assert (photo.format, photo.size) == ("JPEG", (600, 400))


def test_a_photo_with_empty_margins_is_a_photo_without_them():
    photo = stored(rounded(20, (100, 50, 499, 349)))
    assert (photo.format, photo.size) == ("JPEG", (400, 300))


def test_only_a_cut_outs_hash_is_marked():
    jpeg = stored_form(encoded(halves()))
    assert digest_of(jpeg) == hashlib.sha256(jpeg).hexdigest()
    assert not is_cut_out(digest_of(jpeg))
    assert is_cut_out(digest_of(stored_form(encoded(cut_out(), "PNG"))))


def test_a_cut_out_survives_export_and_import_to_the_byte():
    original = read_army(army_file(with_picture(large_with_soft_edges())))
    written = write_army(original)
    assert b'"data:image/png;base64,' in written
    assert read_army(written) == original


def test_a_cut_out_that_shrinks_to_fit_its_file_stays_a_cut_out(monkeypatch):
    noise = Image.frombytes("RGB", (600, 400), os.urandom(720_000))
    noise.putalpha(cut_out().getchannel("A"))
    original = read_army(army_file(with_picture(noise)))
    monkeypatch.setattr(army_files, "MAX_BYTES", 30_000)
    written = write_army(original)
    assert len(written) <= 30_000
    assert is_cut_out(read_army(written).army.entries[0].design.photo)


@pytest.mark.parametrize("room", [0, 1_000_000], ids=["in the folder", "in the army file"])
def test_a_cut_out_comes_back_from_a_library_zip(player, stranger, monkeypatch, room):
    imported(player, army_file(with_picture(cut_out())))
    digest = designs_of(player).get().design.photo
    photos = stored_photos([digest])
    monkeypatch.setattr(writing, "ROOM_FOR_PHOTOS", room)
    data = exported(player)
    Photo.objects.all().delete()
    imported(stranger, data)
    assert designs_of(stranger).get().design.photo == digest
    assert stored_photos([digest]) == photos

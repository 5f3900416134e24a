"""How a cut-out shows: on paper, on pages and behind links."""

import io

import pytest
from django.urls import reverse
from PIL import Image, ImageChops

from armies.files.army_file import read_army
from armies.rules.pricing import price_army
from cards.cut_outs import outlined
from cards.pictures import photo_url
from cards.sizes import SIZES, CardStyle
from creations.values.photos import stored_form
from tests.builders import army_file, minifig
from tests.images import RED, as_data_url, cut_out, encoded, halves
from tests.libraries import designs_of, imported
from tests.paper import faces_in, pdf_of, pictures_of

INK = (23, 26, 35)
OVAL = encoded(cut_out(), "PNG")
FILE = army_file(minifig(photo=as_data_url(OVAL)), color="#00ff00")


def test_the_outline_runs_round_the_subject_and_the_shadow_lies_under_it():
    picture = Image.open(io.BytesIO(outlined(stored_form(OVAL))))
    row = [picture.getpixel((x, picture.height // 2)) for x in range(picture.width)]
    assert row[0][3] == row[-1][3] == 0
    assert 10 <= row.count((*INK, 255)) <= 16
    assert row[len(row) // 2] == (*RED, 255)
    assert picture.getpixel((picture.width // 2, picture.height - 5)) == (*INK, 51)


@pytest.mark.slow
@pytest.mark.parametrize("ink_saver", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_a_printed_cut_out_has_an_outline_and_the_backdrop_of_a_figure(size, ink_saver):
    def printed(data):
        file = read_army(data)
        style = CardStyle(SIZES[size], ink_saver)
        pdf = pdf_of(price_army(file.army), file.photos, parts=("cards",), style=style)
        assert len(faces_in(pdf)) == 1
        return pictures_of(pdf)[0]

    page = printed(FILE)
    with_a_figure = printed(army_file(minifig(figure="wizard"), color="#00ff00"))
    difference = ImageChops.difference(page, Image.new("RGB", page.size, RED)).convert("L")
    left, top, right, bottom = difference.point(lambda value: value == 0).getbbox()
    assert (bottom - top) / (right - left) == pytest.approx(2, abs=0.3)
    middle = (top + bottom) // 2
    assert min(sum(page.getpixel((x, middle))) for x in range(left - 10, left)) < 200
    corner = (right + 2, top)
    assert page.getpixel(corner) == with_a_figure.getpixel(corner)


def test_a_thumbnail_shows_it_outlined_and_unframed(player):
    thumbnail = imported(player, FILE).soup.select_one(".entry .thumbnail")
    assert thumbnail["class"] == ["thumbnail"]
    response = player.get(thumbnail.img["src"]).response
    assert response["Content-Type"] == "image/png"
    assert response.content == outlined(stored_form(OVAL))


def test_it_is_served_bare_too(player):
    imported(player, FILE)
    response = player.get(photo_url(designs_of(player).get().design.photo)).response
    assert (response["Content-Type"], response.content) == ("image/png", stored_form(OVAL))


def test_an_ordinary_photo_has_no_outlined_form(player):
    imported(player, army_file(minifig(photo=as_data_url(encoded(halves())))))
    digest = designs_of(player).get().design.photo
    assert player.get(reverse("outlined-cut-out", args=[digest])).status == 404


@pytest.mark.slow
def test_a_frozen_link_keeps_it_after_the_owner_has_removed_it(player, stranger):
    page = imported(player, FILE)
    url = page.follow("Share").press("Freeze").value_of("[aria-label='Frozen link']")
    page.follow("Edit").press("Remove the photo").press("Save")
    shown = stranger.get(url)
    picture = stranger.get(shown.soup.select_one(".card .figure")["src"]).response
    assert picture.content == outlined(stored_form(OVAL))
    assert b"/SMask" in shown.press("Download PDF").response.content


def with_a_shadow(color):
    """A red block that stands on a strip of that colour."""
    image = Image.new("RGBA", (400, 280))
    image.paste(color, (0, 230, 400, 280))
    image.paste((*RED, 255), (150, 0, 250, 250))
    return Image.open(io.BytesIO(outlined(encoded(image, "PNG"))))


def test_a_cut_out_with_a_shadow_like_ours_gets_no_second_one():
    picture = with_a_shadow((*INK, 51))
    assert picture.getpixel((picture.width // 2, picture.height - 30))[3] == 51
    assert picture.getpixel((picture.width // 2, picture.height - 3))[3] == 0


def test_a_haze_under_a_cut_out_is_not_taken_for_a_shadow():
    picture = with_a_shadow((200, 200, 200, 51))
    assert picture.getpixel((picture.width // 2, picture.height - 3))[3] == 51

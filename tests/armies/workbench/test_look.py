"""Choosing an emblem, a second colour and a backdrop, without JavaScript."""

import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from armies.files.army_file import read_army
from armies.files.errors import ArmyFileError
from armies.samples import samples
from cards.backdrops import BACKDROPS
from cards.emblems import EMBLEMS
from creations.models import Photo
from tests.builders import army, army_file, minifig
from tests.images import cut_out, encoded, halves
from tests.player import saved, share_without_preview

LOOK = {"emblem": "wolf", "second_color": "#ffd21f", "backdrop": "forest"}
PARTS = ("color", "second_color", "emblem", "backdrop")


@pytest.fixture
def details(player):
    return player.owning(army(minifig())).follow("Details")


def look_of(page):
    heading = saved(page).heading
    return {name: getattr(heading, name) for name in LOOK}


def file_of(data):
    return SimpleUploadedFile("emblem", data)


def test_the_look_is_saved_and_shows_on_the_banner_and_the_opponents_page(details, stranger):
    page = details.press("Save", LOOK)
    assert look_of(page) == LOOK
    shared = stranger.get(share_without_preview(page))
    for shown in (page, shared):
        assert "emblem-wolf/b3261e-ffd21f" in shown.soup.select_one("#banner .emblem")["src"]
        assert "forest-skyline" in shown.soup.select_one("#banner")["style"]
    assert "forest-ground" in shared.soup.select_one(".card .picture")["style"]


def test_every_thumbnail_is_a_picture_in_the_armys_colours(details, player):
    sources = [image["src"] for image in details.soup.select("#look img[src*='/liveries/']")]
    drawings = {player.get(source).response.text for source in sources}
    assert len(drawings) == len(EMBLEMS) + len(BACKDROPS) - 1
    assert all(svg.startswith("<svg") and "#c0392b" not in svg for svg in drawings)
    assert player.get("/liveries/emblem-duck/000000-ffffff.svg").status == 404


def test_saving_an_untouched_form_keeps_a_colour_and_an_emblem_of_ones_own(details):
    own = {"second_color": "own", "own_second_color": "#123456"}
    page = details.press("Save", own | {"upload": file_of(encoded(halves()))})
    before = look_of(page)
    assert before["second_color"] == "#123456"
    assert look_of(page.follow("Details").press("Save")) == before


def test_none_takes_the_look_off_again(player):
    details = player.owning(army(minifig(), **LOOK)).follow("Details")
    page = details.press("Save", {"emblem": "", "second_color": "", "backdrop": "sunrise"})
    assert saved(page).heading.as_json() == {"name": "Test army"}


def test_two_tabs_merge_and_ask_where_they_clash(details):
    first, second, third = (details.player.get(details.url) for _ in range(3))
    first.press("Save", {"emblem": "wolf", "second_color": "#ffd21f"})
    assert look_of(second.press("Save", {"backdrop": "forest"})) == LOOK
    clash = third.press("Save", {"second_color": "#232838"})
    assert "another tab also changed Second colour" in clash.text
    assert look_of(clash) == LOOK


@pytest.mark.parametrize(
    ("image", "kind"),
    [(cut_out(), "PNG"), (cut_out(), "WEBP"), (halves(), "JPEG"), (halves((3000, 2)), "PNG")],
)
def test_an_uploaded_emblem_shows_whole_on_the_second_colour(details, player, image, kind):
    typed = {"upload": file_of(encoded(image, kind)), "second_color": "#9bdc4f"}
    source = details.press("Save", typed).soup.select_one("#banner .emblem")["src"]
    shown = Image.open(io.BytesIO(player.get(source).response.content))
    assert shown.getpixel((40, 40)) == pytest.approx((0x9B, 0xDC, 0x4F), abs=8)
    red, green, _ = shown.getpixel((160, 199))
    assert red > green


def test_the_picker_shows_an_upload_as_the_banner_does(details):
    page = details.press("Save", {"upload": file_of(encoded(cut_out(), "PNG"))}).follow("Details")
    shown = page.soup.select_one("#own-emblem img")["src"]
    assert shown == page.soup.select_one("#banner .emblem")["src"]


def test_a_file_that_is_no_picture_is_refused_and_loses_nothing(details):
    page = details.press("Save", {"upload": file_of(b"words"), "backdrop": "sea", "player": "Ann"})
    assert page.status == 422
    assert "not a photo" in page.text_of("#field-emblem-error")
    heading = saved(page.press("Save")).heading
    assert heading.backdrop == "sea"
    assert heading.player == "Ann"


def test_an_upload_outlives_the_refusal_of_another_field(details):
    page = details.press("Save", {"upload": file_of(encoded(halves())), "player": "x" * 81})
    assert look_of(page.press("Save", {"player": "Ann"}))["emblem"] == Photo.objects.get().digest


def test_an_upload_that_was_pruned_is_asked_for_again(details):
    page = details.press("Save", {"emblem": "own", "own_emblem": "0" * 64})
    assert "no longer here" in page.text_of("#field-emblem-error")


@pytest.mark.parametrize("look", [{}, LOOK, {"second_color": "#171a23", "emblem": "brick"}])
def test_the_other_side_looks_different_in_every_way(player, look):
    page = player.owning(army(minifig(), **look))
    other = saved(page.follow("Details").press("Make the other side")).heading
    for part in PARTS:
        assert getattr(other, part) != getattr(saved(page).heading, part)


@pytest.mark.parametrize("part", PARTS)
def test_each_sample_has_its_own_look(part):
    assert len({getattr(sample.army, part) for sample in samples().values()}) == len(samples())


@pytest.mark.parametrize(
    ("field", "message"),
    [
        ({"emblem": "wolff"}, 'emblem: unknown "wolff".*wolf'),
        ({"emblem": "data:image/png;base64,AAAA"}, "emblem: This is not a photo"),
        ({"emblem": "0" * 64}, "emblem: .*should start like"),
        ({"backdrop": "spce"}, 'backdrop: unknown "spce".*space'),
        ({"second_color": "goldish"}, "second_color: .*not a colour"),
    ],
)
def test_a_file_with_a_wrong_look_is_told_the_cause(field, message):
    with pytest.raises(ArmyFileError, match=message):
        read_army(army_file(minifig(), **field))


@pytest.mark.parametrize(
    "typed",
    [
        {"emblem": "duck"},
        {"emblem": None, "emblem.0": "wolf"},
        {"emblem": "data:image/png;base64,AAAA"},
        {"second_color": "own", "own_second_color": '"><i>'},
        {"backdrop": "moon"},
    ],
)
def test_a_look_that_cannot_be_read_is_refused(details, typed):
    assert "Not saved yet" in details.press("Save", typed).text

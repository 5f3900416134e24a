"""Emblems, backdrops, emblem backs and Squad marks, measured in real PDFs."""

from itertools import combinations

import pytest
from django.core.management import call_command
from PIL import Image, ImageChops, ImageStat

from armies.files.army_file import read_army
from armies.rules.pricing import price_army
from cards.backdrops import BACKDROPS
from cards.emblems import EMBLEMS
from cards.printing.errors import PrintError
from cards.sizes import SIZES, CardStyle
from tests.builders import army_file, minifig, priced
from tests.images import RED, as_data_url, cut_out, encoded
from tests.paper import faces_in, page_sizes, pdf_of, pictures_of, squeezed, text_of

pytestmark = pytest.mark.slow
NAVY = (0x20, 0x40, 0x80)
LIME = (0x9B, 0xDC, 0x4F)
LOOK = {"color": "#204080", "second_color": "#9bdc4f", "emblem": "crown", "backdrop": "castle"}
UPLOADED = army_file(minifig(), color="#204080", emblem=as_data_url(encoded(cut_out(), "PNG")))
# Left, top, right and bottom, in points from the corner of a poker card.
EMBLEM = (6, 14, 33, 41)
WINDOW = (8, 56, 172, 110)
FOOT = (0, 240, 180, 251)


def cards(army, **options):
    return pdf_of(army, parts=("cards",), **options)


def face_pictures(pdf):
    """Each face, at two pixels a point."""
    pages = pictures_of(pdf)
    pictures = []
    for face in faces_in(pdf):
        _, height = page_sizes(pdf)[face.page]
        box = (face.left, height - face.top, face.right, height - face.bottom)
        pictures.append(pages[face.page].crop([round(2 * edge) for edge in box]))
    return pictures


def part_of(picture, box):
    return picture.crop([2 * edge for edge in box])


def share_of(picture, color):
    counts = picture.getcolors(picture.width * picture.height)
    near = [
        count
        for count, other in counts
        if all(abs(one - two) < 12 for one, two in zip(color, other, strict=True))
    ]
    return sum(near) / (picture.width * picture.height)


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3


def front(design=None, style=None, **look):
    army = priced(design or minifig(), **(LOOK | look))
    return face_pictures(cards(army, style=style or CardStyle()))[0]


def test_every_emblem_shows_in_both_colours_and_unlike_the_others():
    emblems = [part_of(front(emblem=name), EMBLEM) for name in EMBLEMS]
    assert all(share_of(emblem, LIME) > 0.08 for emblem in emblems)
    assert all(share_of(emblem.crop((15, 15, 39, 39)), NAVY) > 0.2 for emblem in emblems)
    assert min(difference(*pair) for pair in combinations(emblems, 2)) > 5


def test_the_foot_is_in_the_second_colour_only_if_there_is_one():
    assert share_of(part_of(front(), FOOT), LIME) > 0.7
    assert share_of(part_of(front(second_color=None), FOOT), NAVY) > 0.7


@pytest.mark.parametrize("figure", ["soldier", "flyer"])
def test_any_two_backdrops_differ_from_afar(figure):
    windows = [part_of(front(minifig(figure=figure), backdrop=name), WINDOW) for name in BACKDROPS]
    blurred = [window.resize((8, 3)) for window in windows]
    assert min(difference(*pair) for pair in combinations(blurred, 2)) > 10


def test_in_ink_saver_each_backdrop_is_its_own_light_drawing():
    style = CardStyle(ink_saver=True)
    windows = [part_of(front(style=style, backdrop=name), WINDOW) for name in BACKDROPS]
    bare = windows[0]
    assert all(difference(window, bare) < 12 for window in windows)
    assert min(difference(*pair) for pair in combinations(windows, 2)) > 0.5


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["Coven", "W" * 80, "Владимир Łódź " * 5], ids=len)
def test_an_emblem_back_holds_the_armys_name_and_nothing_of_the_unit(size, name):
    style = CardStyle(SIZES[size], two_sided=True)
    _, back = faces_in(cards(priced(minifig(), name=name, **LOOK), style=style))
    assert back.text.startswith(squeezed(name.upper()))
    assert "TROOPER" not in back.text
    assert all(back.holds(char, inset=4) for char in back.chars)


def test_only_a_back_that_is_printed_anyway_gets_the_emblem():
    army = priced(minifig(), **LOOK)
    assert len(faces_in(cards(army))) == 1
    _, back = face_pictures(cards(army, duplex=True))
    assert share_of(back, LIME) > 0.15


def test_an_army_without_an_emblem_gets_a_back_too():
    _, back = face_pictures(cards(priced(minifig(), color="#204080"), duplex=True))
    assert share_of(back, (0xFF, 0xD2, 0x1F)) > 0.15


def test_an_emblem_back_in_ink_saver_is_mostly_paper():
    pdf = cards(priced(minifig(), **LOOK), duplex=True, style=CardStyle(ink_saver=True))
    assert share_of(face_pictures(pdf)[1], (255, 255, 255)) > 0.8


@pytest.mark.parametrize("size", SIZES)
def test_a_long_name_stays_clear_of_the_emblem(size):
    army = priced(minifig(name="Q" * 40), **LOOK)
    [face] = faces_in(cards(army, style=CardStyle(SIZES[size])))
    name = [char for char in face.chars if char["text"] == "Q"]
    assert len(name) == 40
    assert min(char["x0"] for char in name) - face.left > EMBLEM[2] * SIZES[size].scale


@pytest.mark.parametrize("ink_saver", [False, True])
def test_a_squads_cards_and_its_lines_on_the_roster_share_its_letter(ink_saver):
    army = priced({"design": minifig(), "count": 2, "squad": "Zebras"}, minifig(name="Loner"))
    style = CardStyle(ink_saver=ink_saver)
    marked = {}
    for face in faces_in(cards(army, style=style)):
        corner = [
            char["text"]
            for char in face.chars
            if char["x1"] < face.left + 32 and 44 < face.top - char["y1"] < 80
        ]
        marked.setdefault(face.text[:5], "Z" in corner)
    assert marked == {"TROOP": True, "LONER": False, "ZEBRA": True}
    roster = text_of(pdf_of(army, parts=("roster",), style=style))
    assert "TrooperZ" in roster
    assert "ZZebras" in roster


def test_the_print_command_puts_an_uploaded_emblem_on_the_roster_and_both_faces(tmp_path):
    (tmp_path / "army.json").write_bytes(UPLOADED)
    call_command("print", tmp_path / "army.json", "-o", tmp_path / "army.pdf", "--two-sided")
    pdf = (tmp_path / "army.pdf").read_bytes()
    card_front, card_back = face_pictures(pdf)
    assert share_of(part_of(pictures_of(pdf)[0], (46, 48, 91, 93)), RED) > 0.2
    assert share_of(part_of(card_front, EMBLEM), RED) > 0.2
    assert share_of(card_back, RED) > 0.03


def test_an_uploaded_emblem_adds_little_to_each_card():
    picture = Image.effect_noise((800, 600), 20).convert("RGBA")
    picture.putalpha(cut_out((800, 600), (0, 0, 799, 599)).getchannel("A"))
    designs = [minifig(name=f"Unit {number}") for number in range(5)]
    file = read_army(army_file(*designs, emblem=as_data_url(encoded(picture, "PNG"))))
    with_upload = cards(price_army(file.army), photos=file.photos)
    assert len(with_upload) - len(cards(priced(*designs))) < 5 * 50_000


def test_an_emblem_that_is_gone_is_named():
    army = price_army(read_army(UPLOADED).army.changed(name="Never printed"))
    with pytest.raises(PrintError, match="emblem is gone"):
        pdf_of(army, photos={})


def test_the_bleed_of_a_front_and_of_an_emblem_back_goes_on_in_the_colour_at_the_cut():
    pdf = cards(priced(minifig(), **LOOK), duplex=True, bleed=True)
    for face, page in zip(faces_in(pdf), pictures_of(pdf), strict=True):
        _, height = face.size
        for past_the_foot in (-2, 2):
            reach = height / 2 + past_the_foot
            x = (face.left + face.right) / 2 - face.up.x * reach
            y = (face.bottom + face.top) / 2 - face.up.y * reach
            assert page.getpixel((2 * x, page.height - 2 * y)) == LIME


def test_an_uploaded_emblem_keeps_clear_of_the_ring_on_a_back():
    square = as_data_url(encoded(Image.new("RGB", (200, 200), RED)))
    read = read_army(army_file(minifig(), color="#204080", emblem=square))
    pdf = cards(price_army(read.army), photos=read.photos, style=CardStyle(two_sided=True))
    red, green, _ = face_pictures(pdf)[1].split()
    emblem = ImageChops.subtract(red, green).point(lambda redness: redness > 150)
    left, _, right, _ = emblem.getbbox()
    ring_width = 232
    assert 0.6 < (right - left) / ring_width < 0.7


def test_the_second_colour_of_a_backs_foot_does_not_show_through_its_window():
    army = priced(minifig(), **(LOOK | {"backdrop": "sunrise"}))
    _, back = face_pictures(cards(army, style=CardStyle(two_sided=True)))
    lower_corner = part_of(back, (10, 175, 40, 195))
    assert share_of(lower_corner, NAVY) > 0.9

"""Where cards land on the paper, and the marks around them."""

import io
from itertools import combinations

import pdfplumber
import pikepdf
import pytest
from PIL import ImageOps, ImageStat

from armies.rules.pricing import price_army
from cards.sizes import SIZES, CardStyle
from tests.builders import example, hero, minifig, priced
from tests.paper import MM, Direction, faces_in, page_sizes, pdf_of, pictures_of, text_of

pytestmark = pytest.mark.slow

PIXELS_A_POINT = 2  # In the pictures of `pictures_of`.
PAPER_MM = {"a4": (210, 297), "letter": (215.9, 279.4)}
INCHES = {"poker": (2.5, 3.5), "classic": (2.75, 3), "index": (3, 5)}
LAYOUTS = {"fold": {}, "duplex": {"duplex": True}, "bleed": {"duplex": True, "bleed": True}}


def singles(count):
    return [minifig(name=f"Single{n}") for n in range(count)]


def folded(name):
    return hero("shield", name=name, two_sided=True)


def cards(*designs, **options):
    return pdf_of(priced(*designs), parts=("cards",), **options)


def assert_inside_margins_and_apart(pdf, paper, size):
    faces = faces_in(pdf)
    pages = page_sizes(pdf)
    for face in faces:
        width, height = pages[face.page]
        assert sorted((width / MM, height / MM)) == pytest.approx(PAPER_MM[paper], abs=0.01)
        assert face.size == pytest.approx([72 * side for side in INCHES[size]], abs=0.01)
        assert min(face.left, face.bottom, width - face.right, height - face.top) >= 6 * MM - 0.01
        assert all(face.holds(char, inset=4) for char in face.chars)
    for one, other in combinations(faces, 2):
        if one.page == other.page:
            gap_across = max(one.left - other.right, other.left - one.right)
            gap_along = max(one.bottom - other.top, other.bottom - one.top)
            assert max(gap_across, gap_along) > -0.01
    return faces


def copies(count, paper, size, layout):
    entry = {"design": minifig(), "count": count}
    return cards(
        entry, paper=paper, style=CardStyle(SIZES[size]), per_model=True, **LAYOUTS[layout]
    )


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("size", INCHES)
@pytest.mark.parametrize("paper", PAPER_MM)
def test_one_card_a_full_sheet_and_one_more(paper, size, layout):
    full = sum(face.page == 0 for face in faces_in(copies(10, paper, size, layout)))
    assert full >= {"poker": 8, "classic": 6, "index": 3}[size]
    sides = 1 if layout == "fold" else 2  # With duplex, each has an emblem back.
    for count in (1, full, full + 1):
        pdf = copies(count, paper, size, layout)
        assert len(assert_inside_margins_and_apart(pdf, paper, size)) == count * sides
    for picture in pictures_of(pdf):
        inked = ImageOps.invert(picture).getbbox()
        if inked:  # The back of a sheet may be empty.
            left, top, right, bottom = inked
            margin_in_pixels = min(left, top, picture.width - right, picture.height - bottom)
            assert margin_in_pixels / PIXELS_A_POINT >= 5.7 * MM


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("size", INCHES)
@pytest.mark.parametrize("paper", PAPER_MM)
def test_each_back_is_behind_its_front_and_upright(paper, size, layout):
    designs = [folded("A"), *singles(1), *(folded(name) for name in "CDEFG")]
    pdf = pdf_of(priced(*designs), paper=paper, style=CardStyle(SIZES[size]), **LAYOUTS[layout])
    faces = assert_inside_margins_and_apart(pdf, paper, size)
    assert len(faces) == (13 if layout == "fold" else 14)
    for name in "ACDEFG":
        front, back = (face for face in faces if face.text.startswith(f"{name}HERO"))
        assert "SPECIALRULES" in back.text
        assert back.bottom == pytest.approx(front.bottom, abs=0.01)
        if layout == "fold":
            assert back.page == front.page
            assert back.up == front.up
            assert back.left == pytest.approx(front.right, abs=0.01)
        else:
            width, height = page_sizes(pdf)[front.page]
            assert front.page % 2 == 0
            assert back.page == front.page + 1
            assert width < height
            assert back.left == pytest.approx(width - front.right, abs=0.01)
            assert back.up == Direction(-front.up.x, front.up.y)


def test_bleed_carries_the_armys_colour_past_the_cut():
    pdf = pdf_of(priced(folded("A"), color="#204080"), parts=("cards",), duplex=True, bleed=True)
    for face, picture in zip(faces_in(pdf), pictures_of(pdf), strict=True):
        if face.is_turned:
            x = (face.left + face.right) / 2
            y = face.top + MM
        else:
            x = face.right + MM
            y = (face.bottom + face.top) / 2
        pixel = (x * PIXELS_A_POINT, picture.height - y * PIXELS_A_POINT)
        assert picture.getpixel(pixel) == (0x20, 0x40, 0x80)


@pytest.mark.parametrize("name", ["space-marines", "quikwars"])
def test_the_ink_saver_takes_under_half_the_ink(name):
    def ink(**style):
        pdf = pdf_of(price_army(example(name)), parts=("cards",), style=CardStyle(**style))
        picture = pictures_of(pdf, dpi=72)[0]
        return ImageStat.Stat(ImageOps.invert(picture.convert("L"))).sum[0]

    assert ink(ink_saver=True) < ink() / 2


def test_the_ruler_is_two_inches_long():
    with pdfplumber.open(io.BytesIO(cards(*singles(1)))) as document:
        page = document.pages[0]
        level = [line for line in page.lines if line["y1"] < 45 and line["height"] < 0.01]
    assert [line["width"] for line in level] == [pytest.approx(144, abs=0.05)]


def test_singles_fill_the_gaps_between_folds():
    one, two = singles(2)
    assert len(page_sizes(cards(one, folded("A"), folded("B"), folded("C"), two))) == 1


def test_every_card_has_its_own_cut_guides_and_a_dashed_fold():
    pdf = cards(folded("A"), *singles(2))
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        page = document.pages[0]
        stroked = [rect for rect in page.rects if rect["stroke"]]
        dashed = [line for line in page.lines if line["dash"] and [2.5, 2] in line["dash"]]
    outlines = {round(rect["width"]) for rect in stroked if round(rect["height"]) == 252}
    folds = {round(line["x0"]) for line in dashed}
    assert outlines == {180, 360}
    assert folds == {round(faces_in(pdf)[0].right)}


def test_a_pdf_asks_not_to_be_scaled():
    with pikepdf.open(io.BytesIO(pdf_of(priced(minifig())))) as pdf:
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"


def test_a_pdf_embeds_each_font_under_a_name_of_its_own():
    with pikepdf.open(io.BytesIO(pdf_of(priced(minifig())))) as pdf:
        dictionaries = [item for item in pdf.objects if isinstance(item, pikepdf.Dictionary)]
        fonts = [item for item in dictionaries if item.get("/Type") == "/FontDescriptor"]
        assert fonts
        assert all("/FontFile2" in font for font in fonts)
        assert len({str(font.FontName) for font in fonts}) == len(fonts)


def test_more_cards_bring_no_more_font_files():
    def font_files(pdf):
        with pikepdf.open(io.BytesIO(pdf)) as document:
            streams = [item for item in document.objects if isinstance(item, pikepdf.Stream)]
            return sum("/Length1" in stream for stream in streams)

    assert font_files(cards(*singles(6))) == font_files(cards(*singles(1))) > 0


def test_every_page_carries_the_fair_use_notice():
    pdf = pdf_of(priced(*singles(10), player="Sam"))
    text = text_of(pdf)
    pages = len(page_sizes(pdf))
    for notice in ("©1995-2006MikeRayhawk", "Unofficialandabridged", "PrintedbySam"):
        assert text.count(notice) == pages


def test_equal_designs_share_a_card():
    [face] = faces_in(cards({"design": minifig(), "count": 2}, minifig()))
    assert "×3" in face.text

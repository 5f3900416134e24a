"""A player reads two numbers off the calibration sheet, and they put the backs on their fronts.

The printer here is pikepdf: it moves every second page of a real PDF.
"""

import io

import pdfplumber
import pikepdf
import pytest
from django.core.management import CommandError, call_command
from PIL import ImageChops

from armies.printing.back_offset import read_back_offset
from cards.printing.calibration import calibration_job
from cards.printing.press import print_pdf
from cards.printing.sheets import BackOffset
from cards.sizes import SIZES, CardStyle
from tests.builders import army, army_file, hero, minifig, priced
from tests.paper import MM, faces_in, page_sizes, pdf_of, pictures_of


def misprinted(pdf, right, down):
    """As a printer gives it that puts each back so many mm off, as that back is seen."""
    shift = f"1 0 0 1 {right * MM} {-down * MM} cm\n".encode()
    printed = io.BytesIO()
    with pikepdf.open(io.BytesIO(pdf)) as document:
        for back in document.pages[1::2]:
            back.contents_add(shift, prepend=True)
        document.save(printed)
    return printed.getvalue()


def number_at(point, words):
    def distance(word):
        centre = complex(word["x0"] + word["x1"], word["top"] + word["bottom"]) / 2
        return abs(centre - complex(*point))

    return min(words, key=distance)["text"]


def reading(scale, line_at, axis, words):
    """The number of the mark that a line covers, or halfway between those of the two beside it."""
    near = [mark for mark in scale if abs(mark["pts"][0][axis] - line_at) < 0.6 * MM]
    numbers = [number_at(mark["pts"][-1], words) for mark in near]
    return sum(int(number.replace("−", "-")) for number in numbers) / len(numbers)


def read_against_the_light(pdf):
    """What a player types, who looks at the front and sees the back through it, mirrored."""
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        front, back = document.pages
        words = front.extract_words()
        marks = [curve for curve in front.curves + front.lines if curve["stroke"]]
        upright, level = sorted(back.lines, key=lambda line: line["width"])
        x_scale = [mark for mark in marks if upright["top"] < mark["pts"][0][1] < upright["bottom"]]
        y_scale = [mark for mark in marks if mark not in x_scale]
        x = reading(x_scale, back.width - upright["x0"], 0, words)
        y = reading(y_scale, level["top"], 1, words)
    return f"{x},{y}"


def worst_mismatch(pdf):
    """How many mm a corner of a back is from that of its front, at most."""
    width, _ = page_sizes(pdf)[0]
    faces = faces_in(pdf)
    fronts = [face for face in faces if face.page % 2 == 0]
    backs = [face for face in faces if face.page % 2 == 1]
    gaps = []
    for front, back in zip(fronts, backs, strict=True):
        gaps.append(abs(width - back.right - front.left))
        gaps.append(abs(back.top - front.top))
    return max(gaps) / MM


@pytest.mark.slow
@pytest.mark.parametrize(("right", "down"), [(2, -3), (-1.5, 0.5), (-10, 10)])
@pytest.mark.parametrize(
    ("paper", "size", "bleed", "is_turned"),
    [
        ("a4", "poker", False, False),
        ("a4", "index", True, False),
        ("letter", "poker", False, True),
        ("letter", "poker", True, True),
    ],
)
def test_the_numbers_on_the_sheet_cancel_the_printers_shift(
    paper, size, bleed, is_turned, right, down
):
    def printed(offset):
        style = CardStyle(SIZES[size], two_sided=True)
        host = priced({"design": minifig(), "count": 8})
        options = {"paper": paper, "style": style, "bleed": bleed, "back_offset": offset}
        pdf = pdf_of(host, duplex=True, parts=("cards",), per_model=True, **options)
        return misprinted(pdf, right, down)

    sheet = misprinted(print_pdf(calibration_job(paper)).pdf, right, down)
    corrected = printed(read_back_offset(read_against_the_light(sheet)))
    assert faces_in(corrected)[0].is_turned == is_turned
    assert worst_mismatch(printed(BackOffset())) > 1
    assert worst_mismatch(corrected) < 0.01


@pytest.mark.slow
def test_the_bleed_moves_with_the_backs_and_the_fronts_stay():
    options = {"duplex": True, "bleed": True, "parts": ("cards",)}
    host = priced(hero("shield"))
    style = CardStyle(two_sided=True)
    ten_pixels = 2.54
    moved = pdf_of(host, style=style, back_offset=BackOffset(ten_pixels, -ten_pixels), **options)
    front, back = pictures_of(pdf_of(host, style=style, **options), dpi=100)
    moved_front, moved_back = pictures_of(moved, dpi=100)
    left, top, right, bottom = ImageChops.invert(back).getbbox()
    expected = (left + 10, top - 10, right + 10, bottom - 10)
    assert ImageChops.invert(moved_back).getbbox() == pytest.approx(expected, abs=1)
    assert moved_front == front


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_the_calibrate_command_gives_one_sheet_that_asks_for_duplex(tmp_path, paper, width):
    output = tmp_path / "sheet.pdf"
    call_command("calibrate", "-o", output, "--paper", paper, stdout=io.StringIO())
    assert [round(size[0]) for size in page_sizes(output.read_bytes())] == [width, width]
    assert read_against_the_light(output.read_bytes()) == "0.0,0.0"
    with pikepdf.open(output) as document:
        assert document.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"


@pytest.fixture
def print_command(tmp_path):
    def printed(*arguments):
        file = tmp_path / "army.json"
        file.write_bytes(army_file(minifig()))
        output = tmp_path / "out.pdf"
        call_command("print", file, "-o", output, "--two-sided", *arguments, stdout=io.StringIO())
        return output.read_bytes()

    return printed


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["-1.5,2", "-1.5, +2", "−1½mm,2 mm"])
def test_the_command_takes_a_negative_offset(print_command, typed):
    pdf = print_command("--layout", "duplex", "--back-offset", typed)
    assert worst_mismatch(misprinted(pdf, 1.5, -2)) < 0.01


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2", "is not two numbers"),
        ("1,5,2", "with a point for decimals"),
        ("1,left", '"left" is not a number'),
        ("nan,0", "is not a number"),
        ("1in,0", "this is a length in mm"),
        ("-10.5,0", "the limit is -10 to 10"),
    ],
)
def test_the_command_says_what_is_wrong_with_an_offset(print_command, typed, cause):
    with pytest.raises(CommandError, match=cause):
        print_command("--layout", "duplex", "--back-offset", typed)


def test_the_command_refuses_an_offset_without_duplex(print_command):
    with pytest.raises(CommandError, match="needs --layout duplex"):
        print_command("--back-offset", "0,0")


@pytest.fixture
def page(player):
    return player.owning(army(hero("shield")))


def pressed(page, button, **typed):
    return page.follow("Print").press(button, {"two_sided": "true", **typed})


@pytest.mark.slow
def test_the_print_page_moves_the_backs_and_remembers_how_far(page):
    pressed(page, "Download PDF", layout="duplex", back_offset_x="-1,5", back_offset_y="2")
    pressed(page, "Download PDF", layout="fold")
    assert page.follow("Print").value_of("[name=back_offset_x]") == "-1.5"
    pdf = pressed(page, "Download PDF", layout="duplex").response.content
    assert worst_mismatch(misprinted(pdf, 1.5, -2)) < 0.01


@pytest.mark.slow
def test_a_wrong_offset_stops_only_a_duplex_print(page):
    refused = pressed(page, "Download PDF", layout="duplex", back_offset_y="12")
    assert refused.status == 422
    assert "the limit is -10 to 10" in refused.text
    assert pressed(page, "Download PDF", layout="fold", back_offset_y="12").status == 200


@pytest.mark.slow
def test_the_calibration_sheet_takes_the_paper_but_not_the_offset_in_use(page):
    typed = {"layout": "duplex", "paper": "letter", "back_offset_x": "3"}
    sheet = pressed(page, "Calibration sheet", **typed).response.content
    assert page_sizes(sheet) == [(612, 792)] * 2
    assert read_against_the_light(sheet) == "0.0,0.0"

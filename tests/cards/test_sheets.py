import io
from itertools import combinations

import pdfplumber
import pikepdf
import pytest

from tests.builders import hero, minifig, priced
from tests.paper import MM, faces_in, page_sizes, pdf_of, text_of

PAPER_MM = {"a4": (210, 297), "letter": (215.9, 279.4)}


def singles(count):
    return [minifig(name=f"Single{n}") for n in range(count)]


def folded(name):
    return hero("shield", name=name, notes=f"BackOf{name}")


def cards(*designs, **options):
    return pdf_of(priced(*designs), parts=("cards",), **options)


@pytest.mark.parametrize("paper", PAPER_MM)
@pytest.mark.parametrize("count", [1, 8, 9, 10])
def test_cards_are_true_to_size_inside_the_margins_and_apart(paper, count):
    pdf = cards(*singles(count), paper=paper)
    faces, pages = faces_in(pdf), page_sizes(pdf)
    assert len(faces) == count
    assert len(pages) <= (count + 7) // 8
    for face in faces:
        width, height = pages[face.page]
        assert sorted((width / MM, height / MM)) == pytest.approx(PAPER_MM[paper], abs=0.01)
        assert face.size == pytest.approx((2.5 * 72, 3.5 * 72), abs=0.01)
        assert min(face.left, face.bottom, width - face.right, height - face.top) >= 6 * MM - 0.01
    for a, b in combinations(faces, 2):
        gap = max(a.left - b.right, b.left - a.right, a.bottom - b.top, b.bottom - a.top)
        assert a.page != b.page or gap > -0.01


def test_a_back_shares_the_fold_line_with_its_front():
    faces = faces_in(cards(folded("A"), *singles(1), folded("C")))
    for name in "AC":
        [back] = [face for face in faces if f"BackOf{name}" in face.text]
        [front] = [face for face in faces if face.text.startswith(f"{name}HERO") and face != back]
        assert (back.page, back.bottom, back.up) == (front.page, front.bottom, front.up)
        assert back.left == pytest.approx(front.right, abs=0.01)


def test_singles_fill_the_gaps_between_folds():
    one, two = singles(2)
    assert len(page_sizes(cards(one, folded("A"), folded("B"), folded("C"), two))) == 1


def test_every_card_has_its_own_cut_guides_and_a_dashed_fold():
    pdf = cards(folded("A"), *singles(2))
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        outlines = {
            round(r["width"])
            for r in document.pages[0].rects
            if r["stroke"] and round(r["height"]) == 252
        }
        folds = {
            round(line["x0"])
            for line in document.pages[0].lines
            if line["dash"] and line["dash"][0] == [2.5, 2]
        }
    assert outlines == {180, 360}
    assert folds == {round(faces_in(pdf)[0].right)}


def test_asks_not_to_be_scaled_and_embeds_its_fonts():
    with pikepdf.open(io.BytesIO(pdf_of(priced(minifig())))) as pdf:
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        fonts = [
            o
            for o in pdf.objects
            if isinstance(o, pikepdf.Dictionary) and o.get("/Type") == "/FontDescriptor"
        ]
        assert fonts
        assert all("/FontFile2" in font for font in fonts)
        assert len({str(font.FontName) for font in fonts}) == len(fonts)


def test_every_page_carries_the_fair_use_notice():
    pdf = pdf_of(priced(*singles(10), player="Sam"))
    text, pages = text_of(pdf), len(page_sizes(pdf))
    for notice in ("©1995-2006MikeRayhawk", "Unofficialandabridged", "PrintedbySam"):
        assert text.count(notice) == pages


def test_equal_designs_share_a_card():
    [face] = faces_in(cards({"design": minifig(), "count": 2}, minifig()))
    assert "×3" in face.text

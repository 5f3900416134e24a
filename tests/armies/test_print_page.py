import io

import pytest
import zxingcpp
from PIL import Image

from tests.builders import army, hero, minifig
from tests.paper import faces_in, pictures_of, text_of
from tests.player import share


@pytest.fixture
def page(player):
    return player.owning(army({"design": minifig(), "count": 3, "squad": "Left"}, hero("shield")))


def printed(page, **typed):
    return page.follow("Print").press("Download PDF", typed).response.content


def test_options_choose_what_is_printed(page):
    def starts(**typed):
        return [face.text[:4] for face in faces_in(printed(page, **typed))]

    assert sorted(starts()) == ["HERO", "HERO", "LEFT", "TROO"]
    first = page.follow("Print").value_of("[name=unit]")
    assert starts(unit=first, copies="model", squad_cards=None) == ["TROO"] * 3
    assert starts(unit=None, squad_cards=None, blanks="2") == ["WEAP"] * 2
    assert "armyroster" not in text_of(printed(page, roster=None))
    assert "PrintedbyKim,kim@example.org" in text_of(
        printed(page, printed_by="Kim, kim@example.org")
    )


def test_a_stale_tab_leaves_out_only_the_unit_that_was_unticked(page):
    stale = page.follow("Print")
    page.press("Remove Trooper").press("Add Archer")
    only_the_hero = {"unit": stale.soup.select("[name=unit]")[1]["value"]}
    faces = faces_in(stale.press("Download PDF", only_the_hero).response.content)
    assert {face.text[:4] for face in faces} == {"HERO", "ARCH"}


def test_each_models_card_has_its_own_squad(player):
    page = player.owning(army({"design": minifig(), "count": 2, "squad": "Left"}, minifig()))
    faces = faces_in(printed(page, copies="model", squad_cards=None))
    assert ["LEFT" in face.text for face in faces] == [True, True, False]


@pytest.mark.parametrize(
    ("typed", "status", "cause"),
    [
        ({"blanks": "-1"}, 422, "Blanks:"),
        ({"blanks": "1000"}, 413, "limit for one PDF is 1,000"),
        ({"unit": None, "squad_cards": None, "roster": None}, 422, "nothing to print"),
    ],
)
def test_an_impossible_job_names_its_cause(page, typed, status, cause):
    refused = page.follow("Print").press("Download PDF", typed)
    assert refused.status == status
    assert cause in refused.text


def test_shows_the_real_pages_a_few_at_a_time(page):
    shown = page.follow("Print").press("Show the sheets", {"blanks": "60"})
    assert (shown.text_of("#sheets h2"), len(shown.soup.select("#sheets img"))) == ("9 pages", 6)
    assert [img["alt"][:6] for img in shown.press("Later").soup.select("#sheets img")] == [
        f"Page {n}" for n in (7, 8, 9)
    ]


def test_the_printed_qr_code_opens_the_army(page, stranger, settings):
    settings.PUBLIC_URL = "http://testserver"

    def codes():
        return [
            code.text for code in zxingcpp.read_barcodes(pictures_of(printed(page), dpi=200)[0])
        ]

    assert codes() == []
    frozen = page.follow("Share").press("Freeze").value_of("[aria-label='Frozen link']")
    assert codes() == [frozen]
    page.press("One more")
    assert codes() == []
    url = share(page)
    assert codes() == [url]
    assert stranger.get(url).text_of("h1") == "Test army"


def test_a_card_downloads_as_a_png_with_both_sides(page):
    response = page.follow("Cards").press("PNG of Hero").response
    assert response["Content-Disposition"] == 'attachment; filename="Hero.png"'
    assert Image.open(io.BytesIO(response.content)).size == (2 * 750 + 20, 1050)


def test_size_and_layout_are_remembered_for_the_next_print(page):
    printed(page, size="index", layout="duplex")
    assert page.follow("Print").value_of("[name=layout][checked]") == "duplex"
    assert round(faces_in(page.press("Download PDF").response.content)[0].size[1]) == 360


def test_the_pdf_of_the_rules_tab_holds_the_reference_sheet(page):
    pdfs = (shown.press("Download PDF").response.content for shown in (page, page.follow("Rules")))
    assert ["BrikWarsreference" in text_of(pdf) for pdf in pdfs] == [False, True]

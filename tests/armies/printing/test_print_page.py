"""The print page's options, and the buttons that give a PDF or a PNG."""

import io

import pytest
import zxingcpp
from PIL import Image

from tests.builders import army, hero, minifig
from tests.paper import faces_in, page_sizes, pictures_of, text_of
from tests.player import saved, share

pytestmark = pytest.mark.slow


@pytest.fixture
def page(player):
    troopers = {"design": minifig(), "count": 3, "squad": "Left"}
    return player.owning(army(troopers, hero("shield", two_sided=True)))


def printed(page, **typed):
    return page.follow("Print").press("Download PDF", typed).response.content


def starts_of(pdf):
    """The first four letters of each face."""
    return [face.text[:4] for face in faces_in(pdf)]


def names_on(pdf):
    return set(starts_of(pdf))


def unit_boxes(print_page):
    """The value of each unit's tick box."""
    return [box["value"] for box in print_page.soup.select("[name=unit]")]


def test_each_design_and_each_squad_gets_a_card(page):
    assert sorted(starts_of(printed(page))) == ["HERO", "HERO", "LEFT", "TROO"]


def test_each_model_of_a_ticked_unit_can_get_a_card(page):
    trooper_box, _ = unit_boxes(page.follow("Print"))
    pdf = printed(page, unit=trooper_box, copies="model", squad_cards=None)
    assert starts_of(pdf) == ["TROO"] * 3


def test_blank_cards_can_be_printed_alone(page):
    assert starts_of(printed(page, unit=None, squad_cards=None, blanks="2")) == ["WEAP"] * 2


def test_the_roster_can_be_left_out(page):
    assert "armyroster" not in text_of(printed(page, roster=None))


@pytest.mark.parametrize("is_shared", [False, True])
def test_the_rules_tab_prints_just_the_rules(page, stranger, is_shared):
    if is_shared:
        page = stranger.get(share(page))
    response = page.follow("Rules").press("Download the rules").response
    assert len(page_sizes(response.content)) == 2
    assert text_of(response.content).count("BrikWarsreference") == 2
    assert "Test-army-rules.pdf" in response["Content-Disposition"]


def test_the_sheets_say_who_printed_them(page):
    signed = printed(page, printed_by="Kim, kim@example.org")
    assert "PrintedbyKim,kim@example.org" in text_of(signed)


def test_a_stale_tab_leaves_out_only_the_unit_that_was_unticked(page):
    stale = page.follow("Print")
    page.press("Remove Trooper").press("Add Archer")
    _, hero_box = unit_boxes(stale)
    pdf = stale.press("Download PDF", {"unit": hero_box}).response.content
    assert names_on(pdf) == {"HERO", "ARCH"}


def test_each_models_card_has_its_own_squad(player):
    page = player.owning(army({"design": minifig(), "count": 2, "squad": "Left"}, minifig()))
    faces = faces_in(printed(page, copies="model", squad_cards=None))
    assert ["LEFT" in face.text for face in faces] == [True, True, False]


@pytest.mark.parametrize(
    ("typed", "status", "cause"),
    [
        ({"blanks": "-1"}, 422, "Blanks:"),
        ({"size": "huge"}, 422, "Size:"),
        ({"printed_by": "K" * 163}, 422, "Printed by: has 163 characters: the limit is 162."),
        ({"blanks": "1000"}, 413, "limit for one PDF is 1,000"),
        (
            {"unit": None, "squad_cards": None, "roster": None, "play": None},
            422,
            "nothing to print",
        ),
    ],
)
def test_an_impossible_job_names_its_cause(page, typed, status, cause):
    refused = page.follow("Print").press("Download PDF", typed)
    assert refused.status == status
    assert cause in refused.text


def test_shows_the_real_pages_a_few_at_a_time(page):
    shown = page.follow("Print").press("Show the sheets", {"blanks": "60", "play": None})
    assert shown.text_of("#sheets h2") == "9 pages"
    assert len(shown.soup.select("#sheets img")) == 6
    later = shown.press("Later").soup.select("#sheets img")
    assert [image["alt"] for image in later] == [f"Page {n} of the PDF" for n in (7, 8, 9)]


def test_the_printed_qr_code_opens_the_army(page, stranger, settings):
    settings.PUBLIC_URL = "http://testserver"

    def codes():
        roster = pictures_of(printed(page), dpi=200)[0]
        return [code.text for code in zxingcpp.read_barcodes(roster)]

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
    one_click_pdf = page.press("Download PDF").response.content
    _, height = faces_in(one_click_pdf)[0].size
    assert round(height) == 360


def test_the_cookie_of_the_first_release_still_counts(page, player):
    player.client.cookies["brikwars_print"] = "size=classic&layout=fold&ink_saver=true"
    options = page.follow("Print")
    assert options.value_of("[name=size][checked]") == "classic"
    assert options.soup.select("[name=ink_saver][checked]")


def test_a_png_is_of_the_card_that_was_tapped_or_says_that_it_is_gone(player, stranger):
    page = player.owning(army(*(minifig(name=name) for name in ("Guard", "Archer", "Catapult"))))
    stale = stranger.get(share(page))
    page.press("Remove Guard")
    response = stale.press("PNG of Archer").response
    assert response["Content-Disposition"] == 'attachment; filename="Archer.png"'
    gone = stale.press("PNG of Guard")
    assert gone.status == 409
    assert "no longer in the army" in gone.text


def test_the_anchor_of_a_unit_outlasts_the_removal_of_another(page, stranger):
    url = share(page)
    anchor = stranger.get(url).soup.select(".muster a")[1]["href"]
    page.press("Remove Trooper").press("Add Archer")
    assert stranger.get(url).text_of(f"{anchor} h3").startswith("Hero")


@pytest.mark.parametrize(("rules", "face_width"), [(2, 750), (5, 375)])
def test_a_png_holds_every_face(player, rules, face_width):
    long = [
        {"kind": "custom", "name": f"Rule {n}", "cost": 1, "text": "Line\n" * 170}
        for n in range(rules)
    ]
    cards = player.owning(army(minifig(specialties=long))).follow("Cards")
    faces = len(cards.soup.select(".card"))
    assert faces > 16
    picture = Image.open(io.BytesIO(cards.press("PNG of Trooper").response.content))
    opaque = picture.getchannel("A").histogram()[255]
    face_height = face_width * 3.5 / 2.5
    assert opaque / (face_width * face_height) == pytest.approx(faces, abs=0.3)


def test_a_card_too_long_for_a_png_points_to_the_pdf(player):
    lines = "a\n" * 2000
    rule = {"kind": "custom", "name": "Rule", "cost": 1, "text": lines}
    page = player.owning(army(minifig(notes=lines, specialties=[rule])))
    refused = page.follow("Cards").press("PNG of Trooper")
    assert refused.status == 413
    assert "Download the PDF instead" in refused.text


def test_an_unticked_unit_stays_out_after_an_edit_in_another_tab(page):
    stale = page.follow("Print")
    _, hero_box = unit_boxes(stale)
    only_the_hero = {"unit": hero_box, "squad_cards": None}
    design = saved(page).entry_rows[0].design
    design.revise(design.design.changed(name="Veteran"))
    assert names_on(stale.press("Download PDF", only_the_hero).response.content) == {"HERO"}


def test_a_squad_has_a_card_only_if_one_of_its_units_is_ticked(page):
    trooper_box, hero_box = unit_boxes(page.follow("Print"))
    assert names_on(printed(page, unit=hero_box)) == {"HERO"}
    assert names_on(printed(page, unit=trooper_box)) == {"TROO", "LEFT"}


def test_an_opponent_does_not_print_in_the_owners_name(player, stranger):
    page = player.owning(army(minifig(), player="Kim", contact="kim@example.org"))
    assert "PrintedbyKim,kim@example.org" in text_of(page.press("Download PDF").response.content)
    shared = stranger.get(share(page))
    assert "Printedby" not in text_of(shared.press("Download PDF").response.content)
    assert "Printedby" not in text_of(printed(shared))
    assert "PrintedbySam." in text_of(printed(shared, printed_by="Sam"))

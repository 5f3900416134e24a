"""The play sheet, measured in real PDFs."""

import io
import json

import pdfplumber
import pytest
from django.core.management import call_command
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageOps, ImageStat

from armies.files.army_file import read_army
from armies.printing.play_sheet.sheet import play_sheet_context
from armies.printing.play_sheet.tallies import BOX
from armies.rules.pricing import price_army
from armies.rules.snapshot import thawed
from cards.sizes import CardStyle
from creations.rules.appearance import data_url
from creations.rulesets import RULESETS
from creations.rulesets.brikwars2005.catalogue import SPECIALTIES
from tests import strategies
from tests.builders import (
    AWKWARD_NAMES,
    EXAMPLES,
    army,
    army_file,
    built,
    example,
    example_names,
    hero,
    minifig,
    part,
    priced,
    weapon,
)
from tests.images import encoded, halves
from tests.paper import MM, pdf_of, pictures_of, squeezed, text_of

pytestmark = pytest.mark.slow
both_papers = pytest.mark.parametrize("paper", ["a4", "letter"])


def pages_of(priced_army, **options):
    """The text of each, without spaces. All of it must be legible, and inside the margins."""
    pages = []
    with pdfplumber.open(io.BytesIO(pdf_of(priced_army, parts=("play",), **options))) as document:
        for page in document.pages:
            assert min(char["size"] for char in page.chars) > 6.49
            assert min(char["x0"] for char in page.chars) > 6 * MM
            assert max(char["x1"] for char in page.chars) < page.width - 6 * MM
            assert max(char["bottom"] for char in page.chars) < page.height - 6 * MM
            pages.append(squeezed("".join(char["text"] for char in page.chars)))
    return pages


def assert_says(page, *facts):
    assert [fact for fact in facts if squeezed(fact) not in page] == []


def tallest_ready_designs():
    def height(design):
        [(fitted, _)] = play_sheet_context(priced(design), ink_saver=False)["strips"]
        return fitted.height

    designs = [ready.design.as_json() for ready in RULESETS["2005"].armoury.values()]
    return sorted(designs, key=height, reverse=True)


def test_it_says_what_the_table_needs():
    [page] = pages_of(price_army(example("space-marines")))
    assert_says(
        page,
        'MARINE ×6 1" 1d6+4 4" 1d6 Pulse rifle two hands 3 12" 1d6+1',
        'Size Damage leaves: Move 7", 6", 5", 4", 3"; Weapons 10", 8", 6", 4", 2".',
        "Carries: Tank crew ×3.",
        "Aboard: Mastodon tank.",
        'Alpha: infantry, 8 models, Move 4". Sergeant, Marine ×6, Bazooka marine.',
        "≈ estimated, * house value",
    )


def test_a_long_rule_that_units_share_is_printed_once_and_named_for_each():
    [page] = pages_of(priced(hero(name="One"), hero(name="Two")))
    assert page.count(squeezed(SPECIALTIES["heroic-ego"].text)) == 1
    assert page.count("HeroicEgo.") == 3


def test_every_model_has_boxes_for_its_damage_ammunition_and_parts():
    rockets = weapon("rocket", 1, count=2)
    bike = built(3, 1, move={"ground": 8}, weapons=[rockets], parts=[part("Wheel", "moving")])
    [page] = pages_of(priced({"design": bike, "count": 2, "names": ["Old Red"]}))
    assert_says(
        page,
        f"1{BOX} Old Red 2{BOX}",
        f"Size Damage 1{BOX * 3} 2{BOX * 3}",
        f"Rocket 1{BOX * 2} 2{BOX * 2}",
        f"Wheel 1{BOX} 2{BOX}",
    )
    assert page.count(BOX) == 2 * (1 + 3 + 2 + 1)


def test_the_boxes_of_one_design_are_sorted_by_where_its_models_are():
    left = {"design": minifig(), "count": 3, "squad": "Left", "names": ["Ann"]}
    riders = {"design": minifig(), "count": 2, "aboard": "cart"}
    [page] = pages_of(priced(left, riders, {"design": built(1, name="Cart"), "id": "cart"}))
    assert_says(page, f"Left {BOX} Ann {BOX * 2}", f"Aboard Cart {BOX * 2}")


@pytest.mark.parametrize(
    ("count", "facts"),
    [
        (20, [BOX * 20, f"Explosive, 1 each {BOX * 20}"]),
        (999, ["Lost: ________ of 999", "Explosive 1 each: ________"]),
    ],
)
def test_a_horde_gets_plain_boxes_or_a_line_to_write_on(count, facts):
    [page] = pages_of(priced({"design": minifig("explosive"), "count": count}))
    assert_says(page, *facts)


def test_house_rules_are_on_it_and_the_bench_is_not():
    benched = {"design": hero(name="Sleepy"), "benched": True}
    [page] = pages_of(priced(minifig(), benched, house_rules={"text": "Tea at five"}))
    assert_says(page, "HOUSE RULES", "Tea at five.")
    assert "SLEEPY" not in page


def test_a_game_without_tiles_or_points_has_one_too():
    [page] = pages_of(price_army(example("quikwars")))
    assert_says(page, "Hand Weapon by touch 2 dice", "MOVE SAIL FLY ARMOR", "HOW TO PLAY")
    assert "CP" not in page


def test_an_old_frozen_army_has_one():
    frozen = thawed(json.loads((EXAMPLES / "snapshots" / "with-cards.json").read_text("utf-8")))
    [page] = pages_of(frozen)
    assert_says(page, *(entry.name.upper() for entry in frozen.entries))


def test_it_wears_the_armys_livery_and_its_squads_marks():
    def picture(**livery):
        squad = {"design": minifig(), "squad": "Quarrymen"}
        return pictures_of(pdf_of(priced(squad, **livery), parts=("play",)), dpi=72)[0]

    assert (0, 255, 0) in [color for _, color in picture(second_color="#00ff00").getcolors(2**24)]
    assert picture(emblem="crown") != picture(emblem="tower")
    [page] = pages_of(priced({"design": minifig(), "squad": "Quarrymen"}))
    assert page.count("Q") == page.count("Quarrymen") + page.count("SQUADS") + 1


def test_an_uploaded_emblem_is_on_it():
    file = read_army(army_file(minifig(), emblem=data_url(encoded(halves()))))
    pdf = pdf_of(price_army(file.army), file.photos, parts=("play",))
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        assert len(document.pages[0].images) == 1


def test_an_empty_army_has_one():
    [page] = pages_of(priced())
    assert_says(page, "0 models")


@both_papers
def test_the_dozen_tallest_ready_designs_share_one_page(paper):
    entries = [{"design": design, "count": 2} for design in tallest_ready_designs()[:12]]
    assert len(pages_of(priced(*entries), paper=paper)) == 1


@pytest.mark.parametrize("name", example_names())
def test_every_example_takes_one_page(name):
    assert len(pages_of(price_army(example(name)), paper="letter")) == 1


def test_a_dozen_wordy_designs_share_one_page_and_point_to_their_cards():
    def wordy(unit):
        texts = [f"Rule {unit}.{number}. " + "Many words. " * 60 for number in range(4)]
        own = [{"kind": "custom", "name": text[:9], "cost": 1, "text": text} for text in texts]
        return minifig("shield", "hand-weapon", name=f"Wordy {unit}", specialties=own)

    [page] = pages_of(priced(*map(wordy, range(12))), paper="letter")
    assert page.count("(moreonitscard)") == 12 * 4


@settings(max_examples=10)
@given(st.lists(strategies.designs, min_size=1, max_size=8), st.sampled_from(["a4", "letter"]))
def test_whatever_measures_as_one_page_is_one(designs, paper):
    any_army = priced(*designs)
    pages = pages_of(any_army, paper=paper)
    if play_sheet_context(any_army, ink_saver=False)["layout"].air:
        assert len(pages) == 1


def test_a_large_army_runs_on_under_its_column_titles_with_each_unit_whole():
    designs = [minifig("shield", name=f"Unit{n:02}", notes=f"End{n:02}") for n in range(60)]
    pages = pages_of(priced(*designs))
    assert len(pages) > 1
    for page in pages:
        assert page.count("SIZEARMORMOVESKILL") == 1
        assert "BrikWarsiscopyright" in page
    for number in range(60):
        [page] = [page for page in pages if f"UNIT{number:02}" in page]
        assert f"End{number:02}" in page


def test_a_unit_longer_than_a_page_loses_no_weapon_and_no_name():
    guns = [weapon("gun", 1, name=f"Gun{n:02}".ljust(80, "W")) for n in range(50)]
    names = [f"Name{n:03}" for n in range(300)]
    text = "".join(
        pages_of(priced({"design": built(1, weapons=guns), "count": 300, "names": names}))
    )
    assert_says(text, *(gun["name"] for gun in guns), *names)


def test_names_are_printed_as_typed():
    [page] = pages_of(priced({"design": minifig(), "count": 5, "names": AWKWARD_NAMES}))
    assert_says(page, *AWKWARD_NAMES)


def test_the_ink_saver_takes_much_less_ink():
    def ink(ink_saver):
        style = CardStyle(ink_saver=ink_saver)
        pdf = pdf_of(price_army(example("medieval-host")), parts=("play",), style=style)
        return ImageStat.Stat(ImageOps.invert(pictures_of(pdf, dpi=72)[0].convert("L"))).sum[0]

    assert ink(True) < 0.6 * ink(False)


def test_it_is_in_the_one_click_pdf_and_can_be_left_out(player):
    page = player.owning(army(minifig()))
    assert "playsheet" in text_of(page.press("Download PDF").response.content)
    without = page.follow("Print").press("Download PDF", {"play": None})
    assert "playsheet" not in text_of(without.response.content)


@pytest.mark.parametrize(("flags", "has_it"), [((), False), (("--parts", "play"), True)])
def test_the_command_prints_it_only_if_asked(tmp_path, flags, has_it):
    file = tmp_path / "army.json"
    file.write_bytes(army_file(minifig()))
    call_command("print", str(file), "-o", str(tmp_path / "out.pdf"), *flags)
    assert ("playsheet" in text_of((tmp_path / "out.pdf").read_bytes())) == has_it

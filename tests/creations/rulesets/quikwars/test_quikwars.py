import re

import pytest
from django.urls import reverse
from hypothesis import given, settings

from armies.files.army_file import ArmyFile, read_army, write_army
from armies.files.errors import ArmyFileError
from armies.files.terminal_table import price_table
from armies.rules.pricing import price_army
from creations.models import SavedDesign
from tests import strategies
from tests.builders import army, example, minifig, report
from tests.paper import faces_in, text_of
from tests.player import saved, share

QUIK = {"ruleset": "quikwars"}


def quik(kind, *gear, **fields):
    return {"name": "Pip", "type": kind, "gear": list(gear), **fields}


def stats_of(design):
    return report(design, **QUIK)["entries"][0]["stats"]


def test_a_second_shield_adds_nothing():
    assert stats_of(quik("minifig", "shield", "shield"))["armor"] == "3d6"


def test_speed_stops_at_15():
    cart = quik("construction", propulsion={"rotors": 1, "sails": 4})
    assert stats_of(cart)["move"] == {"water": 15, "flight": 5}


def test_the_report_has_no_prices_and_a_squad_is_only_a_label():
    result = report({"design": quik("hero"), "squad": "A"}, **QUIK)
    assert result["total"] is None
    assert result["budget"] is None
    assert result["remaining"] is None
    assert result["squads"] == []


@pytest.mark.parametrize(("counted", "codes"), [(True, ["extra-hero"]), (False, [])])
def test_a_second_counted_hero_gets_a_warning(counted, codes):
    result = report(quik("hero"), {"design": quik("hero"), "counted": counted}, **QUIK)
    assert [warning["code"] for warning in result["warnings"]] == codes


@pytest.mark.parametrize(
    ("design", "fields", "message"),
    [
        (quik("steed", "armor"), QUIK, r"\(Pip\), gear: is not for a Steed"),
        (quik("minifig", propulsion={"jets": 1}), QUIK, "propulsion: is only for"),
        (quik("minifig", "sheild"), QUIK, r'gear\[0\]: unknown "sheild". Did you mean "shield"'),
        (quik("minifig"), QUIK | {"budget": 5}, "budget: is not for QuikWars"),
        (quik("minifig"), {}, "is a QuikWars unit, and this is a BrikWars 2005 army"),
        (minifig(), QUIK, "is a BrikWars 2005 unit, and this is a QuikWars army"),
        (quik("minifig", "sheild"), {}, "is a QuikWars unit, and this is a BrikWars 2005 army"),
        (minifig("sheild"), QUIK, "is a BrikWars 2005 unit, and this is a QuikWars army"),
        (quik("minifig"), {"ruleset": "quickwars"}, r'^ruleset: .* Did you mean "quikwars"\?$'),
    ],
)
def test_refuses_with_the_reason(design, fields, message):
    with pytest.raises(ArmyFileError, match=message):
        army(design, **fields)


@pytest.mark.slow
@settings(max_examples=20)
@given(design=strategies.quik_designs)
def test_a_design_survives_the_file_and_the_form(player, design):
    original = army(design, **QUIK)
    assert read_army(write_army(ArmyFile(original, {}))).army == original
    editor = player.owning(original).follow("Edit")
    SavedDesign.objects.update(document=quik("steed"))
    assert saved(editor.press("Save")).army == original


def test_a_unit_of_the_other_game_is_not_offered_and_is_refused_with_the_reason(player):
    row = saved(player.owning(army(quik("hero"), **QUIK))).entry_rows[0]
    page = player.start()
    assert "Pip" not in page.text_of("#offers")
    refused = page.press("Add Archer", {"design": f"own:{row.design_id}"})
    assert "Pip is a QuikWars unit" in refused.text
    assert saved(refused).entry_rows == []


def test_the_other_side_is_the_same_army_in_another_colour(player):
    original = example("quikwars")
    other = saved(player.owning(original).press("Make the other side")).army
    assert other.entries == original.entries
    assert other.ruleset == "quikwars"
    assert other.color != original.color


@pytest.mark.slow
def test_no_points_appear_anywhere(player, stranger):
    original = example("quikwars")
    first, *others = original.entries
    page = player.owning(original.changed(entries=(first.changed(squad="Team"), *others)))
    shown = stranger.get(share(page))
    exported = page.follow("Share").follow("Army file").response.text
    tabs = ("Details", "Cards", "Rules", "Print", "Edit", "Library", "Squad, aboard")
    pages = [page, shown, page.follow("Share").press("Freeze"), *map(page.follow, tabs)]
    pages += [
        shown.press("Copy Archer").follow("Archer"),
        stranger.get(reverse("import")).press("Preview", {"pasted": exported}),
    ]
    pdf = page.follow("Print").press(
        "Download PDF", {"reference": "true", "blanks": "1", "two_sided": "true"}
    )
    texts = [str(each.soup.main) for each in pages] + [price_table(price_army(original))]
    assert [text[:80] for text in texts if re.search(r"(?<![\w-])CP(?![\w-])", text)] == []
    assert "CP" not in text_of(pdf.response.content)
    assert len(faces_in(pdf.response.content)) == 12


def test_dice_are_drawn_as_dice(player):
    cards = player.owning(army(quik("minifig", "hand-weapon", "shield"), **QUIK)).follow("Cards")
    assert [len(row.select(".die")) for row in cards.soup.select(".big")] == [0, 3, 2]
    assert "d6" not in cards.text_of(".card")

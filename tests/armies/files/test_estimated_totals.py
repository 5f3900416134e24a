"""A total that holds an estimate says so wherever it is written as text."""

import re

import pytest

from armies.files.terminal_table import price_table
from armies.files.text_export import MARKUPS, as_text
from tests.builders import army, built, minifig, priced

# A minifig is 4 CP by the book, and Leadership has no printed price.
OFFICERS = {"design": minifig(name="Officer", specialties=[{"kind": "leadership"}]), "count": 2}


@pytest.mark.parametrize("markup", MARKUPS)
def test_an_export_marks_estimated_totals(markup):
    host = priced(OFFICERS, minifig(), budget=100)
    officers = host.entries[0]
    text = as_text(host, MARKUPS[markup])
    assert f"Total: ≈{host.total} of 100 CP" in text
    assert f"Officer: ≈{officers.total} CP" in text
    assert f"Each ≈{officers.unit.each} CP" in text
    assert "Trooper: 4 CP" in text


def test_the_price_table_marks_estimated_totals():
    host = priced(OFFICERS, minifig(), budget=100)
    officers = host.entries[0]
    table = re.sub(" +", " ", price_table(host))
    assert f"Total CP, 3 models ≈{host.total}\n" in table
    assert f"Remaining ≈{host.remaining}\n" in table
    assert f"Officer ×2 ≈{officers.total}\n" in table
    assert f"Each ≈{officers.unit.each}\n" in table
    assert "Budget 100\n" in table


def test_an_estimate_that_is_not_counted_leaves_the_total_exact():
    host = priced(OFFICERS | {"counted": False}, minifig())
    assert "Total: 4 CP" in as_text(host, MARKUPS["text"])


@pytest.mark.parametrize(
    ("revised_gear", "sentence"),
    [(True, "Armor costs 2 CP instead of 1."), (False, "Armor costs 2 CP, as it usually does.")],
)
def test_a_house_price_is_set_against_the_price_that_it_replaces(revised_gear, sentence):
    house = army(house_rules={"revised_gear": revised_gear, "prices": {"armor": 2}}).house_rules
    note = house.explained()[-1]
    assert note.title == "House price"
    assert note.text == sentence


def test_a_carriers_total_with_all_aboard_is_marked(player):
    cart = {"design": built(2), "id": "cart"}
    pilot = {"design": minifig(template="pilot"), "aboard": "cart"}
    assert re.search(r"≈\S+ CP with all aboard", player.owning(army(cart, pilot)).text)

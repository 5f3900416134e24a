"""Rows that could be priced as something other than what the player meant."""

import pytest

from tests.sheets import one_row, read


def counts(sheet):
    return [(entry.design.name, entry.count) for entry in read(sheet).army.entries]


def notices(**cells):
    return " ".join(read(one_row(**cells)).notices)


@pytest.mark.parametrize(
    ("typed", "name", "count"),
    [
        ("3 Archers", "Archers", 3),
        ("12 Pikemen of the Duke", "Pikemen of the Duke", 12),
        ("1 Wizard", "Wizard", 1),
        ("88 Flak", "88 Flak", 1),
        ("501st Troopers", "501st Troopers", 1),
    ],
)
def test_without_a_count_column_a_name_may_start_with_its_count(typed, name, count):
    assert counts(one_row(Name=typed, Gear="bow")) == [(name, count)]


def test_a_count_that_was_taken_from_a_name_is_told():
    assert '"3 Archers" is read as 3 of "Archers"' in notices(Name="3 Archers")


def test_beside_a_count_column_such_a_number_is_part_of_the_name():
    assert counts("Name,Count\n7 Dwarves,\n") == [("7 Dwarves", 1)]


def test_an_empty_count_gives_a_model_to_each_name():
    assert counts(one_row(Name="Scout", Count="", Names="Al, Bo")) == [("Scout", 2)]


def test_a_collection_may_call_its_count_owned():
    assert counts("Name,Owned\nArcher,10\n") == [("Archer", 10)]
    assert counts("Name,Owned,Qty\nArcher,10,4\n") == [("Archer", 4)]


@pytest.mark.parametrize("sum_left", ["Remaining", "Points left", "CP remaining:", "Spent"])
def test_what_is_left_of_the_budget_is_no_unit(sum_left):
    assert counts(f"Name,Count,Gear\nKnight,2,sword\n{sum_left},138,\n") == [("Knight", 2)]


def test_a_size_that_turns_a_minifig_into_parts_is_told():
    assert "write Minifig under Type" in notices(Gear="sword", Size="1", Move="5")
    assert notices(Gear="sword", Size="1", Mind="Full") == ""
    assert notices(Gear="shield", Size="4", Type="Vehicle") == ""


@pytest.mark.parametrize(("kind", "column"), [("Boat", "Water"), ("Aircraft", "Flight")])
def test_a_boat_or_a_flyer_that_only_drives_is_told(kind, column):
    assert f"a {column} column" in notices(Type=kind, Size="5", Speed="8")
    assert notices(Type=kind, Size="5", Speed="8", **{column: "8"}) == ""

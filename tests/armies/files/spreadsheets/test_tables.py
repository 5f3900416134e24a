"""Text files as people save them, and what is found around the rows."""

import csv
import io

import pytest

from tests.sheets import CLEAN, UNTIDY, priced_sheet, read, refusal_of, workbook

ROWS = list(csv.reader(io.StringIO(CLEAN)))


def saved_with(**dialect):
    stream = io.StringIO()
    csv.writer(stream, **dialect).writerows(ROWS)
    return stream.getvalue()


def totals(sheet, **corrections):
    return [(entry.name, entry.total) for entry in priced_sheet(sheet, **corrections).entries]


SAME_ARMY = {
    "semicolons": saved_with(delimiter=";"),
    "tabs": saved_with(delimiter="\t"),
    "all quoted": saved_with(quoting=csv.QUOTE_ALL),
    "classic Mac": saved_with(lineterminator="\r"),
    "sep line": "sep=;\r\n" + saved_with(delimiter=";"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Unicode text": saved_with(delimiter="\t").encode("utf-16"),
    "Windows": CLEAN.encode("cp1252"),
    "Windows title": f"Zoë’s große Armée\n{CLEAN}".encode("cp1252"),
    "title with commas": "Knights, archers, and a cart\n\n" + saved_with(delimiter=";"),
    "title like JSON": f"[WIP] Castle\n{CLEAN}",
    "a player's name above Model": f"Name,Bob\n{CLEAN.replace('Name', 'Model')}",
    "a player's name": f"Name,Bob\nDate,2026-01-02\n{CLEAN}",
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "empty columns": "\n".join(f",{line}{',' * 300}" for line in CLEAN.splitlines()),
    "reversed columns": "\n".join("\t".join(reversed(row)) for row in ROWS),
    "header with units": CLEAN.replace("Size", "SIZE (inches)").replace("Count", "Qty."),
    "header with a slip": CLEAN.replace("Weapons", "Wepons"),
    "header again": CLEAN.replace("Sapper", CLEAN.splitlines()[0] + "\nSapper"),
    "subtotals": CLEAN.replace("Land yacht,1", "Infantry total,10\nLand yacht,1")
    + "TOTAL:,12,,,3\n",
    "bare sums": CLEAN + ",12\n",
    "headings": CLEAN.replace("Land yacht,1", "--- Vehicles ---\nLand yacht,1"),
    "footer": CLEAN + "Total,12\nPrinted on Friday\n",
    "Markdown": "\n".join(f"| {' | '.join(row)} |" for row in [ROWS[0], ["---"] * 11, *ROWS[1:]]),
    "code fence": f"```csv\n{CLEAN}```\n",
}


@pytest.mark.parametrize("sheet", SAME_ARMY.values(), ids=SAME_ARMY)
def test_it_is_the_same_army(sheet):
    designs = [entry.design for entry in read(CLEAN).army.entries]
    assert [entry.design for entry in read(sheet).army.entries] == designs
    assert priced_sheet(sheet).total == 119


@pytest.mark.parametrize(
    "sheet",
    [CLEAN, UNTIDY.encode("cp1252"), pytest.param(workbook(Army=ROWS), marks=pytest.mark.slow)],
    ids=["clean", "untidy", "workbook"],
)
def test_the_raiders(sheet):
    priced = priced_sheet(sheet)
    assert [entry.total for entry in priced.entries] == [16, 45, 16, 24, 14, 4]
    assert priced.models == 13
    assert priced.entries[1].squad == "Volley"
    assert priced.entries[3].unit.design.notes == "Renée’s lads"
    assert priced.entries[5].carrier_name == "Land yacht"


def test_it_says_all_that_it_passed_over():
    file = read(UNTIDY)
    assert file.army.name == "Harbour raiders"
    assert file.notices == (
        'Passed over: Column A "Ref": an ID, and not the count.',
        'Passed over: Column M "Points".',
        "Passed over: Row 1: a title or a remark.",
        "Passed over: Rows 2 and 6: empty.",
        "Passed over: Row 11: a total.",
    )


@pytest.mark.parametrize(
    ("header", "numbers", "models"),
    [("ID", "4 4 2", 3), ("#", "1 2 3", 3), ("No.", "7 8 9", 3), ("#", "4 4 2", 10)],
)
def test_an_id_is_never_the_count(header, numbers, models):
    rows = [f"{number},Guard" for number in numbers.split()]
    assert priced_sheet("\n".join([f"{header},Name", *rows, "Total,"])).models == models


@pytest.mark.parametrize("numbers", ["1 2 3 1 2", "101 102 102"])
def test_ids_that_repeat_are_not_taken_for_counts(numbers):
    rows = [f"{number},Guard" for number in numbers.split()]
    assert "could be a Count or an ID" in refusal_of("\n".join(["No.,Name", *rows]))


def test_numbers_that_could_be_either_are_asked_about():
    sheet = "#,Name\n4,Archer\n1,King\n3,Guard"
    assert 'Column A "#" could be a Count or an ID' in refusal_of(sheet)
    assert priced_sheet(sheet, columns={0: "count"}).models == 8


def test_a_name_is_all_that_is_needed():
    assert totals("Name\nBob, the Bold\n3x Guard") == [("Bob, the Bold", 4), ("Guard", 12)]


def test_a_bare_name_among_fuller_rows_is_pointed_out():
    assert "Row 2: only a name" in read("Name,Gear\nLeft flank,\nArcher,Longbow").notices[0]


def test_several_columns_can_hold_gear():
    sheet = "Unit,Weapon 1,Weapon 2,Shield,Armour\nA,sword,pistol,no,\nB,spear,,yes,chain mail"
    assert totals(sheet) == [("A", 9), ("B", 10)]


def test_an_armor_column_of_stats_is_no_gear():
    assert totals("Name,Armor\nA,4\nB,1d6") == [("A", 4), ("B", 4)]


def test_a_second_table_has_columns_of_its_own():
    sheet = "Name,Qty,Gear\nArcher,2,Longbow\n\nName,Size,Level\nTower,5,2"
    assert totals(sheet) == [("Archer", 18), ("Tower", 10)]


@pytest.mark.parametrize("row", ["Ann,Minifig,Gun,", "Ann,Minifig,Sword,Squad 1", "Minifig,,Gun,"])
def test_a_unit_whose_cells_read_like_headings_is_no_second_header(row):
    assert priced_sheet(f"Name,Type,Gear,Squad\n{row}\nBob,Hero,,").models == 2


def test_a_unit_whose_cells_read_like_headings_is_not_the_first_header():
    assert totals("Name,Colour\nMinifig,Team 1\nBob,red") == [("Minifig", 4), ("Bob", 4)]


def test_a_lone_name_column_may_have_empty_ones_beside_it():
    assert totals("Name,,\nAnn,,") == [("Ann", 4)]


@pytest.mark.parametrize(
    "footer",
    [
        "Total army cost,,,12",
        "Total CP used,,,12",
        "Total infantry,2,,12",
        "Summe,2,,12",
        "TOTAL,,,12\nRemaining,,,88\nPoints left,,,88",
    ],
)
def test_the_sums_below_a_table_are_no_units(footer):
    assert totals(f"Name,Count,Gear,CP\nGuard,2,Sword,12\n{footer}") == [("Guard", 12)]


def test_a_bare_name_below_a_subtotal_is_a_unit():
    sheet = "Name,Size\nGuard,\nSubtotal,\nDriver,\nCart,2"
    assert [name for name, _ in totals(sheet)] == ["Guard", "Driver", "Cart"]


def test_the_usual_headings_of_sections_are_no_units():
    sheet = "Name,Count,Size\nINFANTRY,,\nGuard,2,\nVehicles,,\nCart,1,2"
    assert [name for name, _ in totals(sheet)] == ["Guard", "Cart"]
    assert read(sheet).notices == ("Passed over: Rows 2 and 4: a heading or a remark.",)


@pytest.mark.parametrize("header", ["# Models", "Total models", "Figs", "Units"])
def test_more_names_for_the_count(header):
    assert priced_sheet(f"Name,{header}\nGuard,4\nKing,1").models == 5


@pytest.mark.parametrize(
    "row", ["Guard,four", "Guard,4 pcs", "Guard,'4", "Guard (x4),", "Guard,４"]
)
def test_more_ways_to_write_a_count(row):
    assert totals(f"Name,Count\n{row}") == [("Guard", 16)]


def test_brackets_can_tell_one_move_from_another():
    [entry] = read("Name,Size,Move (ground),Move (water)\nDuck,2,4,6").army.entries
    assert entry.design.move.as_json() == {"ground": 4, "water": 6}


def test_gear_can_be_ticked_with_ones_and_zeros():
    assert totals("Name,Sword,Armor,Shield\nA,x,1,0\nB,,0,1") == [("A", 8), ("B", 5)]


def test_a_unit_may_have_total_in_its_name():
    sheet = "Name,Gear\nTotal Annihilator,\nTotal,Sword"
    assert totals(sheet) == [("Total Annihilator", 4), ("Total", 6)]


def test_labels_give_the_name_the_budget_and_the_game():
    army = read("Army: Reds\nBudget,150 CP\nName,Count\nGuard,1").army
    assert army.name == "Reds"
    assert army.budget == 150
    assert read("Game: QuikWars\nName\nGuard").army.ruleset == "quikwars"


def test_a_squad_is_one_in_any_case():
    army = read("Name,Squad\nA,Bows\nB,bows").army
    assert [entry.squad for entry in army.entries] == ["Bows", "Bows"]


def test_a_guess_at_the_count_is_pointed_out():
    assert read("#,Name\n4,A\n4,B").notices == ('Column A "#" is read as the Count.',)


def test_names_and_at_home():
    sheet = 'Name,Count,Model names,At home\nArcher,3,"Edda, Finn",\nGuard,1,,x'
    priced = priced_sheet(sheet)
    assert priced.entries[0].names == ("Edda", "Finn")
    assert priced.total == 12


@pytest.mark.parametrize("aboard", ["12", "row 3"])
def test_aboard_can_tell_two_carriers_of_one_name_apart(aboard):
    sheet = f"ID,Name,Size,Aboard\n11,Cart,2,\n12,Cart,3,\n13,Driver,,{aboard}"
    assert read(sheet).army.carriers == [None, None, 1]


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (
            "Name,Aboard\nCart,\nCart,\nDriver,cart",
            'B4 (row 4, Aboard): Rows 2 and 3 are each "cart"',
        ),
        ("Name,Aboard\nGun cart,\nDriver,gun crat", 'Did you mean "Gun cart"?'),
        ("Name,Aboard\nA,B\nB,A", "makes a loop"),
        ("Name,Gear\nKnight,Sword,Shield", "Row 2: has more cells than the header"),
        ('Name,Notes\nA,"open\nB,\nC,', "Row 2: a quotation mark"),
        ("Name,Count,Count\nA,1,2", 'Columns B "Count" and C "Count" are both Count'),
        ("Archer,4\nGuard,2", "No row looks like a header"),
        ("Count,Gear\n4,Longbow", "No column is the Name"),
        ("Name;Count\nŽofie Šťastná;2".encode("cp1250"), "Save it as CSV in UTF-8"),
        ('<?xml version="1.0"?>\n<office:document>', "is XML or a web page"),
        ("Name\nA" + "\n" * 1_100_000, "the limit is 1,048,576 in all"),
        (f"Name,Gear,Gear\nA,{'bow;' * 30},{'bow;' * 30}", "C2 (row 2, Gear): makes 60 items"),
        ("Name,Count", "no unit below it"),
        (",,\n,,", "is empty"),
        ('Name\nA\nHouse rules: {"round_upp": true}', "Row 3: House rules: unknown field"),
        ("Name\n" + "Guard\n" * 301, "301 rows of units: the limit is 300"),
        ("Name\n" + "Guard\n" * 500_000, "the limit is 1,000"),
        ("Name" + ",x" * 100 + "\nA", "too many columns in row 1: the limit is 100"),
        ("Name,Notes\n" + f"A,{'x' * 100_000}\n" * 21, "the limit is 2,000,000 characters"),
        ("Name\n" + "\n" * 21 * 1024 * 1024, "the limit for a spreadsheet is 20 MB"),
        ('{"format": "brikwars-army",', "Broken JSON"),
        ('Here it is: {"format": "brikwars-army"}', "Broken JSON"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_refusal_names_its_cause(sheet, message):
    assert message in refusal_of(sheet)


def test_300_rows_are_taken():
    assert priced_sheet("Name\n" + "Guard\n" * 300).total == 1200

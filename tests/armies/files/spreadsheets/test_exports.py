"""Spreadsheets that we write, and the commands."""

import csv
import io
import json
import re
import zipfile

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st

from armies.files.army_file import ArmyFile, write_army
from armies.files.spreadsheets.cell_text import guarded_for_csv, guarded_for_workbook, unguarded
from armies.files.spreadsheets.columns import columns_of
from armies.files.spreadsheets.writing import write_csv, write_xlsx
from armies.rules.pricing import price_army
from tests import strategies
from tests.builders import EXAMPLES, army, built, example, example_names, minifig
from tests.paper import text_of
from tests.player import share_without_preview
from tests.sheets import CLEAN, UNTIDY, priced_sheet, read

WRITERS = [write_csv, pytest.param(write_xlsx, marks=pytest.mark.slow)]
TRAPS = [
    *["=1+1", "+1", "-1", "@SUM(A1)", "'=1", "''-", "a;=1", "-", "none", "#REF!", "'Tis", "007"],
    *["Total", "Name", "Army: Reds", "Budget", "3x Guard", "# one", "row 2", "_x000D_"],
    *[
        "Sword, Shield",
        "Gun 2",
        'The "Big" One (2)',
        "Salt and pepper",
        "Shield",
        "http://a.example",
    ],
]


def carried(subject):
    """All of an army that a spreadsheet has a place for."""
    fields = {column.key.partition(".")[0] for column in columns_of(subject.game)}
    entries = [
        entry.as_json()
        | {
            "id": "",
            "aboard": carrier,
            "design": {
                key: value for key, value in entry.design.as_json().items() if key in fields
            },
        }
        for entry, carrier in zip(subject.entries, subject.carriers, strict=True)
    ]
    return [subject.name, subject.ruleset, subject.budget, subject.house_rules, entries]


def assert_reads_back(subject, write):
    priced = price_army(subject)
    back = read(write(priced)).army
    assert carried(back) == carried(subject)
    assert price_army(back).total == priced.total


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("name", example_names())
def test_the_examples_read_back(name, write):
    assert_reads_back(example(name), write)


@pytest.mark.slow
@given(strategies.entry_lists(), strategies.house_rules)
def test_any_army_reads_back(entries, house_rules):
    assert_reads_back(army(*entries, house_rules=house_rules), write_csv)


@given(st.lists(strategies.quik_designs, max_size=3))
def test_any_quikwars_army_reads_back(designs):
    assert_reads_back(army(*designs, ruleset="quikwars"), write_csv)


def army_of_traps():
    entries = []
    for index, text in enumerate(TRAPS):
        gear = [{"kind": "armor", "name": text}, {"kind": "custom", "name": text, "cost": 1}]
        design = minifig(*gear, name=text, notes=f"{text}\n{text}", cliche=text)
        entries.append({"id": str(index), "design": design, "squad": text, "names": [text]})
        entries.append({"aboard": str(index), "design": minifig()})
    return army(*entries, name="=Reds;=1")


@pytest.mark.parametrize("write", WRITERS)
def test_text_that_looks_like_something_else_reads_back(write):
    assert_reads_back(army_of_traps(), write)


@pytest.mark.parametrize("separator", [",", ";"])
def test_no_cell_of_a_csv_is_a_formula_whichever_separator_the_spreadsheet_expects(separator):
    text = write_csv(price_army(army_of_traps())).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert [cell for cell in cells if re.match(r"\s*[=+@-]", cell)] == []


def test_an_xlsx_holds_no_formula_and_no_link():
    archive = zipfile.ZipFile(io.BytesIO(write_xlsx(price_army(army_of_traps()))))
    assert re.findall(rb"<f[ >]|<hyperlink", archive.read("xl/worksheets/sheet1.xml")) == []
    assert b"<t>=1+1</t>" in archive.read("xl/sharedStrings.xml")


@given(st.text("'=-; \nanoe", max_size=8), st.sampled_from([guarded_for_csv, guarded_for_workbook]))
def test_a_guard_comes_off_again(text, guarded):
    assert unguarded(guarded(text)) == text


def test_carriers_of_one_name_and_the_bench_read_back():
    carts = [{"id": key, "design": built(3, name="Cart"), "benched": key == "a"} for key in "ab"]
    crews = [{"aboard": key, "design": minifig(name="Cart")} for key in "ba"]
    assert_reads_back(army(*carts, *crews), write_csv)


def test_named_parts_and_a_weapons_own_rule_read_back():
    parts = [{"name": "Drawbridge", "kind": "moving"}, {"name": "Roof 2", "kind": "surface"}]
    gun = {"kind": "gun", "size": 2, "text": 'Fires twice (at 6" or less), then jams.'}
    castle = army(built(6, parts=parts, weapons=[gun]))
    [entry] = read(write_csv(price_army(castle))).army.entries
    assert entry.design == castle.entries[0].design


def test_an_empty_army_reads_back():
    assert_reads_back(army(), write_csv)


def test_an_export_has_prices_and_stats():
    guards = {"design": minifig("armor", "hand-weapon"), "count": 3, "names": ["Edda", "Finn"]}
    text = write_csv(price_army(army(guards))).decode("utf-8-sig")
    row, total, *_ = csv.DictReader(io.StringIO(text))
    assert row["Model names"] == "Edda, Finn"
    assert row["CP each"] == "8"
    assert row["Final Move"] == '4"'
    assert row["Attacks"] == "Hand Weapon: Use 2, Range CC, Damage 1d6"
    assert total["Total CP"] == "24"


@pytest.mark.parametrize("label", ["CSV", pytest.param("XLSX", marks=pytest.mark.slow)])
def test_the_share_page_has_the_download(player, label):
    download = player.owning(example("house-rules")).follow("Share").follow(label).response
    assert f'.{label.lower()}"' in download["Content-Disposition"]
    assert priced_sheet(download.content).total == 113


def test_a_link_does_not_give_the_bench_away(player, stranger):
    page = player.owning(army(minifig(), {"design": minifig(name="Secret"), "benched": True}))
    text = stranger.get(f"{share_without_preview(page)}export/?as=csv").response.text
    assert "Trooper" in text
    assert "Secret" not in text


def test_a_cell_that_would_be_cut_short_is_refused(player):
    lamp = {"kind": "custom", "name": "Lamp", "cost": 1, "text": "x" * 4000}
    page = player.owning(army(minifig(*[lamp] * 9))).follow("Share").follow("XLSX")
    assert page.status == 422
    assert "more under Gear than a spreadsheet’s cell holds" in page.text


@pytest.mark.slow
def test_convert_goes_round_all_formats(tmp_path):
    source = tmp_path / "untidy.csv"
    source.write_bytes(UNTIDY.encode())
    for name in ("a.csv", "b.XLSX", "c.json"):
        call_command("convert", source, "-o", tmp_path / name)
        source = tmp_path / name
        assert json.loads(call_command("price", source, "--json"))["total"] == 119
    assert json.loads(source.read_bytes())["name"] == "Harbour raiders"


def test_convert_says_what_a_spreadsheet_has_no_place_for(tmp_path, capsys):
    (tmp_path / "a.json").write_bytes(write_army(ArmyFile(army(objective="Hold the ford"), {})))
    call_command("convert", tmp_path / "a.json", "-o", tmp_path / "a.csv")
    assert "no place for: objective" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("output", "message"),
    [("out.ods", "must end in"), ("in.csv", "another name"), ("out.json", 'Did you mean "Shield"')],
)
def test_a_refused_conversion_writes_nothing(tmp_path, output, message):
    (tmp_path / "in.csv").write_text("Name,Gear\nGuard,sheild")
    with pytest.raises(CommandError, match=message):
        call_command("convert", tmp_path / "in.csv", "-o", tmp_path / output)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Name,Gear\nGuard,sheild"]


def test_a_command_can_pick_the_game(tmp_path):
    (tmp_path / "Red_team.csv").write_text("Name,Type\nPony,Steed")
    table = call_command("price", tmp_path / "Red_team.csv", "--ruleset", "QuikWars")
    assert table.startswith("Red team")
    assert "Armor 3d6" in table
    with pytest.raises(CommandError, match="only for a spreadsheet"):
        call_command("price", EXAMPLES / "rulebook.json", "--ruleset", "quikwars")


@pytest.mark.slow
def test_print_takes_a_sheet(tmp_path):
    (tmp_path / "army.csv").write_bytes(CLEAN.encode())
    call_command("print", tmp_path / "army.csv", "-o", tmp_path / "army.pdf")
    assert "119" in text_of((tmp_path / "army.pdf").read_bytes())

"""`measure`, and the commands that take a digital model as an army."""

import io
import json

import pytest
from django.core.management import CommandError, call_command

from armies.files.army_file import read_army
from armies.models import SavedArmy
from armies.storage.armies import load
from creations.models import Photo
from tests import ldraw_models as build
from tests.paper import text_of

pytestmark = pytest.mark.slow


@pytest.fixture
def knight(tmp_path):
    path = tmp_path / "knight.ldr"
    path.write_text(build.horse_with_rider() + build.place("nowhere"))
    return path


def run(*arguments):
    return call_command(*arguments, stdout=io.StringIO())


def test_measure_reports_what_is_in_a_model(tmp_path):
    far_brick = build.place("3001", build.shift(500))
    (tmp_path / "a.ldr").write_text(far_brick + build.place("2465") + build.place("nowhere"))
    report = json.loads(run("measure", tmp_path / "a.ldr", "--json"))
    assert report["parts"] == 2
    assert report["missing"] == ["nowhere.dat"]
    assert report["extent"] == [700, 28, 40]
    assert [group["size"] for group in report["groups"]] == [5.33, 1.33]
    assert report["minifigs"] == []


@pytest.mark.parametrize(
    ("ruleset", "kinds"),
    [("2005", ["two-handed-weapon", "shield"]), ("quikwars", ["hand-weapon", "shield"])],
)
def test_measure_names_gear_by_the_games_kinds(knight, ruleset, kinds):
    report = json.loads(run("measure", knight, "--json", "--ruleset", ruleset))
    assert [minifig["gear"] for minifig in report["minifigs"]] == [kinds]


def test_measure_speaks_plainly_without_json(knight):
    assert "Lance (Two-Handed Weapon), Shield; aboard Horse" in run("measure", knight)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "Cannot read"), ("", "is empty"), ("Name\nGuard", "not a digital model")],
)
def test_measure_names_why_it_cannot(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "a.ldr").write_text(content)
    with pytest.raises(CommandError, match=cause):
        run("measure", tmp_path / "a.ldr")


def test_price_takes_the_default_choices_and_says_what_it_guessed(knight, capsys):
    assert json.loads(run("price", knight, "--json"))["total"] == 16
    notes = capsys.readouterr().err
    assert "Guessed for Horse" in notes
    assert "nowhere.dat" in notes


def test_price_takes_another_game(knight):
    assert "Armor 3d6" in run("price", knight, "--ruleset", "quikwars")


def test_convert_writes_an_army_file_with_the_pictures(knight, tmp_path):
    run("convert", knight, "-o", tmp_path / "out.json")
    assert len(read_army((tmp_path / "out.json").read_bytes()).photos) == 2


def test_print_makes_its_cards(knight, tmp_path):
    run("print", knight, "-o", tmp_path / "out.pdf")
    assert "LANCER" in text_of((tmp_path / "out.pdf").read_bytes()).upper()


def test_import_stores_it_with_the_pictures(knight, transactional_db):
    run("import", knight)
    photos = load(SavedArmy.objects.get()).army.photos
    assert Photo.objects.filter(digest__in=photos).count() == 2

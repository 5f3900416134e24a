import json
import re

import pytest
from hypothesis import given

from armies.files.army_file import ArmyFile, read_army, write_army
from armies.files.errors import ArmyFileError
from armies.storage.armies import load, store_army
from creations.models import Library
from tests import strategies
from tests.builders import LIMITS, army, army_file, built, minifig, weapon

PLAIN = army_file(minifig("hand-weapon", name="Zoë"), budget=7.5)


@pytest.mark.slow
@given(strategies.entry_lists(), strategies.house_rules, strategies.texts)
def test_an_army_survives_the_file(entries, house_rules, notes):
    original = army(*entries, house_rules=house_rules, notes=notes, budget=99.5, color="#0A0B0C")
    assert read_army(write_army(ArmyFile(original, {}))).army == original


@pytest.mark.slow
@given(entries=strategies.entry_lists(), house_rules=strategies.house_rules)
def test_an_army_survives_the_database(db, entries, house_rules):
    original = army(
        *entries, house_rules=house_rules, budget=999999.5, player="Sam", objective="Win"
    )
    row = store_army(Library.objects.create().pk, original)
    row.refresh_from_db()
    assert load(row).army.as_json() == original.as_json()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_takes_files_as_editors_save_them(encoding, newline):
    text = json.dumps(json.loads(PLAIN), indent=1, ensure_ascii=False).replace("\n", newline)
    assert read_army(text.encode(encoding)).army == read_army(PLAIN).army


@pytest.mark.parametrize("budget", ["7.5", "7,5", "7½", " 7 ½ ", "7 1/2", "7.50"])
def test_takes_numbers_as_people_type_them(budget):
    assert army(budget=budget).budget == 7.5


def test_takes_key_words_in_any_case_and_null_for_a_field_left_out():
    design = {"Name": "Zoë", "template": "MINIFIG", "gear": [{"kind": "Hand Weapon", "count": "1"}]}
    loose = army({"design": design | {"mind": None}, "squad": None}, budget="7,5", ruleset=2005)
    assert loose == read_army(PLAIN).army


def test_takes_inch_marks():
    assert army(built('4"', move={"ground": "6 in"})) == army(built(4, move={"ground": 6}))


def test_takes_a_file_pasted_from_chat():
    assert read_army(b"```json\n" + PLAIN + b"\n```\n") == read_army(PLAIN)


def refusal(data):
    with pytest.raises(ArmyFileError) as caught:
        read_army(data)
    return str(caught.value)


def test_a_refusal_gives_the_place_and_the_likely_fix():
    data = army_file(minifig(), minifig(), minifig("sheild", name="Knight"))
    assert refusal(data) == (
        'entries[2] (Knight), gear[0].kind: unknown "sheild". Did you mean "shield"?'
    )


def entry(**fields):
    return {"design": minifig(), **fields}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"[]", "not an army file"),
        (b'{"name": "x"}', "format: this is not an army file"),
        (b'{\n "name": "x",\n}', "line 3, column 1: a comma"),
        (b'{"name": "x"', "line 1, column 13: the file ends too soon"),
        (b'{"name": "x", "name": "y"}', '"name" .* given twice'),
        (b"\x89PNG\r\n", "an army file starts with {"),
        (b"\x81\x8d\x8f", "not readable text"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"a": ' + b"9" * 5000 + b"}", "too many digits"),
        (army_file(version=2, novelty=1), "version 2, which is newer"),
        (army_file(version=None), "version: is missing"),
        (army_file(name=" "), "name: is missing"),
        (army_file(colour="#112233"), 'colour: unknown field "colour". Did you mean "color"'),
        (army_file(color="red"), "color: .* not a colour"),
        (army_file(budget=7.25), "budget: 7.25 is not a whole or half point. Use 7 or 7.5"),
        (army_file(budget="1,000"), "could be read two ways"),
        (army_file(budget="1e999999999"), "out of range"),
        (army_file(budget=float("nan")), "NaN is not a number"),
        (army_file(budget=-1), "the limit is 0 to 1,000,000"),
        (army_file(name="a\0b"), r"U\+0000"),
        (army_file(name="\ud800"), r"U\+D800"),
        (army_file(house_rules={"prices": {"oficer": 7}}), 'Did you mean "officer"'),
        (army_file(house_rules={"prices": {"shield": -1}}), "house_rules.prices.shield: -1 is out"),
        (army_file(entry(id="a"), entry(id="a")), r'entries\[1\] \(Trooper\), id: "a" is repeated'),
        (army_file(entry(id="tank"), entry(aboard="tnak")), 'Did you mean "tank"'),
        (army_file(entry(id="a", aboard="a")), "loop"),
        (army_file(entry(id="a", aboard="b"), entry(id="b", aboard="a")), "loop"),
        (army_file(entry(count=True)), "count: true is not a number"),
        (army_file(entry(count=1.5)), "not a whole number"),
        (army_file({"name": "Blob"}), "either a Size or a template"),
        (army_file(minifig(size=2)), "size: is not for a template"),
        (army_file(minifig(mind={"kind": "simple"})), "mind.kind: is not for a template"),
        (army_file(built(2, vermin_armor=1)), "only for Vermin"),
        (army_file(minifig({"kind": "shield", "cost": 0})), 'cost: is only for "custom"'),
        (army_file(minifig({"kind": "custom", "name": "x"})), "cost: is missing"),
        (army_file(built(2, weapons=[weapon("gun", 1, stowed=True)])), "stowed: is only for"),
        (army_file(minifig(overrides={"skill": "lots"})), "overrides.skill: .* not a roll"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refuses_with_the_cause(data, message):
    assert re.search(message, refusal(data))


@pytest.mark.parametrize(("limit", "make"), [(limit, make) for limit, _, make in LIMITS])
@pytest.mark.slow
def test_each_limit_is_reachable_and_named_when_passed(limit, make):
    read_army(make(limit))
    assert re.search(f"limit.* {limit:,}", refusal(make(limit + 1)))

"""Copying a 2005 army to 2020: what carries over, what is listed, and the pages that do it."""

import pytest
from django.urls import reverse
from hypothesis import given

from armies.files.army_file import ArmyFile, army_json, read_army, write_army
from armies.models import SavedArmy
from armies.rules.adoption import adopt
from armies.rules.pricing import price_army
from armies.samples import samples
from creations.access.limits import PER_LIBRARY
from creations.rulesets import RULESETS
from tests import strategies
from tests.builders import army, built, example, hero, minifig, part, weapon
from tests.player import Player, saved

ILLEGAL_BUILDS = {"enhancements", "enhancement-cap", "enhanced-and-impaired"}
TANK = built(5, 3, name="Tank", move={"ground": 8}, weapons=[weapon("gun", 4)])


def copied(original):
    return adopt(price_army(original), RULESETS["2020"])


def design_of(design):
    fields = copied(army(design)).priced.entries[0].unit.design.as_json()
    return {key: value for key, value in fields.items() if key not in ("name", "figure")}


def remarks_on(design):
    [unit] = copied(army(design)).notes.units
    return unit


def codes_of(entry):
    return {warning.code for warning in entry.unit.warnings}


def ready_armies():
    armoury = army(*(ready.design.as_json() for ready in RULESETS["2005"].armoury.values()))
    names = ("house-rules", "medieval-host", "rulebook", "space-marines", "specialists")
    own = [sample.army for sample in samples().values() if sample.army.ruleset == "2005"]
    return [armoury, *own, *map(example, names)]


@pytest.mark.parametrize("original", ready_armies(), ids=lambda original: original.name)
def test_no_ready_design_gains_a_warning(original):
    pairs = zip(price_army(original).entries, copied(original).priced.entries, strict=True)
    assert [new.name for old, new in pairs if codes_of(new) - codes_of(old)] == []


@given(strategies.entry_lists(), strategies.house_rules)
def test_any_army_copies_to_a_valid_one_of_legal_builds(entries, house_rules):
    original = army(*entries, house_rules=house_rules, budget=100)
    adoption = copied(original)
    copy = adoption.priced.whole_army
    assert read_army(write_army(ArmyFile(copy, {}))).army == copy
    assert [entry.count for entry in copy.entries] == [entry.count for entry in original.entries]
    assert copy.carriers == original.carriers
    assert all(ILLEGAL_BUILDS.isdisjoint(codes_of(entry)) for entry in adoption.priced.entries)


def test_everything_that_is_not_a_rule_carries_over():
    knight = minifig(notes="Brave.", figure="pirate", crop={"x": 10}, two_sided=True)
    rider = {"design": knight, "count": 2, "names": ["Al"], "squad": "Crew", "aboard": "tank"}
    spare = {"design": hero(cliche="Spy"), "benched": True, "counted": False}
    look = {"color": "#123456", "backdrop": "space", "player": "Sam", "notes": "Ours."}
    original = army({"design": TANK, "id": "tank"}, rider, spare, **look)
    copy = copied(original).priced.whole_army
    for before, after in zip(original.entries, copy.entries, strict=True):
        assert after.changed(design=None) == before.changed(design=None)
    assert army_json(copy).items() >= look.items()
    kept = copy.entries[1].design.as_json()
    assert kept.items() >= {key: knight[key] for key in knight if key != "gear"}.items()
    assert copy.entries[2].design.cliche == "Spy"


def test_a_unit_keeps_the_figure_that_its_card_showed():
    original = price_army(army(minifig(name="First"), minifig(name="Second")))
    shown = [original.picture_of(entry.unit.design).figure for entry in original.entries]
    copy = adopt(original, RULESETS["2020"]).priced
    assert [entry.unit.design.figure for entry in copy.entries] == shown


@pytest.mark.parametrize(
    ("design", "expected"),
    [
        (minifig("armor"), {"template": "minifig", "gear": [{"kind": "light-armor"}]}),
        (minifig(template="heavy-infantry"), {"template": "phalanx"}),
        (built(2, move={"ground": 10}, mind={"kind": "submissive"}), {"template": "horse"}),
        (
            built(4, 2, move={"ground": 4, "water": 9}, mind={"skill_boosts": 1}),
            {
                "size": 4,
                "mind": "full",
                "propulsion": "water",
                "enhancements": {"armor": 2, "move": 2, "action": 1},
                "extra_value": 1,
            },
        ),
        (
            built(2, weapons=[weapon("jousting", 5)]),
            {"size": 2, "enhancements": {"power": 1}, "weapons": [weapon("melee", 5)]},
        ),
        (
            built(0, move={"ground": 3}, mind={"kind": "simple"}),
            {
                "size": 1,
                "mind": "programmed",
                "impairments": ["armor"],
                "enhancements": {"move": 1, "value": 1},
            },
        ),
        (
            hero(move={"flight": 5}),
            {
                "size": 1,
                "mind": "full",
                "propulsion": "flight",
                "enhancements": {"armor": 1, "move": 1, "action": 2},
                "extra_value": 3,
                "specialties": [{"kind": "heroic-ego"}],
            },
        ),
    ],
)
def test_the_nearest_design(design, expected):
    assert design_of(design) == expected


def test_what_only_extra_hands_held_is_stowed():
    design = minifig({"kind": "hand-weapon", "count": 3}, mind={"multidexterity": 1})
    held = {"kind": "hand-weapon", "count": 2}
    assert design_of(design)["gear"] == [held, {"kind": "hand-weapon", "stowed": True}]


def test_each_guess_is_listed():
    assert remarks_on(TANK).guesses == ["Enhancements: Armor ×3, Move ×2.", 'Move 8" becomes 10".']


def test_each_thing_left_behind_is_listed():
    design = minifig(
        {"kind": "custom", "name": "Net", "cost": 3},
        specialties=[{"kind": "stealth"}],
        parts=[part("Cape", "surface")],
        adjustments=[{"label": "Veteran", "cost": 2}],
    )
    assert remarks_on(design).left_behind == [
        "Your price for Net. It is free until you set one.",
        "Stealth.",
        "Its named parts: Cape.",
        "The price adjustment “Veteran”.",
    ]


@pytest.mark.parametrize(
    ("models", "budget", "expected"), [(9, 40, 10), (0, 300, 25), (9, None, None)]
)
def test_the_budget_leaves_about_as_much_room(models, budget, expected):
    assert copied(army(*[minifig()] * models, budget=budget)).priced.army.budget == expected


def test_the_players_own_words_stay_and_ours_name_no_old_currency():
    design = minifig(name="Droid CP 7", notes="Was 4CP.")
    rules = {"text": "Moats cost 2 CP.", "round_up": True, "prices": {"shield": 2}}
    adoption = copied(army(design, budget=100, house_rules=rules))
    copy = adoption.priced.whole_army
    assert copy.entries[0].design.name == "Droid CP 7"
    assert copy.entries[0].design.notes == "Was 4CP."
    assert copy.house_rules.text == "Moats cost 2 CP."
    assert "CP" not in adoption.notes.army.model_dump_json()
    assert "Whole points, House price" in adoption.notes.army.left_behind[0]


def test_the_preview_saves_nothing_and_its_list_stays_with_the_copy(player):
    page = player.owning(army(TANK, budget=100))
    before = saved(page).army
    preview = page.follow("Copy to 2020")
    assert SavedArmy.objects.count() == 1
    copy = preview.press("Make the copy")
    assert saved(copy).army.ruleset == "2020"
    assert saved(page).army == before
    listed = copy.follow("See what was guessed").text_of("#carried")
    assert listed == preview.text_of("#carried")
    assert "The budget of 100 older points becomes" in listed


def test_a_form_that_is_sent_twice_makes_one_copy(player):
    preview = player.owning(army(TANK)).follow("Copy to 2020")
    assert preview.press("Make the copy").url == preview.press("Make the copy").url
    assert SavedArmy.objects.count() == 2


def test_an_army_that_has_changed_in_another_tab_is_previewed_again(player):
    page = player.owning(army(TANK))
    preview = page.follow("Copy to 2020")
    player.post(reverse("add-unit", args=[saved(page).row.pk]), {"design": "armoury:archer"})
    again = preview.press("Make the copy")
    assert (again.status, SavedArmy.objects.count()) == (409, 1)
    assert len(saved(again.press("Make the copy")).entry_rows) == 2


@pytest.mark.parametrize("what", ["armies", "designs"])
def test_a_full_library_gets_no_copy_and_is_told_why(player, monkeypatch, what):
    preview = player.owning(army(TANK)).follow("Copy to 2020")
    monkeypatch.setitem(PER_LIBRARY, what, 1)
    assert f"A library holds at most 1 {what}" in preview.press("Make the copy").text
    assert SavedArmy.objects.count() == 1


@pytest.mark.parametrize("ruleset", ["2020", "quikwars"])
def test_other_games_have_no_such_copy(player, ruleset):
    page = player.owning(army(ruleset=ruleset))
    url = reverse("copy-to-game", args=[saved(page).row.pk], query={"ruleset": "2020"})
    assert player.get(url).status == 404


def test_a_stranger_cannot_copy_it(player):
    preview = player.owning(army(TANK)).follow("Copy to 2020")
    assert Player().post(preview.url).status == 404

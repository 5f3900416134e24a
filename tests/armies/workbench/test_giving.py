"""Giving one model other gear on the army page, without JavaScript."""

import pytest

from armies.rules.names import variant_name
from creations.models import SavedDesign
from tests.builders import army, built, minifig, weapon
from tests.player import saved, words

ARCHER = minifig({"kind": "long-ranged-weapon", "name": "Longbow"}, name="Archer")
ARCHERS = {"design": ARCHER, "count": 3, "names": ["Edda", "Finn", "Gwen"]}
TANK = built(4, 2, name="Tank", weapons=[weapon("gun", 3, name="Big Bertha", turret=True)])


def opened(page, name):
    return page.follow(f"Squad, aboard and more for {name}")


def option(page, field, label):
    options = page.soup.select(f".give [name={field}] option")
    return next(found["value"] for found in options if words(found).startswith(label))


def give(page, what, instead_of=None, **fields):
    if instead_of:
        fields["taken"] = option(page, "taken", instead_of)
    return page.submit(".give", given=option(page, "given", what), **fields)


def listed(page):
    return [(entry.design.name, entry.count, *entry.names) for entry in saved(page).army.entries]


def design_at(page, index):
    return saved(page).army.entries[index].design


@pytest.fixture
def archers(player):
    return opened(player.owning(army(ARCHERS)), "Archer")


def test_the_chosen_model_becomes_a_variant(archers):
    page = give(archers, "Shield", model="Finn")
    assert listed(page) == [("Archer", 2, "Edda", "Gwen"), ("Archer with Shield", 1, "Finn")]
    assert design_at(page, 1).equipment == ["Longbow", "Shield"]
    assert "Finn is now Archer with Shield." in page.text


def test_those_who_are_given_the_same_join_the_first(archers):
    page = give(give(archers, "Shield"), "Shield")
    assert listed(page) == [("Archer", 1, "Gwen"), ("Archer with Shield", 2, "Edda", "Finn")]
    page = give(page, "Shield")
    assert listed(page) == [("Archer with Shield", 3, "Edda", "Finn", "Gwen")]
    assert page.text_of(".is-open h3") == "Archer with Shield"
    assert SavedDesign.objects.count() == 2


@pytest.mark.parametrize("earlier_gifts", range(3))
def test_one_undo_takes_a_gift_back(archers, earlier_gifts):
    page = archers
    for _ in range(earlier_gifts):
        page = give(page, "Shield")
    before = saved(page).army
    assert saved(give(page, "Shield").press("Undo")).army == before


def test_a_model_without_a_name_goes_unless_another_is_chosen(player):
    page = opened(player.owning(army(ARCHERS | {"count": 4})), "Archer")
    assert listed(give(page, "Shield"))[1] == ("Archer with Shield", 1)


def test_a_swapped_weapon_loses_the_old_name_and_the_figure_stays(player):
    guards = {"design": ARCHER | {"name": "Number 1"}, "count": 2}
    page = give(opened(player.owning(army(guards)), "Number"), "Heavy Weapon", "Longbow")
    variant = design_at(page, 1)
    assert variant.equipment == ["Heavy Weapon"]
    game = saved(page).army.game
    assert game.picture(variant) == game.picture(design_at(page, 0))
    assert game.picture(variant) != game.picture(variant.changed(figure=None))


def test_a_swapped_gun_keeps_its_size_and_turret(player):
    page = give(opened(player.owning(army(TANK)), "Tank"), "Rocket", "Big Bertha")
    [rocket] = design_at(page, 0).weapons
    assert rocket.as_json() == weapon("rocket", 3, turret=True)


def test_taking_the_gift_away_joins_the_others_again(archers):
    variant = opened(give(archers, "Shield", model="Gwen"), "Archer with")
    assert saved(give(variant, "Nothing", "Shield")).army == army(ARCHERS)


def test_a_variant_stays_in_its_squad_and_takes_its_share_of_the_crew(player):
    tanks = {"id": "tanks", "design": TANK, "count": 2, "squad": "Steel"}
    crew = {"design": minifig(), "count": 4, "aboard": "tanks"}
    page = give(opened(player.owning(army(tanks, crew)), "Tank"), "Rocket")
    entries = saved(page).priced.entries
    assert [entry.squad for entry in entries[:2]] == ["Steel", "Steel"]
    assert [(entry.count, entry.carrier_name) for entry in entries[2:]] == [
        (2, "Tank"),
        (2, "Tank with Rocket"),
    ]


def test_a_lone_model_changes_in_place_and_no_other_army_does(player):
    other = player.owning(army(ARCHER))
    before = opened(player.owning(army(ARCHER)), "Archer")
    after = give(before, "Shield")
    assert after.url == before.url
    assert listed(after) == [("Archer with Shield", 1)]
    assert saved(other).army == army(ARCHER)
    assert saved(after.press("Undo")).army == army(ARCHER)


def test_undo_does_not_bring_in_what_another_army_has_made_of_the_design(player):
    other = player.owning(army(ARCHER))
    given = give(opened(player.owning(army(ARCHER)), "Archer"), "Shield")
    other.follow("Edit Archer").press("Save", {"name": "Poacher"})
    assert saved(given.press("Undo")).army == army(ARCHER)
    assert listed(other) == [("Poacher", 1)]


def test_undo_outlives_the_row_of_the_design(player):
    given = give(opened(player.owning(army(ARCHER)), "Archer"), "Shield")
    SavedDesign.objects.filter(sort_name="archer").delete()  # As merging twins may.
    assert saved(given.press("Undo")).army == army(ARCHER)


def test_quikwars_has_its_own_gear(player):
    troopers = {"design": {"name": "Pal", "type": "minifig", "gear": ["hand-weapon"]}, "count": 3}
    page = opened(player.owning(army(troopers, ruleset="quikwars")), "Pal")
    page = give(give(page, "Ranged", "Hand"), "Ranged", "Hand")
    assert listed(page) == [("Pal", 1), ("Pal with Ranged Weapon", 2)]
    assert design_at(page, 1).gear == ("ranged-weapon",)
    assert design_at(page, 1).figure == "swordsman"


def test_a_unit_that_can_carry_nothing_has_no_such_form(player):
    page = player.owning(army({"name": "Horse", "type": "steed"}, ruleset="quikwars"))
    assert not opened(page, "Horse").soup.select(".give")


def test_only_the_open_entry_has_the_list_of_gear(player):
    page = player.owning(army(ARCHER, minifig(), TANK))
    assert not page.soup.select(".give")
    assert len(opened(page, "Archer").soup.select(".give")) == 1


@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        ({}, "Choose what to give"),
        ({"given": "nothing"}, "choose it under “Instead of”"),
        ({"given": "gear:teapot:"}, "changed in another tab"),
        ({"given": "gear:shield:", "taken": "gone"}, "changed in another tab"),
        ({"given": "gear:shield:", "model": "Hild"}, "names of its models have changed"),
        ({"given": "gear:shield:", "model": ""}, "names of its models have changed"),
    ],
)
def test_an_empty_or_stale_form_is_refused(archers, sent, reason):
    page = archers.submit(".give", **sent)
    assert reason in page.text_of(".toast-error")
    assert saved(page).army == army(ARCHERS)


def test_a_thing_instead_of_itself_is_refused(archers):
    assert give(archers, "Longbow", "Longbow").text_of(".toast-error").startswith("Archer has that")


def test_more_than_a_design_holds_is_refused(player):
    hoarder = minifig({"kind": "shield", "count": 99})
    page = give(opened(player.owning(army(hoarder)), "Trooper"), "Shield")
    assert "Trooper cannot carry more" in page.text_of(".toast-error")


@pytest.mark.parametrize(
    ("name", "given", "taken", "expected"),
    [
        ("Archer with Shield", "Spear", "", "Archer with Shield and Spear"),
        ("Archer with Club", "Spear", "Club", "Archer with Spear"),
        ("Archer", "Longbow", "", "Archer with extra Longbow"),
        ("Archer", "", "Knife", "Archer without Knife"),
        ("Archer without Knife", "Knife", "", "Archer"),
        ("A" * 80, "Shield", "", "A" * 68 + " with Shield"),
    ],
)
def test_a_variant_is_named_after_what_sets_it_apart(name, given, taken, expected):
    assert variant_name(name, given, taken, kept=["Longbow"]) == expected

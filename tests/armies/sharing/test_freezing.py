"""A frozen army reads the same after the catalogue has changed."""

import json
from dataclasses import replace

import pytest
from django.urls import reverse

from armies.models import Battle, ShareLink
from armies.rules.deck import full_deck
from armies.rules.pricing import price_army
from armies.rules.report import price_report
from armies.rules.snapshot import frozen, thawed
from armies.sharing import listing
from creations.rulesets.brikwars2005 import catalogue
from creations.rulesets.brikwars2005.charge_offers import as_charger
from creations.rulesets.brikwars2005.pricing import price_unit
from creations.rulesets.brikwars2020 import pricing as pricing_2020
from creations.rulesets.brikwars2020.templates import TEMPLATES as TEMPLATES_2020
from creations.rulesets.quikwars import card as quik_card
from creations.rulesets.quikwars import catalogue as quik_catalogue
from creations.values.dice import d
from tests.armies.battle.steps import tap
from tests.builders import EXAMPLES, army, built, example, example_names, hero, minifig, weapon
from tests.paper import pdf_of, text_of

pytestmark = pytest.mark.slow  # Freezing starts a print worker, to draw the link's preview.

EXAMPLES_OF_RELEASE_1 = [name for name in example_names() if example(name).ruleset != "2020"]
HOST = army(
    {"design": minifig("long-ranged-weapon", "armor", "explosive", show_odds=True), "count": 2},
    {"design": minifig("long-ranged-weapon", "armor", "explosive", show_odds=True), "squad": "A"},
    hero("hand-weapon"),
    hero(name="Rival"),
    built(4, 2, move={"ground": 6, "flight": 8}, weapons=[weapon("gun", 2)]),
)


@pytest.fixture
def change_the_catalogue(monkeypatch):
    def revise(table, key, **fields):
        monkeypatch.setitem(table, key, replace(table[key], **fields))

    def change():
        revise(catalogue.TEMPLATES, "minifig", skill=d(8), armor=d(12), move=9)
        revise(catalogue.TEMPLATES, "hero", move=13)
        revise(catalogue.GEAR, "long-ranged-weapon", use=6, range='31"', damage=d(20))
        revise(catalogue.GEAR, "hand-weapon", damage=None, name="Stick")
        revise(catalogue.GEAR, "armor", armor=d(4), cost=7)
        revise(catalogue.WEAPONS, "gun", damage=d(8), use=1)
        revise(catalogue.SPECIALTIES, "heroic-ego", text="Nothing at all.")
        revise(TEMPLATES_2020, "minifig", action=d(8), armor=d(12), move=9, cost=3)
        for key in quik_catalogue.GEAR:
            revise(quik_catalogue.GEAR, key, damage_dice=7)
        monkeypatch.setattr(quik_card, "HERO_ATTACKS", 9)
        price_unit.cache_clear()
        pricing_2020.price_unit.cache_clear()
        listing._cached_listing.cache_clear()

    yield change
    price_unit.cache_clear()
    pricing_2020.price_unit.cache_clear()


def freeze(page):
    page.follow("Share").press("Freeze")
    return ShareLink.objects.get(snapshot__isnull=False)


def test_a_frozen_link_shows_the_same_page_text_and_match_up(player, change_the_catalogue):
    link = f"/s/{freeze(player.owning(HOST)).token}/"
    # It is not frozen, so it has a Mind of its own and needs no minifig's Skill.
    wall = built(3, 1, weapons=[weapon("melee", 2)], mind={"kind": "full"})
    wall_page = player.owning(army(wall))

    def seen():
        return {
            "cards": player.get(link).text_of(".deck"),
            "page": player.get(link).text,
            "text": player.get(f"{link}export/?as=text").response.text,
            "match-up": player.post(f"{wall_page.url}play/", {"link": link}).text,
        }

    before = seen()
    assert "1d6+1" in before["text"]
    change_the_catalogue()
    assert seen() == before


@pytest.mark.parametrize("name", example_names())
def test_a_frozen_army_has_the_same_cards_and_report(player, change_the_catalogue, name):
    priced = price_army(example(name))
    deck = full_deck(priced)
    report = price_report(priced)
    link = freeze(player.owning(priced.army))
    change_the_catalogue()
    assert full_deck(price_army(priced.army)) != deck
    assert full_deck(thawed(link.snapshot)) == deck
    assert price_report(thawed(link.snapshot)) == report


def test_a_frozen_army_prints_the_same(player, change_the_catalogue):
    before = text_of(pdf_of(price_army(HOST)))
    link = freeze(player.owning(HOST))
    change_the_catalogue()
    assert text_of(pdf_of(thawed(link.snapshot))) == before


def test_a_battle_keeps_its_board_and_its_cards_as_heroes_fall(player, change_the_catalogue):
    page = player.owning(HOST).follow("Play").follow("Start a battle").press("Start")
    tap(page, "Rival", "Casualty")
    token = Battle.objects.get().token

    def seen():
        addresses = [reverse("battle-card", args=[token, 0, entry]) for entry in range(5)]
        cards = [player.get(address).text for address in addresses]
        return {"board": player.get(page.url).text, "cards": cards}

    before = seen()
    assert "Cranky" not in before["cards"][2]
    change_the_catalogue()
    assert seen() == before


def test_a_battle_takes_a_frozen_link_as_it_was_frozen(player, change_the_catalogue):
    deck = full_deck(price_army(HOST))
    link = freeze(player.owning(HOST))
    change_the_catalogue()
    player.post("/battles/new/", {"link0": f"/s/{link.token}/"})
    assert full_deck(thawed(Battle.objects.get().snapshots[0])) == deck


def as_release_1_froze(priced):
    """With keys sorted, since PostgreSQL does not keep their order either."""
    snapshot = {"version": 1, "army": priced.army.as_json(), "report": price_report(priced)}
    return json.loads(json.dumps(snapshot, sort_keys=True))


@pytest.mark.parametrize("name", EXAMPLES_OF_RELEASE_1)
def test_a_snapshot_of_release_1_keeps_all_that_it_recorded(change_the_catalogue, name):
    priced = price_army(example(name))
    snapshot = as_release_1_froze(priced)
    assert full_deck(thawed(snapshot)) == full_deck(priced)
    change_the_catalogue()
    assert price_report(thawed(snapshot)) == snapshot["report"]


def test_a_snapshot_with_units_and_cards_still_opens(change_the_catalogue):
    """Never remake this file: it stands for what users have stored."""
    snapshot = json.loads((EXAMPLES / "snapshots" / "with-cards.json").read_text())
    change_the_catalogue()
    priced = thawed(snapshot)
    assert price_report(priced) == snapshot["report"]
    assert "RedShirt" in str(full_deck(priced))


def test_a_snapshot_keeps_which_weapons_add_to_a_charge():
    snapshot = frozen(price_army(army(minifig("hand-weapon", "heavy-weapon"))))
    assert '"is_heavy":true' in snapshot["units"][0]  # As every release has stored it.
    [entry] = thawed(snapshot).entries
    assert [attack.is_heavy for attack in entry.unit.attacks] == [False, True]


def test_a_weapon_that_only_release_1_knew_is_no_lance():
    snapshot = as_release_1_froze(price_army(army(minifig("shield"))))
    relic = {"name": "Relic", "use": 2, "range": "CC", "damage": "1d6"}
    snapshot["report"]["entries"][0]["attacks"].append(relic)
    priced = thawed(snapshot)
    assert [offer.label for offer in as_charger(priced.force, priced.entries[0])] == ["Trooper"]


def test_a_quikwars_snapshot_from_when_every_attack_had_is_heavy_still_opens():
    priced = price_army(example("quikwars"))
    snapshot = frozen(priced)
    snapshot["units"] = [
        text.replace('"one_use":false', '"one_use":false,"is_heavy":false')
        for text in snapshot["units"]
    ]
    assert "is_heavy" in str(snapshot["units"])
    assert price_report(thawed(snapshot)) == price_report(priced)

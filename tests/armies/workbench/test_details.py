"""The Details page of an army."""

from urllib.parse import urlsplit

import pytest
from hypothesis import given, settings

from tests import strategies
from tests.builders import army, minifig
from tests.player import saved, words


@pytest.mark.slow
@settings(max_examples=15)
@given(house_rules=strategies.house_rules, player_name=strategies.names, notes=strategies.texts)
def test_details_survive_the_form(player, house_rules, player_name, notes):
    original = army(
        house_rules=house_rules,
        player=player_name,
        contact="c",
        objective="o",
        notes=notes,
        reference={"squads": 2010, "turn": "revised", "advanced": True},
    )
    details = player.owning(original).follow("Details")
    assert saved(details.press("Save")).army == original


def test_an_estimate_offers_to_set_your_own_price(player):
    page = player.owning(army(minifig(template="officer")))
    field_id = urlsplit(page.soup.select_one(".own-price")["href"]).fragment
    details = page.follow("set your own")
    typed = {details.soup.find(id=field_id)["name"]: "6,5", "house_rules.round_up": "true"}
    page = details.press("Save", typed)
    assert page.text_of("#total") == "7"
    assert not page.soup.select(".own-price")


def test_a_bad_price_gets_its_message_and_keeps_the_rest(player):
    typed = {"house_rules.prices.shield": "0.25", "objective": "Win"}
    refused = player.start().follow("Details").press("Save", typed)
    assert "half point" in refused.text_of("#field-house_rules-prices-shield-error")
    assert refused.text_of("#field-objective") == "Win"
    assert refused.text_of("[href='#field-house_rules-prices-shield']") == "Shield"


def test_a_stale_tab_asks_before_it_replaces(player):
    page = player.start()
    older = page.follow("Details")
    newer = page.follow("Details")
    newer.press("Save", {"notes": "Newer"})
    conflict = older.press("Save", {"notes": "Older"})
    assert conflict.status == 409
    assert saved(page).army.notes == "Newer"
    assert saved(conflict.press("Replace")).army.notes == "Older"


def test_two_tabs_that_change_different_fields_both_keep_their_change(player):
    page = player.start()
    older = page.follow("Details")
    newer = page.follow("Details")
    newer.press("Save", {"objective": "Win", "house_rules.prices.shield": "2"})
    result = saved(older.press("Save", {"house_rules.prices.pilot": "6"})).army
    assert result.objective == "Win"
    assert result.house_rules.prices == (("pilot", 6), ("shield", 2))


def listed_prices(page):
    rows = page.soup.select(".house-price:not(.unlisted)")
    return {words(row.label): row.input["value"] for row in rows}


def test_only_the_prices_that_were_set_are_listed(player):
    page = player.owning(army(house_rules={"prices": {"shield": 0, "officer": 7}}))
    assert listed_prices(page.follow("Details")) == {"Officer": "7", "Shield": "0"}


def test_adding_a_price_shows_its_box_and_keeps_what_was_typed_unsaved(player):
    details = player.start().follow("Details")
    details = details.press("Add a house price", {"item_to_price": "shield", "notes": "Kept"})
    assert listed_prices(details) == {"Shield": ""}
    assert details.soup.select_one("[autofocus]")["name"] == "house_rules.prices.shield"
    assert saved(details).army.notes == ""
    result = saved(details.press("Save", {"house_rules.prices.shield": "2"})).army
    assert result.house_rules.prices == (("shield", 2),)
    assert result.notes == "Kept"


def test_adding_a_price_without_an_item_asks_for_one(player):
    details = player.start().follow("Details")
    assert details.soup.select_one("#no-item").has_attr("hidden")
    assert not details.press("Add a house price").soup.select_one("#no-item").has_attr("hidden")


def test_a_removed_price_goes_with_the_save_and_another_tabs_price_stays(player):
    page = player.owning(army(house_rules={"prices": {"shield": 2, "officer": 7}}))
    older = page.follow("Details")
    page.follow("Details").press("Save", {"house_rules.prices.pilot": "6"})
    older = older.press("Remove the house price of Shield")
    assert listed_prices(older) == {"Officer": "7"}
    assert saved(page).army.house_rules.price_of("shield") == 2
    assert saved(older.press("Save")).army.house_rules.prices == (("officer", 7), ("pilot", 6))


def test_a_refused_price_stays_in_sight(player):
    refused = player.start().follow("Details").press("Save", {"house_rules.prices.shield": "lots"})
    assert listed_prices(refused) == {"Shield": "lots"}


def test_a_clash_names_its_fields_as_the_page_does(player):
    page = player.start()
    older = page.follow("Details")
    price = "house_rules.prices.hand-weapon"
    page.follow("Details").press("Save", {price: "1", "house_rules.text": "Theirs"})
    conflict = older.press("Save", {price: "3", "house_rules.text": "Mine"})
    assert "also changed Rules in your own words, Hand Weapon." in conflict.text

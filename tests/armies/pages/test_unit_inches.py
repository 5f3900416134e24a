"""The pages and texts that all games share, with an army of the 2020 edition."""

import json
import re

import pytest
from django.urls import reverse

from armies.files.discord_text import as_discord_text
from armies.files.terminal_table import price_table
from armies.files.text_export import MARKUPS, as_text
from armies.rules.pricing import price_army
from armies.rules.snapshot import frozen
from armies.samples import samples
from armies.storage.links import new_link
from creations.rulesets import RULESETS
from tests.builders import army, army_file, example, minifig, priced
from tests.creations.rulesets.brikwars2020.pricing_builders import creation, stock
from tests.paper import pdf_of, squeezed, text_of
from tests.player import saved, share_without_preview, words

GAME = RULESETS["2020"]
WORDS_OF_2005 = re.compile(r"\bCP\b|§|\bSkill\b|Structure Level|Construction Point|BrikWars 2005")
# What a template leaves where a value is missing.
GAPS = re.compile(r'[:,·] ,|: ·|· ·|\(\s*\)|None("| Ü| Squad)')

ACE = {"name": "Ace", "template": "hero", "overrides": {"skill": "1d12", "move": 9, "value": 3}}
ENTRIES = [
    {"design": ACE, "count": 2},
    {"design": {"name": "Clerk", "template": "professional"}, "count": 4, "squad": "Staff"},
    {"design": {"name": "Digger", "template": "worker"}, "count": 5, "squad": "Staff"},
    {"design": {"name": "Buggy", "size": 3, "enhancements": {"move": 2, "armor": 2}}},
]
HEADING = {"ruleset": "2020", "budget": "10½ Ü", "house_rules": {"prices": {"officer": 2}}}
ODD_ARMY = army(*ENTRIES, **HEADING)  # It costs 11½.
ARMIES = {
    "odd": ODD_ARMY,
    "example": example("unit-inches"),
    **{key: sample.army for key, sample in samples().items() if sample.army.game is GAME},
}
each_army = pytest.mark.parametrize("an_army", ARMIES.values(), ids=ARMIES)


def army_url(page, route):
    return reverse(route, args=[saved(page).row.pk])


def texts_of(an_army):
    priced_army = price_army(an_army)
    texts = [as_text(priced_army, markup) for markup in MARKUPS.values()]
    return [*texts, as_discord_text(priced_army), price_table(priced_army)]


def said_on(page):
    """With what only a screen reader, a pointer or a chat app shows."""
    hidden = [
        tag[name]
        for name in ("aria-label", "title", "placeholder", "content")
        for tag in page.soup.select(f"[{name}]")
        if not tag.get("name", "").startswith("htmx")
    ]
    return "\n".join([page.text, *hidden])


@pytest.mark.slow
@each_army
def test_no_page_has_a_word_of_2005_or_a_gap(player, an_army):
    page = player.owning(an_army)
    stored = saved(page)
    frozen_link = new_link(stored.row, frozen(stored.priced))
    first_entry = stored.entry_rows[0]
    player.post(reverse("change-count", args=[stored.row.pk, first_entry.pk]), {"count": 30})
    routes = ("details", "share-army", "compare", "army-print")
    urls = [
        *(f"{page.url}?{query}" for query in ("fit=on", "fits=on", "q=gun")),
        *(f"{page.url}?open={row.pk}" for row in stored.entry_rows[:4]),
        *(army_url(page, route) for route in routes),
        reverse("share-design", args=[first_entry.design_id]),
        reverse("shared", args=[frozen_link.token]),
        share_without_preview(page),
    ]
    for url in urls:
        shown = player.get(url)
        assert shown.status == 200, url
        assert WORDS_OF_2005.findall(said_on(shown)) == [], url
        assert GAPS.findall(shown.text) == [], url
    shelves = player.get(reverse("library")).text_of("#shelves")
    assert "BrikWars 2020" in shelves
    assert WORDS_OF_2005.findall(shelves) == []


@each_army
def test_every_text_is_in_unit_inches_and_has_the_caveat_once(an_army):
    for text in texts_of(an_army):
        assert "Ü" in text
        assert text.count(GAME.caveat) == 1
        assert GAME.rulebook_url in text
        assert WORDS_OF_2005.findall(text) == []
        assert GAPS.findall(text) == []


def test_a_game_with_certain_rules_has_no_caveat(player):
    assert "reconstruction" not in "".join(texts_of(army(minifig())))
    link = share_without_preview(player.owning(army(minifig())))
    assert player.get(link).soup.select(".caveat") == []


def test_a_text_names_its_edition():
    assert "Game: BrikWars 2020" in as_text(price_army(ODD_ARMY), MARKUPS["text"])
    assert "Game: BrikWars 2005" in as_text(priced(minifig()), MARKUPS["text"])


@pytest.mark.parametrize(
    ("design", "chips"),
    [
        (stock("minifig"), ['Move 5"']),
        (stock("minifig", "heavy-armor"), ['Move 5" (Half Speed)']),
        (
            creation(3, {"move": 2}, propulsion="water", impairments=["speed"]),
            ['Water 10" (Half Speed)'],
        ),
    ],
)
def test_the_army_page_says_half_speed_beside_the_move(player, design, chips):
    page = player.owning(army(design, ruleset="2020"))
    assert [words(chip) for chip in page.soup.select(".stat-line .is-move")] == chips


def test_a_squad_without_a_type_has_its_models_and_its_move(player):
    assert 'Staff: 9 models, Move 5"' in as_text(price_army(ODD_ARMY), MARKUPS["text"])
    shared = player.get(share_without_preview(player.owning(ODD_ARMY)))
    assert 'Staff: 9 models, Move 5", ≈2½ Ü.' in shared.text


def test_the_opponent_is_told_of_overrides_cranky_heroes_and_the_reconstruction(player, stranger):
    shared = stranger.get(share_without_preview(player.owning(ODD_ARMY)))
    told = shared.text_of(".disclosure")
    assert "Action set to 1d12" in told
    assert "Value set to 3 Ü" in told
    assert "These 2 Heroes make each other Cranky" in told
    assert GAME.caveat in told
    assert shared.text.count(GAME.caveat) == 1
    preview = shared.soup.select_one("[property='og:description']")["content"]
    assert preview.startswith("BrikWars 2020, ≈11½ Ü, 12 models")


@pytest.mark.slow
def test_the_paper_roster_has_the_caveat_once():
    pdf = pdf_of(price_army(ODD_ARMY), parts=("roster",))
    text = text_of(pdf)
    assert squeezed(text).count(squeezed(GAME.caveat)) == 1
    assert squeezed("≈11½ Ü") in squeezed(text)
    assert WORDS_OF_2005.findall(text) == []


def test_fitting_to_the_budget_counts_halves_and_keeps_those_who_are_free(player):
    page = player.owning(ODD_ARMY).follow("Fit to budget").press("Leave 2 models")
    assert page.text_of("#total") == "≈10½"
    assert [(entry.name, entry.count) for entry in saved(page).priced.benched_entries] == [
        ("Digger", 2)
    ]


def test_only_what_is_free_fits_a_spent_budget(player):
    page = player.owning(army(ruleset="2020", budget=0))
    player.owning(ODD_ARMY)
    offers = player.get(page.url, {"fits": "on"}).soup.select(".offer")
    assert "Clerk" in [words(offer.b) for offer in offers]
    assert {words(offer.i) for offer in offers} <= {"+0 Ü", "+≈0 Ü"}


def test_a_house_price_replaces_an_estimate_of_nothing(player):
    details = player.owning(ODD_ARMY).follow("set your own")
    assert details.text_of("#price-professional .hint") == "usually ≈0"
    page = details.press("Save", {"house_rules.prices.professional": "½ Ü"})
    assert saved(page).priced.marked_total == "13½"


def test_armies_of_two_editions_are_not_compared(player):
    older = player.owning(army(minifig(), name="Old guard"))
    compare = player.get(army_url(player.owning(ODD_ARMY), "compare"))
    assert "Old guard" not in compare.text
    refused = player.get(compare.url, {"with": f"army-{saved(older).row.pk}"})
    assert "Old guard is for BrikWars 2005, and this army is for BrikWars 2020" in refused.text


def test_the_longest_of_fifteen_designs_leave_room_for_the_caveat_in_discord():
    name = "🐉*" * 35
    designs = [{"name": f"{number} {name}", "template": "officer"} for number in range(15)]
    text = as_discord_text(priced(*designs, ruleset="2020", name=name))
    assert len(text.encode("utf-16-le")) // 2 <= 2000
    assert GAME.caveat in text


def test_the_api_prices_it_and_the_schema_describes_it(player):
    file = army_file(*ENTRIES, **HEADING)
    report = player.client.post(reverse("api-price"), file, "application/json").json()
    assert report["total"] == 11.5
    assert WORDS_OF_2005.findall(json.dumps(report, ensure_ascii=False)) == []
    schema = player.client.get(reverse("schema")).json()
    assert "enhancements" in schema["$defs"]["Design2020"]["properties"]

"""How the designs of an army share the figures out."""

import json

import pytest

from armies.rules.deck import deck_of, full_deck
from armies.rules.snapshot import frozen, thawed
from armies.samples import samples
from cards.pictures import FIGURES
from creations.rules.figures import stand_ins_for
from tests.builders import EXAMPLES, built, hero, minifig, priced
from tests.images import as_data_url, encoded, halves


def guard(name, **fields):
    return minifig("hand-weapon", name=name, **fields)


def figures(*entries):
    return [card.picture.figure for card in deck_of(priced(*entries))]


def test_a_second_unit_of_a_sort_takes_a_figure_that_is_not_yet_used():
    assert figures(guard("Guard"), guard("Bandit")) == ["swordsman", "soldier"]


def test_once_all_are_used_the_least_used_comes_next():
    heroes = [hero(name=name) for name in ("Ann", "Bo", "Cy", "Di", "Ed")]
    assert figures(*heroes) == ["hero", "officer", "swordsman", "hero", "officer"]


@pytest.mark.parametrize(
    "name", ["Guard with Shield", "Guard without Hat", "Guard (copy 2)", "guard 2", "Guard Mk II"]
)
def test_a_variant_looks_like_its_relative(name):
    assert figures(guard("Bandit"), guard("Guard"), guard(name))[1:] == ["soldier", "soldier"]


def test_a_relative_whose_figure_does_not_suit_it_is_not_followed():
    assert figures(guard("Guard"), built(4, name="Guard 2")) == ["swordsman", "building"]


def test_the_players_choice_stands_and_counts_as_used():
    chosen = [minifig(name=name, figure="swordsman") for name in ("One", "Other")]
    assert figures(*chosen, guard("Guard")) == ["swordsman", "swordsman", "soldier"]


def test_a_name_can_insist_on_its_figure():
    assert figures(guard("Guard"), guard("Sword dancer")) == ["swordsman", "swordsman"]


def test_a_photo_uses_up_no_figure():
    with_photo = guard("Guard", photo=as_data_url(encoded(halves())))
    assert figures(with_photo, guard("Bandit"))[1] == "swordsman"


def test_a_squad_shows_the_figure_of_its_most_numerous():
    bandits = {"design": guard("Bandit"), "count": 3, "squad": "Gang"}
    assert full_deck(priced(guard("Guard"), bandits))[-1].picture.figure == "soldier"


def test_every_stand_in_is_a_figure():
    stand_ins = {other for figure in FIGURES for other in stand_ins_for(figure, "")}
    assert {"soldier"} < stand_ins <= set(FIGURES)


def test_a_frozen_army_keeps_its_cast_without_its_bench():
    army = priced({"design": guard("Guard"), "benched": True}, guard("Bandit"))
    assert list(thawed(frozen(army)).cast.values()) == ["soldier"]


def test_an_army_that_an_earlier_release_froze_shows_the_figures_of_its_cards():
    army = thawed(json.loads((EXAMPLES / "snapshots" / "with-cards.json").read_text("utf-8")))
    assert list(army.cast.values()) == [card.picture.figure for card in deck_of(army)]


@pytest.mark.parametrize("name", samples())
def test_no_two_cards_of_a_sample_show_the_same_figure(name):
    shown = [card.picture.figure for card in deck_of(samples()[name])]
    assert len(set(shown)) == len(shown)

"""The ready designs, the sample armies, and the figure that a design gets by itself."""

import pytest

from armies.samples import samples
from cards.pictures import FIGURES
from creations.rules.armoury import themes_in
from creations.rulesets import RULESETS
from creations.rulesets.brikwars2020.pricing import price_unit
from creations.rulesets.brikwars2020.templates import TEMPLATES
from tests.creations.rulesets.brikwars2020.paper_builders import GAME, TANK, card_of, stock

ARMOURY = GAME.armoury


def test_it_has_many_designs_in_every_theme():
    assert len(ARMOURY) >= 35
    assert themes_in(ARMOURY) == themes_in(RULESETS["2005"].armoury)


def test_it_has_the_companions_that_the_army_page_offers():
    assert {"crew", "horse"} <= set(ARMOURY)


def test_its_designs_break_no_rule():
    assert [key for key, ready in ARMOURY.items() if price_unit(ready.design).warnings] == []


def test_two_samples_fill_the_usual_budget():
    totals = [sample.total for sample in samples().values() if sample.army.ruleset == GAME.key]
    assert totals == [25, 25]


def test_every_template_has_a_figure():
    figures = {card_of(stock(key, name="Thing")).picture.figure for key in TEMPLATES}
    assert figures <= set(FIGURES)
    assert len(figures) >= 12


@pytest.mark.parametrize(
    ("design", "figure"),
    [
        (stock("horse"), "steed"),
        (stock("hero", "heavy-weapon"), "hero"),
        (stock("minifig", "staff"), "wizard"),
        (stock("officer", "long-ranged-weapon"), "officer"),
        (stock("officer", name="Pirate mate"), "pirate"),
        (TANK | {"name": "Thing"}, "tank"),
        (TANK | {"propulsion": "flight"}, "flyer"),
        (TANK | {"propulsion": "water"}, "ship"),
        (TANK | {"enhancements": {}}, "turret"),
        (TANK | {"mind": "full"}, "beast"),
        (TANK | {"mind": "full", "name": "Giant spider"}, "spider"),
    ],
)
def test_a_design_has_its_figure(design, figure):
    assert card_of(design).picture.figure == figure

"""What shared code relies on in a ruleset. It runs over every registered one, and the toy."""

import pytest
from django.template.loader import get_template
from django.urls import reverse

from armies.files.army_file import ArmyFile, read_army, write_army
from armies.files.digital_models.units import MEDIA
from armies.files.schema import army_file_schema
from armies.files.spreadsheets.columns import columns_of
from armies.files.spreadsheets.writing import write_csv
from armies.rules.army import Army
from armies.rules.deck import full_deck
from armies.rules.pricing import price_army
from armies.rules.report import price_report
from armies.rules.snapshot import frozen, thawed
from cards.card import Livery
from cards.pictures import FIGURES
from creations.rules.appearance import Appearance
from creations.rules.base_design import CATEGORIES
from creations.rules.modeller import Build, MeasuredWeapon
from creations.rulesets import RULESETS
from creations.values.fields import squashed
from tests.sheets import priced_sheet
from tests.toy_ruleset.ruleset import SNOWBALLS

REAL_GAMES = list(RULESETS.values())
GAMES = [*REAL_GAMES, SNOWBALLS]
LIVERY = Livery("Test army", "#123456")


@pytest.fixture(params=GAMES, ids=lambda game: game.key)
def game(request):
    return request.param


@pytest.fixture
def designs(game):
    designs = [ready.design for ready in game.armoury.values()]
    assert designs
    return designs


def army_of(game, designs):
    entries = [{"design": design.as_json()} for design in designs]
    return Army.model_validate({"name": "Test army", "ruleset": game.key, "entries": entries})


@pytest.fixture
def priced(game, designs):
    """An army with one of each ready design."""
    return price_army(army_of(game, designs))


def test_it_is_registered_under_its_key(game):
    assert RULESETS[game.key] is game


def test_no_other_game_claims_its_designs(game, designs):
    claimants = [other for other in GAMES if isinstance(designs[0], other.design_type)]
    assert claimants == [game]


def test_its_designs_have_a_category_and_a_figure(game, designs):
    assert {design.category for design in designs} <= set(CATEGORIES)
    assert {game.picture(design).figure for design in designs} <= set(FIGURES)


def test_it_plays_by_the_book_without_house_rules(game):
    assert game.house_rules_type().explained() == []


def test_each_switch_and_option_names_a_field(game):
    switches = {switch.key for switch in game.house_rules_type().switches()}
    assert switches <= set(game.house_rules_type.model_fields)
    options = {option.key for option in game.reference_options_type().offered()}
    assert options <= set(game.reference_options_type.model_fields)


def test_it_gives_one_unit_for_each_entry_in_order(game, designs, priced):
    assert [entry.unit.design for entry in priced.entries] == designs
    assert {type(entry.unit) for entry in priced.entries} == {game.unit_type}


def test_it_has_prices_only_with_a_currency(game, priced):
    assert (priced.total > 0) == (game.currency is not None)


def test_prices_are_whole_or_half(priced):
    assert {entry.unit.each.denominator for entry in priced.entries} <= {1, 2}


def test_a_fixed_price_holds_in_an_army(game, priced):
    for entry in priced.entries:
        fixed_price = game.fixed_price(entry.unit.design, priced.force.house_rules)
        assert fixed_price in (None, entry.unit.each), entry.name


def test_the_cost_of_adding_a_design_is_what_the_total_then_gains(game, designs):
    present = designs[::4]
    before = price_army(army_of(game, present))
    cost_of_adding = game.costs_of_adding(before.force)
    for design in designs:
        after = price_army(army_of(game, [*present, design]))
        assert cost_of_adding(design) == after.total - before.total, design.name


def test_an_army_comes_back_from_its_file(priced):
    assert read_army(write_army(ArmyFile(priced.army, {}))).army == priced.army


def test_an_army_comes_back_from_its_spreadsheet(priced):
    back = priced_sheet(write_csv(priced))
    assert back.army.ruleset == priced.army.ruleset
    assert price_report(back) == price_report(priced)


def test_a_name_is_all_that_a_spreadsheet_needs(game):
    assert priced_sheet("Name\nBob", ruleset=game.key).models == 1


def test_its_columns_name_fields_and_share_no_title(game):
    fields = {column.key.partition(".")[0] for column in game.sheet.columns}
    assert fields <= set(game.design_type.model_fields)
    columns = columns_of(game)
    titles = [
        squashed(title) for column in columns for title in (column.title, *column.other_titles)
    ]
    assert len(set(titles)) == len(titles)


@pytest.mark.parametrize("game", REAL_GAMES, ids=lambda game: game.key)
def test_the_schema_describes_its_designs(game):
    assert game.design_type.__name__ in army_file_schema()["$defs"]


def test_a_frozen_army_comes_back_whole(priced):
    kept = thawed(frozen(priced))
    assert kept.entries == priced.entries
    assert price_report(kept) == price_report(priced)
    assert full_deck(kept) == full_deck(priced)


def test_cards_show_its_currency(game, priced):
    cards = [*full_deck(priced), game.blank_card(LIVERY)]
    currencies = {card.cost.currency for card in cards if card.cost}
    assert currencies == ({game.currency.symbol} if game.currency else set())


def test_its_reference_sheet_has_rules(game, priced):
    parts = game.reference([priced.force], game.reference_options_type())
    assert parts
    assert all(section.blocks for part in parts for section in part.sections)


def test_its_attacks_have_odds(game, priced):
    kills = [
        chances.kills_a_minifig
        for entry in priced.entries
        for chances in game.combat.chances(priced.force, entry)
    ]
    assert min(kills) >= 0
    assert 0 < max(kills) <= 1


def test_its_models_can_fall_and_be_revived(game):
    assert {"fall", "revive"} <= set(game.tracker.model_type.actions)


@pytest.mark.parametrize("name", ["fields.html", "price.html", "preview.html"])
def test_its_editor_has_the_template(game, name):
    assert get_template(f"{game.form.templates}/{name}")


def test_its_editor_has_the_fields_that_all_designs_share(game, player):
    """A save would lose what the form lacks, and the editor's scripts need the picture's fields."""
    editor = player.get(reverse("new-design", query={"ruleset": game.key}))
    names = {control["name"].partition(".")[0] for control in editor.soup.select("#editor [name]")}
    assert set(Appearance.model_fields) - names == set()


def test_its_form_gives_back_the_design_that_it_was_filled_from(game, designs):
    assert [game.form.of(design).design for design in designs] == designs


@pytest.mark.parametrize("from_parts", [False, True])
def test_its_blank_form_lacks_only_a_name(game, from_parts):
    assert game.form.blank(from_parts).with_some_name().errors == {}


def test_its_modeller_makes_a_minifig_of_any_number_of_items(game):
    words = ("Sword", "Bow", "Shield", "Armor", "Torch", "Wrench", "Random Object")
    items = [word for word in words if game.modeller.gear_kind(word)]
    design = game.modeller.minifig("Guard", items * 120)
    assert army_of(game, [design]).entries[0].design.category == "Minifigs"


@pytest.mark.parametrize("medium", MEDIA)
def test_its_modeller_makes_valid_designs_of_the_largest_builds(game, medium):
    modeller = game.modeller
    weapons = [MeasuredWeapon("Arm", kind.value, 900, 900) for kind in modeller.weapon_kinds]
    size = max(modeller.sizes, default=None)
    build = Build("Giant", size, medium, modeller.usual_material, weapons * 60)
    designs = [modeller.creation(build), modeller.steed(build)]
    assert [entry.design for entry in army_of(game, designs).entries] == designs

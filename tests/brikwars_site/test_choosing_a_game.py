"""The home page offers every game, and the site remembers which one a visitor plays."""

import pytest
from django.urls import reverse

from armies.samples import samples
from creations.models import Library, SavedDesign
from creations.rulesets import RULESETS
from tests.ldraw_models import horse_with_rider
from tests.model_uploads import reviewed
from tests.player import saved, words
from tests.sheets import read

OTHER_GAMES = [game for game in RULESETS.values() if game.key != "2005"]
each_other_game = pytest.mark.parametrize("game", OTHER_GAMES, ids=lambda game: game.key)


def home(player):
    return player.get(reverse("home"))


def choose(player, game):
    return home(player).follow(f"Choose {game.title}")


def chosen_title(player):
    return home(player).text_of("#games [aria-current]")


def test_no_title_is_the_start_of_another():
    titles = [game.title for game in RULESETS.values()]
    for title in titles:
        assert [other for other in titles if other.startswith(title)] == [title]


def test_each_game_has_its_line_and_only_the_reconstruction_a_caveat(player):
    page = home(player)
    for game, item in zip(RULESETS.values(), page.soup.select("#games li"), strict=True):
        assert words(item).startswith(game.title)
        assert game.invitation in words(item)
    assert page.text.count("reconstruction") == 1
    assert page.soup.select_one(".caveat a")["href"] == "https://brikwars.com/rules/2020/"


@each_other_game
def test_one_click_starts_an_army_in_any_game_and_chooses_it(player, game):
    page = home(player).press(f"Start a {game.title} army")
    assert saved(page).army.game is game
    assert chosen_title(player) == game.title


@each_other_game
def test_a_choice_is_remembered_without_a_library(player, game):
    assert choose(player, game).url == reverse("home")
    assert chosen_title(player) == game.title
    assert not Library.objects.exists()
    assert saved(player.start()).army.game is game


@each_other_game
def test_the_samples_and_their_cards_follow_the_choice(player, game):
    page = choose(player, game)
    own = [key for key, sample in samples().items() if sample.army.game is game]
    assert [button["value"] for button in page.soup.select("#samples button")] == own
    assert len(page.soup.select("button[name=sample]")) == len(samples())
    assert len(page.soup.select(".fan .card")) == 3
    assert "CP" not in page.text_of(".fan")


@each_other_game
def test_the_library_starts_armies_and_designs_in_the_chosen_game(player, game):
    library = choose(player, game).follow("Library")
    library.follow("New design").press("Save", {"name": "Pip"})
    assert SavedDesign.objects.get().ruleset == game.key
    assert saved(library.press("New army")).army.game is game
    assert saved(player.get(library.url).press("BrikWars 2005 army")).army.ruleset == "2005"


def test_a_form_or_a_link_that_names_no_game_still_means_2005(player):
    choose(player, RULESETS["2020"])
    player.get(reverse("new-design")).press("Save", {"name": "Pip"})
    assert SavedDesign.objects.get().ruleset == "2005"
    assert saved(player.post(reverse("start"))).army.ruleset == "2005"


def test_an_unknown_game_chooses_nothing(player):
    player.client.cookies["brikwars_game"] = "chess"
    assert chosen_title(player) == "BrikWars 2005"
    choose(player, RULESETS["2020"])
    assert player.get(reverse("home"), {"ruleset": "chess"}).status == 200
    assert chosen_title(player) == "BrikWars 2020"


@each_other_game
def test_the_calculator_opens_on_the_chosen_game(player, game):
    calculator = choose(player, game).follow("Odds")
    assert calculator.value_of("[name=ruleset][checked]") == game.key
    assert "%" in calculator.text_of("#answer")
    linked = player.get(calculator.url, {"skill": "1d6"})
    assert linked.value_of("[name=ruleset][checked]") == "2005"


def test_the_calculator_passes_over_a_game_without_charges(player):
    choose(player, RULESETS["2020"])
    assert "has no rules" not in player.get(reverse("charge")).text


@pytest.mark.parametrize(("named", "key"), [("BrikWars", "2005"), ("BrikWars 2020", "2020")])
def test_a_sheet_that_names_no_edition_still_means_2005(named, key):
    assert read(f"Game: {named}\nName,Template,Cost (Ü)\nGuard,Minifig,1").army.ruleset == key


@pytest.mark.slow
def test_a_digital_model_is_read_for_the_chosen_game(player):
    choose(player, RULESETS["2020"])
    page = reviewed(player, horse_with_rider()).press("Add to my library")
    assert saved(page).army.ruleset == "2020"

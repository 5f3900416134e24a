"""Which letter and shape a Squad gets, and which cards show them."""

from armies.rules.deck import full_deck
from armies.rules.snapshot import frozen, thawed
from cards.squad_marks import marks_for
from tests.builders import minifig, priced


def letters(*names):
    return [mark.letter for mark in marks_for(names).values()]


def test_a_squad_gets_its_initial_or_else_a_letter_that_is_free():
    assert letters("Squad B", "the wolves", "Wasps", "Волки", "Archers") == list("BWCDA")


def test_no_two_of_300_squads_share_a_letter():
    assert len(set(letters(*(f"Squad {number}" for number in range(300))))) == 300


def test_six_squads_have_six_shapes():
    assert len({mark.shape for mark in marks_for("ABCDEF").values()}) == 6


def test_a_card_has_the_mark_of_each_squad_that_its_design_serves_in():
    army = priced(
        {"design": minifig(name="Guard"), "squad": "Red"},
        {"design": minifig(name="Guard"), "squad": "Blue"},
        {"design": minifig(name="Scout"), "squad": "Blue"},
        minifig(name="Loner"),
    )
    for shown in (army, thawed(frozen(army))):
        marks = {card.name: [mark.letter for mark in card.squad_marks] for card in full_deck(shown)}
        assert marks == {
            "Guard": ["R", "B"],
            "Scout": ["B"],
            "Loner": [],
            "Red": ["R"],
            "Blue": ["B"],
        }

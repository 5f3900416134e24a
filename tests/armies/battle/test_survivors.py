"""Next week's army, made from a battle's report."""

from armies.battle.field.taps import DRAW, GO_ABOARD
from armies.files.army_file import ArmyFile, read_army, write_army
from armies.models import SavedArmy
from armies.rules.scenario import Scenario
from creations.access import limits
from creations.models import SavedDesign
from creations.values.fields import MAX_TEXT
from tests.armies.battle.endings import Fight
from tests.builders import army, built, minifig
from tests.player import saved

CREW = {"design": minifig(name="Crew"), "count": 3, "names": ["Ann", "Bo", "Cy"], "squad": "Reds"}
CARTS = {"id": "cart", "design": built(1, name="Cart"), "count": 2}
BLUE = army({"design": minifig(name="Pirate"), "count": 2, "squad": "Blues"}, name="Blue")


def red(**fields):
    return army(CARTS, CREW | {"aboard": "cart"}, **{"name": "Red"} | fields)


def survivors(visitor, url, place=0):
    page = visitor.get(url).submit(f"#army-{place} form")
    made = saved(page).army
    read_army(write_army(ArmyFile(made, {})))  # It is a valid army.
    return made


def lines(made):
    """Each entry's design, count, names, Squad, and the design that it is aboard."""
    return [
        (
            entry.design.name,
            entry.count,
            entry.names,
            entry.squad,
            None if carrier is None else made.entries[carrier].design.name,
        )
        for entry, carrier in zip(made.entries, made.carriers, strict=True)
    ]


def test_the_fallen_and_the_taken_go_and_the_captured_join(player, stranger):
    fight = Fight(player, red(), BLUE)
    fight.fell(0, 1, 0)
    fight.capture(0, 1, 2, by=1)
    fight.capture(1, 0, 0, by=0)
    fight.capture(1, 0, 1, by=0)
    fight.fell(1, 0, 1)
    url = fight.end(1)
    assert lines(survivors(stranger, url)) == [
        ("Cart", 2, (), "", None),
        ("Crew", 1, ("Bo",), "Reds", "Cart"),
        ("Pirate", 1, (), "", None),
    ]
    assert lines(survivors(stranger, url, place=1)) == [("Crew", 1, ("Cy",), "", None)]


def test_only_the_crew_of_a_lost_carrier_walks(player):
    fight = Fight(player, red(), BLUE)
    fight.fell(0, 0, 0)
    assert lines(survivors(player, fight.end(1))) == [
        ("Cart", 1, (), "", None),
        ("Crew", 2, ("Ann", "Cy"), "Reds", None),
        ("Crew", 1, ("Bo",), "Reds", "Cart"),
    ]


def test_who_boarded_a_captured_carrier_stays_aboard(player):
    fight = Fight(player, red(), BLUE)
    fight.capture(0, 0, 1, by=1)
    fight.act(GO_ABOARD, 1, 0, 1, value=1)
    url = fight.end(2)
    assert lines(survivors(player, url, place=1)) == [
        ("Pirate", 1, (), "Blues", None),
        ("Pirate", 1, (), "Blues", "Cart"),
        ("Cart", 1, (), "", None),
    ]
    assert ("Crew", 1, ("Bo",), "Reds", None) in lines(survivors(player, url))


def test_the_look_and_the_terms_carry_over_but_not_the_contact(player, stranger):
    kept = {"budget": 90, "color": "#123456", "house_rules": {"round_up": True}}
    before = red(contact="ada@example.org", **kept)
    made = survivors(stranger, Fight(player, before, players=["Ada"]).end(DRAW))
    assert made.livery.color == "#123456"
    assert made.budget == 90
    assert made.house_rules == before.house_rules
    assert made.signature == "Ada"


def test_a_stranger_copies_nothing_of_the_bench(player, stranger):
    secret = {"id": "secret", "design": built(2, name="Secret weapon"), "benched": True}
    gunner = {"design": minifig(name="Secret gunner"), "aboard": "secret"}
    made = survivors(stranger, Fight(player, army(secret, gunner, minifig())).end(DRAW))
    assert "secret" not in str(made.as_json()).lower()


def test_the_note_on_the_veterans_grows_by_a_line_a_week(player):
    fight = Fight(player, red(notes="Mine."), BLUE, scenario=Scenario(name="The ford"))
    fight.fell(0, 1, 0)
    fight.capture(1, 0, 0, by=0)
    second = survivors(player, fight.end(1))
    third = survivors(player, Fight(player, second, BLUE).end(2))
    assert third.name == "Red (week 3)"
    assert third.notes.split("\n") == [
        "Mine.",
        "Veterans of week 1: 4 of 5 survived a win against Blue in “The ford”. "
        "Captured from Blue: Pirate.",
        "Veterans of week 2: 5 of 5 survived a defeat against Blue.",
    ]


def test_old_weeks_make_room_and_the_players_own_words_stay(player):
    own = "x" * (MAX_TEXT - 100)
    notes = f"Veterans of week 7: {'y' * 60}\n{own}"
    made = survivors(player, Fight(player, red(name="R" * 80, notes=notes)).end(DRAW))
    assert made.notes == f"{own}\nVeterans of week 8: 5 of 5 survived a draw."
    assert made.name.endswith("R… (week 9)")


def test_full_notes_are_left_alone_and_the_player_is_told(player):
    url = Fight(player, red(notes="x" * MAX_TEXT)).end(DRAW)
    page = player.get(url).press("Army from the survivors")
    assert "no room for their story" in page.text
    assert saved(page).army.notes == "x" * MAX_TEXT


def test_sent_twice_it_makes_one_army_which_shares_equal_designs(player):
    player.owning(red())
    page = player.get(Fight(player, red(), BLUE).end(1))
    first = page.press("Army from the survivors")
    assert page.press("Army from the survivors").url == first.url
    assert SavedArmy.objects.filter(name="Red (week 2)").count() == 1
    assert SavedDesign.objects.count() == 2


def test_a_full_library_refuses_it(player, monkeypatch):
    page = player.get(Fight(player, red()).end(1))
    monkeypatch.setitem(limits.PER_LIBRARY, "armies", 1)
    assert "at most 1 armies" in page.press("Army from the survivors").text
    assert not SavedDesign.objects.exists()


def test_nobody_left_is_said_plainly(player):
    fight = Fight(player, red(), BLUE)
    fight.fell(1, 0, 0)
    fight.capture(1, 0, 1, by=0)
    url = fight.end(1)
    assert "Nobody is left" in player.get(url).text_of("#army-1")
    assert "Nobody is left of Blue" in player.post(f"{url}survivors/1/").text
    assert player.post(f"{url}survivors/2/").status == 404


def test_more_entries_than_an_army_holds_are_refused(player, monkeypatch):
    fight = Fight(player, red(), BLUE)
    fight.capture(1, 0, 0, by=0)
    page = player.get(fight.end(1))
    monkeypatch.setattr("armies.battle.report.survivors.MAX_ENTRIES", 2)
    assert "would have 3 entries" in page.press("Army from the survivors").text

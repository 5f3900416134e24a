"""What a player does on the battle's board, and reads from it."""

from armies.battle.starting.creating import Combatant, address_for, create_battle
from armies.rules.snapshot import frozen
from tests.player import saved, words


def battle_of(player, *armies, sides=None, players=None, scenario=None, advanced=False):
    """The page of a new battle, as the first army's player sees it."""
    snapshots = [frozen(saved(player.owning(army)).priced) for army in armies]
    sides = sides or range(1, len(armies) + 1)
    players = players or [""] * len(armies)
    combatants = [Combatant(*each) for each in zip(snapshots, sides, players, strict=True)]
    battle = create_battle(player.library_id, combatants, scenario, bool(advanced))
    return player.get(address_for(battle, 0))


def unit(page, name, army_number=0):
    return page.soup.select_one(f'#army-{army_number} .fighter[aria-label="{name}"]')


def label_of(button):
    """Without the marks of armies. Where that alone says too little, as Undo calls it."""
    return (
        button.get("data-words") or "".join(button.find_all(string=True, recursive=False)).strip()
    )


def labels(element):
    return [label_of(button) for button in element.select("button")]


def press_in(page, element, label):
    [button] = [each for each in element.select("button") if label_of(each).startswith(label)]
    return page.submit("#taps", tap=button["value"])


def tap(page, name, label, army_number=0):
    return press_in(page, unit(page, name, army_number), label)


def read(page, name, selector, army_number=0):
    return " · ".join(words(part) for part in unit(page, name, army_number).select(selector))


def facts(page, name, army_number=0):
    """How many of a row stand, and what the battle has done to them."""
    return read(page, name, ".standing, mark", army_number)


def stats(page, name, army_number=0):
    return read(page, name, ".stats > span", army_number)

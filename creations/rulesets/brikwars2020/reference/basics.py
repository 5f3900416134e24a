"""The rules that every army needs, as far as they are known."""

from collections.abc import Sequence

from creations.rules.reference import Rule, Section, steps
from creations.rulesets.brikwars2020.design import Design2020

ATTACK = Section(
    "An attack",
    "",
    "attack",
    steps(
        Rule(
            "Roll to hit",
            "Roll the attacker’s Action die, and add any modifiers. It hits if that is at least "
            "the weapon’s Use.",
        ),
        Rule("Roll Damage", "The card gives the dice of each weapon."),
        Rule(
            "Beat the Armor",
            "Damage has to be higher than the target’s Armor: a tie does nothing. If it is, a "
            "target of Size 1 is out, and a larger one takes Size Damage.",
        ),
    ),
)

DICE = Section(
    "Dice",
    "",
    "basics",
    (
        Rule("Bennies", "An Action die that shows 6 or more earns a Benny, and never a Bonus Die."),
        Rule("Bonus Dice", "Any other die that lands on its highest face adds 1d6 to the roll."),
        Rule("All ones", "A roll of nothing but ones fails (our reading)."),
    ),
)


def left_to_the_rulebook(designs: Sequence[Design2020]) -> Section:
    """Names what this sheet does not explain, so that nobody takes it for the whole game."""
    rules = [
        Rule("Playing a turn", "The order of play, moving, and what an Action can do."),
        Rule("Fighting", "Modifiers, cover, Parries, Counterattacks and what Deflection does."),
        Rule("Bennies", "How to spend them."),
    ]
    if any(design.supernatural.taken for design in designs):
        rules.append(Rule("SuperNatural dice", "What each can do."))
    return Section("Look these up", "in the rulebook", "basics", tuple(rules))

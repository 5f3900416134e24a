"""What a Creation is built with: Minds, Enhancements, Impairments and SuperNatural dice."""

from dataclasses import dataclass
from fractions import Fraction

from creations.rules.prices import Source
from creations.values.dice import Dice, d
from creations.values.points import HALF

USUAL_ACTION = d(6)  # Also what "A" stands for in the Damage of a unit without a Mind.
ACTION_DICE = (USUAL_ACTION, d(8), d(10), d(12))  # By the number of Action Enhancements.
INCHES_PER_MOVE = 5
POWER_PER_SIZE = 2
LEAST_VALUE = HALF
_MOST_FREE_ENHANCEMENTS = 5
_MOST_ARMOR = 5


@dataclass(frozen=True)
class MindKind:
    name: str
    text: str
    action: Dice = USUAL_ACTION
    is_half: bool = True  # A Half Mind is an Impairment.


NO_MIND = "none"
FULL_MIND = "full"
MINDS = {
    FULL_MIND: MindKind("Full", "Thinks for itself.", is_half=False),
    "incompetent": MindKind("Incompetent", "Tries hard, with an Action die of d4.", d(4)),
    "programmed": MindKind("Programmed", "Does only what a short list of orders says."),
    "submissive": MindKind("Submissive", "Behaves like an animal until someone directs it."),
    "subjugated": MindKind("Subjugated", "Does as it is told, until it is set free."),
}

# Their names, by their keys in a design.
ENHANCEMENTS = {
    "armor": "Armor",
    "deflection": "Deflection",
    "power": "Power",
    "move": "Move",
    "action": "Action",
    "minds": "Extra Action",
    "value": "Value",
}
IMPAIRMENTS = {"armor": "No armor", "power": "Half Power", "speed": "Half Speed"}


def free_enhancements(size: int, is_fixed: bool) -> int:
    """A fixed structure, which has neither Mind nor Move, gets fewer."""
    if not is_fixed:
        return min(size, _MOST_FREE_ENHANCEMENTS)
    if size <= 2:
        return 1
    return 2 if size <= 4 else 3


def enhancement_caps(size: int, flies: bool) -> dict[str, int]:
    """Extra Actions and Value have none."""
    return {
        "armor": min(size, _MOST_ARMOR),
        "deflection": 1,
        "power": 2,
        "move": 3 if flies else 2,
        "action": len(ACTION_DICE) - 1,
    }


@dataclass(frozen=True)
class PricedStep:
    """Something that a unit can have several of, and that changes its price each time."""

    name: str
    cost: Fraction
    source: Source = "estimated"


CHEAPER = "value-enhancement"
DEARER = "extra-value"
VALUE_STEPS = {
    CHEAPER: PricedStep("Value Enhancement", -HALF),
    DEARER: PricedStep("Dearer", Fraction(1)),
}

ELEMENTS = {"d4": "Fire", "d6": "Earth", "d8": "Air", "d10": "Metal", "d12": "Magik"}
SUPERNATURAL_DICE = {
    "d4": PricedStep("SuperNatural d4", HALF),
    "d6": PricedStep("SuperNatural d6", Fraction(1), "printed"),
    "d8": PricedStep("SuperNatural d8", Fraction(1), "printed"),
    "d10": PricedStep("SuperNatural d10", Fraction(2), "printed"),
    "d12": PricedStep("SuperNatural d12", Fraction(2), "printed"),
}

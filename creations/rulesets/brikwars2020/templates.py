"""The stock units: the minifig, the Specialists, the Hero and the horse."""

from dataclasses import dataclass
from fractions import Fraction

from creations.rules.prices import Source
from creations.rulesets.brikwars2020.creation_rules import FULL_MIND, USUAL_ACTION
from creations.values.dice import Dice, d, flat
from creations.values.points import FREE, HALF

_ONE = Fraction(1)
_TWO = Fraction(2)
_MINIFIG_ARMOR = flat(4)


@dataclass(frozen=True)
class Template:
    """The defaults are an ordinary minifig's."""

    name: str
    group: str  # Where the editor's gallery shows it.
    hint: str
    specialties: tuple[str, ...] = ()
    cost: Fraction = _ONE
    source: Source = "printed"
    action: Dice = USUAL_ACTION
    move: int = 5
    armor: Dice = _MINIFIG_ARMOR
    size: int = 1
    mind: str = FULL_MIND


_BASICS = "Basics"
_CIVILIANS = "Civilians"
_INFANTRY = "Infantry"
_CREW = "Riders and crew"
_SUPPORT = "Support"
_COMMAND = "Elite and command"

TEMPLATES = {
    "minifig": Template("Minifig", _BASICS, "The ordinary trooper."),
    "hero": Template(
        "Hero",
        _BASICS,
        "Fast, tough, and tries Heroic Feats.",
        ("heroic-ego",),
        cost=_TWO,
        action=d(10),
        move=7,
        armor=d(6, 2),
    ),
    "horse": Template(
        "Horse", _BASICS, "Any steed of Size 2.", move=10, armor=d(6), size=2, mind="submissive"
    ),
    "civilian": Template(
        "Civilian", _CIVILIANS, "A bystander.", ("civilized",), cost=FREE, action=d(4)
    ),
    "professional": Template(
        "Professional",
        _CIVILIANS,
        "A bystander with a trade.",
        ("civilized", "job-training"),
        cost=FREE,
        source="estimated",
        action=d(4),
    ),
    "worker": Template(
        "Worker", _CIVILIANS, "Good at one job.", ("job-training",), cost=HALF, action=d(4)
    ),
    "cannon-fodder": Template(
        "Cannon Fodder",
        _INFANTRY,
        "Cheap, frail, and keeps coming back.",
        ("irrelevant",),
        cost=HALF,
        armor=flat(0),
    ),
    "skirmisher": Template(
        "Skirmisher", _INFANTRY, "Strikes and slips away.", ("harassment",), move=7, armor=flat(3)
    ),
    "scout": Template("Scout", _INFANTRY, "Finds traps and targets.", ("pathfinding", "tracking")),
    "phalanx": Template("Phalanx", _INFANTRY, "Locks shields.", ("shield-wall", "march")),
    "marksman": Template("Marksman", _INFANTRY, "Takes time over a shot.", ("aiming",)),
    "sniper": Template("Sniper", _INFANTRY, "Never misses from afar.", ("sniping",), action=d(4)),
    "heavy": Template(
        "Heavy", _INFANTRY, "Carries a bigger weapon.", ("compensating",), move=4, armor=flat(5)
    ),
    "rider": Template(
        "Rider", _CREW, "Fights from the saddle.", ("horsemanship",), source="estimated"
    ),
    "pilot": Template("Pilot", _CREW, "Pushes a vehicle further.", ("stunt-driving",)),
    "gunner": Template("Gunner", _CREW, "Fires mounted weapons well.", ("gunnery",)),
    "tek": Template("Tek", _SUPPORT, "Helps other Specialists.", ("assistance",)),
    "mechanik": Template("Mechanik", _SUPPORT, "Builds and patches.", ("mechanikal-aptitude",)),
    "engineer": Template("Engineer", _SUPPORT, "Improves equipment.", ("rationalism",)),
    "medik": Template("Medik", _SUPPORT, "Revives the fallen.", ("ker-triage",)),
    "cybernetik": Template(
        "Cybernetik", _SUPPORT, "Joins creatures and machines.", ("mad-science",)
    ),
    "commando": Template(
        "Commando", _COMMAND, "Copies allies’ skills.", ("field-training",), source="estimated"
    ),
    "officer": Template(
        "Officer",
        _COMMAND,
        "Makes a Squad act better.",
        ("coordination",),
        source="estimated",
        action=d(8),
    ),
    "leader": Template(
        "Leader", _COMMAND, "Rouses the troops.", ("inspiration",), source="estimated", action=d(4)
    ),
    "commander": Template(
        "Commander",
        _COMMAND,
        "Saves up Strategy bricks.",
        ("strategic-intervention",),
        source="estimated",
    ),
    "great-leader": Template(
        "Great Leader",
        _COMMAND,
        "Turns losses into Bennies.",
        ("megalomania",),
        cost=_TWO,
        source="estimated",
        action=d(4),
    ),
}

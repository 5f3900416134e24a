"""The stock Specialties. Their effects are known from the community's card maker."""

from dataclasses import dataclass
from fractions import Fraction

from creations.rules.prices import Source
from creations.values.points import FREE


@dataclass(frozen=True)
class StockSpecialty:
    name: str
    text: str
    cost: Fraction = FREE  # On a unit whose template lacks it. No source gives one.
    source: Source = "estimated"


HEROIC_EGO = "heroic-ego"
IRRELEVANT = "irrelevant"

SPECIALTIES = {
    HEROIC_EGO: StockSpecialty(
        "Heroic Ego",
        "Once a turn, try a Heroic Feat that fits the Cliché. When it is hit, a friend up to "
        '1d10" away can take the blow for it.',
        cost=Fraction(1),
    ),
    "civilized": StockSpecialty("Civilized", "Is played by Mob Rule: see the rulebook."),
    "job-training": StockSpecialty("Job Training", "At its own job, its d4 becomes a d6."),
    IRRELEVANT: StockSpecialty(
        "Irrelevant",
        "Its hits do 1 Damage, no more and no less, and it cannot go Over the Top. It is treated "
        "as Size 0, and can come back into play again and again.",
    ),
    "harassment": StockSpecialty(
        "Harassment", "Can step out of close combat, and nobody gets a Counterattack."
    ),
    "pathfinding": StockSpecialty(
        "Pathfinding",
        "Meets Field Hazards with a d8, and stops its group before they walk into a hidden one.",
    ),
    "tracking": StockSpecialty(
        "Tracking",
        "Nothing stays hidden from it. Allies can see a target that it Marks, and get +1 to "
        "shoot it.",
    ),
    "shield-wall": StockSpecialty(
        "Shield Wall",
        "When its Squad’s Heavy Shields all face the same way, they Parry every attack from "
        "there for free.",
    ),
    "march": StockSpecialty(
        "March", "With another marcher in its Squad, Heavy Armor does not slow its walk."
    ),
    "aiming": StockSpecialty(
        "Aiming",
        "Take the full turn over one shot to gain a d8: roll it to hit, swap it for one Damage "
        "die, or add it to the Range.",
    ),
    "sniping": StockSpecialty(
        "Sniping",
        "Take the full turn over one shot from a Long-Ranged Weapon with a scope. If the target "
        'is at least 5" away, it hits with no roll.',
    ),
    "compensating": StockSpecialty(
        "Compensating", 'As long as it stands still, it can handle a weapon 1" larger.'
    ),
    "horsemanship": StockSpecialty(
        "Horsemanship", "Steers its mount and attacks with a weapon in hand, in a single Action."
    ),
    "stunt-driving": StockSpecialty(
        "Stunt Driving", 'Once a turn, gets up to 1d8" more out of a vehicle than its Move allows.'
    ),
    "gunnery": StockSpecialty(
        "Gunnery",
        "Fires mounted weapons with a d8, or uses its Action to help someone else fire.",
    ),
    "assistance": StockSpecialty(
        "Assistance", "Uses its Action to give another Specialist a better Specialty die."
    ),
    "mechanikal-aptitude": StockSpecialty(
        "Mechanikal Aptitude",
        "While opponents take their turns, it can build, patch or take apart, with parts up to "
        '1d8" away.',
    ),
    "rationalism": StockSpecialty(
        "Rationalism", "With a Construction Action, alters equipment: a d8 says by how much."
    ),
    "ker-triage": StockSpecialty(
        "Ker-Triage!",
        "With a Construction Action, rolls a d8 to bring back a casualty, or a d6 without tools. "
        "The patient may come back a few pieces short.",
    ),
    "mad-science": StockSpecialty(
        "Mad Science",
        'With a Construction Action, joins creatures and machines into one, from parts up to 1d6" '
        "away.",
    ),
    "field-training": StockSpecialty(
        "Field Training", "Copies any ally’s Specialty that rolls a die, with the next smaller die."
    ),
    "coordination": StockSpecialty(
        "Coordination",
        "Uses its Action so that its Squad does one thing together with the next larger Action "
        "die, up to a d8.",
    ),
    "inspiration": StockSpecialty(
        "Inspiration",
        "Needs a tool to rouse the troops. For its Action, a unit or Squad re-rolls an Action on "
        "a d6, or adds 1d6 to one stat.",
    ),
    "strategic-intervention": StockSpecialty(
        "Strategic Intervention",
        "Needs a tool to send orders. For its Action, it saves up a Strategy brick for a kill "
        "that it has seen, or spends those saved.",
    ),
    "megalomania": StockSpecialty(
        "Megalomania",
        "Makes ScapeGoats of its underlings. With a Great Speech, its losses become Outrage "
        "Bennies.",
    ),
}

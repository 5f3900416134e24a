"""The Specialties and the two gear items of the 2010 edition (11.2).

That text prices only Shield Wall and March. docs/rules.md gives our estimates.
"""

from fractions import Fraction

from creations.rules.prices import Source
from creations.rules.unit import CLOSE_COMBAT
from creations.rulesets.brikwars2005.stock import StockGear, StockSpecialty
from creations.values.dice import Dice, d

RULE = "11.2"


def _specialty(
    name: str,
    cost: int = 1,
    text: str = "",
    die: Dice | None = None,
    unofficial: bool = False,
    source: Source = "estimated",
) -> StockSpecialty:
    return StockSpecialty(
        name=name,
        cost=Fraction(cost),
        rule=RULE,
        text=text,
        source=source,
        edition=2010,
        die=die,
        unofficial=unofficial,
    )


def _unofficial(name: str, cost: int, text: str, die: Dice | None = None) -> StockSpecialty:
    return _specialty(name, cost=cost, text=text, die=die, unofficial=True)


# Where no source gives an effect, the text stays empty: we invent none.
SPECIALTIES_2010 = {
    "stupidity": _specialty("Stupidity", cost=0, text="Every player may control it."),
    "job-training": _specialty("Job Training", cost=0, die=d(6)),
    "inconsequential": _specialty("Inconsequential", cost=0),
    "disengagement": _specialty("Disengagement"),
    "pathfinding": _unofficial(
        "Pathfinding",
        cost=1,
        text="Rolls this die against field hazards, and is safe on unstable ground at half speed.",
        die=d(8),
    ),
    "tracking": _unofficial(
        "Tracking",
        cost=1,
        text=(
            'Sees hidden units in view. An Action marks a target within 8", for +1 to allies’ '
            "attacks."
        ),
    ),
    "stealth": _unofficial(
        "Stealth",
        cost=2,
        text="Has one more third of cover. With two thirds of real cover, an Action hides it.",
    ),
    "marksmanship": _specialty("Marksmanship", die=d(8)),
    "shield-wall": _specialty(
        "Shield Wall",
        cost=1,
        text=(
            "Two or more in a Squad with Heavy Shields facing one way Parry all Damage from that "
            "side for free, and cannot be forced into Melee through it. Any Melee, or a Parry to "
            "another side, breaks the wall."
        ),
        source="printed",
    ),
    "march": _specialty(
        "March",
        cost=1,
        text=(
            "With another marcher in its Squad, it walks with no Move penalty from armor, for no "
            "Action. It may Bail that turn, but not jump, climb or Sprint."
        ),
        source="printed",
    ),
    "compensating": _unofficial(
        "Compensating",
        cost=1,
        text="While it stands still, it handles weapons one inch above its limit.",
    ),
    "horsemanship": _unofficial(
        "Horsemanship",
        cost=1,
        text="Steering costs no Action, and rider and steed Counter for each other.",
    ),
    "piloting-2010": _specialty("Piloting (2010)", die=d(8)),
    "gunnery": _unofficial(
        "Gunnery",
        cost=1,
        text="Rolls this die with mounted weapons, or spends an Action to give another firer +1.",
        die=d(8),
    ),
    "ker-triage": _unofficial(
        "Ker-Triage!",
        cost=2,
        text=(
            "An Action revives a fallen Creature. Roll 1d8, or 1d6 without proper tools: it comes "
            "back short of 5 minus the roll in limbs."
        ),
    ),
    "mechanikal-aptitude": _unofficial(
        "Mechanikal Aptitude",
        cost=2,
        text='Builds (Armor 1d6), patches one Size Damage or dismantles, with parts within 1d6".',
    ),
    "sniping": _specialty("Sniping"),
    "field-training": _specialty("Field Training", die=d(6)),
    "sneak-attack": _specialty("Sneak Attack"),
    "spider-gymnastix": _specialty("Spider Gymnastix"),
    "leadership-2010": _specialty(
        "Leadership (2010)",
        cost=1,
        text=(
            "When it joins its Squad’s Combined Action, everyone taking part rolls Skill one die "
            "size larger, but no larger than its own."
        ),
    ),
    "inspiration": _specialty("Inspiration", die=d(6)),
    "megalomania": _specialty("Megalomania"),
}

GEAR_2010 = {
    "heavy-shield": StockGear(
        name="Heavy Shield",
        cost=Fraction(1),
        rule="3",
        hint="a tall Shield that also gives cover (2010)",
        hands=1,
        use=3,
        range=CLOSE_COMBAT,
        damage=None,
        note="Parry 1d6 or Shove, cover",
        edition=2010,
    ),
    "tool": StockGear(
        name="Tool",
        cost=Fraction(1),
        rule="3",
        hint="wrench, binoculars, medikal kit (2010)",
        hands=1,
        use=3,
        range=CLOSE_COMBAT,
        damage=d(6) - 1,
        edition=2010,
    ),
}

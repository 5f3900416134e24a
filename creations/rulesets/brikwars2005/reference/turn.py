"""Dice (chapter 1) and the turn (chapter 4, as in the book or as revised)."""

from creations.rules.reference import Column, Rule, Section, Table

DICE = Section(
    "Dice",
    "§1.2–1.4",
    "basics",
    (
        Rule(
            "Critical Success",
            "Each die on its top face earns a Bonus d6, if you want it. A Bonus Die that shows 6 "
            "earns another.",
        ),
        Rule("Critical Failure", "Every die shows 1: the attempt fails. No total is ever below 0."),
        Rule(
            "What I Say Goes",
            "Can’t agree? Everyone says their ruling, then rolls. Highest wins. Settle turn order "
            "this way too.",
        ),
        Rule(
            "No ruler or d10?",
            "An inch is three studs, or three bricks high. For a d10, roll 2d6-2.",
        ),
    ),
)

_TASK_COLUMNS = (Column("Use", 15, figures=True), Column("How hard", 35), Column("Such as", 50))


def turn_sections(revised: bool) -> tuple[Section, ...]:
    return _movement(revised), _action(revised), _response(revised)


def _source(rule: str, revised: bool) -> str:
    return f"§{rule}, revised" if revised else f"§{rule}"


def _movement(revised: bool) -> Section:
    straight = "The whole turn’s path must be straight." if revised else "It must run straight."
    return Section(
        "Movement",
        _source("4.1", revised),
        "turn",
        (
            Rule(
                "Your turn",
                "Each unit gets its Move and one Action, taken before, during or after the Move.",
            ),
            Rule(
                "Move",
                'Run, use stairs and ladders, or leap gaps. Jump at most 1" high. Swimming, '
                "crawling and climbing ropes or cliffs cost double, and leave no arms for "
                "attacking.",
            ),
            Rule(
                "Out of its medium",
                'Where it makes sense (a car in a ford): half speed, at most 5" a turn (§7.2).',
            ),
            Rule(
                "Sprint",
                f'A living unit spends its Action for +1d6" of Move. {straight} '
                "A Charge is the only attack it can add.",
            ),
            Rule(
                "Passing a foe",
                "Come within reach of its melee weapon and it may attack. If you Counter, your "
                "Move ends there.",
            ),
            Table(
                (Column("Quick Action", 81), Column("Move", 19, figures=True)),
                (
                    ("Talk, sit, kneel or lie down", "free"),
                    ("Pick up or drop gear", "free"),
                    ("Use a door, holster a weapon", '−1"'),
                    ("Lift a load, up to a 2×4 brick", '−1"'),
                    ("Get up from sitting or kneeling", '−1"'),
                    ("Get up from lying down", '−2"'),
                ),
            ),
        ),
    )


def _action(revised: bool) -> Section:
    if revised:
        building = "Stacking bricks needs no roll."
    else:
        building = "Attaching one brick takes an Action, but no roll. Makeshift work has Armor 1d6."
    return Section(
        "Action",
        _source("4.2", revised),
        "turn",
        (
            Rule(
                "Skill Roll",
                "Tie or beat the task’s Use to succeed. Most tasks are Use 3, and trivial ones "
                "need no roll.",
            ),
            _tasks(revised),
            Rule("Building", building),
            Rule(
                "Extended Action",
                "A long job, like rowing or working a computer, takes both Move and Action.",
            ),
            Rule(
                "Large Action",
                "A big object takes as many minifigs, or turns, as its Size. For strength, a unit "
                "counts as its Size in minifigs.",
            ),
        ),
    )


def _tasks(revised: bool) -> Table:
    """The revised chapter swaps two of the examples."""
    rows = (
        ("2", "Easy", "Leap for a rope"),
        ("3", "Normal", "Kick in a door"),
        ("4", "Tricky", "Scale a sheer cliff"),
        ("5", "Difficult", "Defuse a bomb"),
        ("6", "Very difficult", "Cross a tightrope"),
        ("8", "Heroic", "Catch a flying bolt" if revised else "Hack a satellite"),
        ("10", "Legendary", "Hack a satellite" if revised else "Catch a flying bolt"),
        ("12", "Godlike", "Judo-throw a T-rex"),
    )
    return Table(_TASK_COLUMNS, rows)


def _response(revised: bool) -> Section:
    return Section(
        "Response",
        _source("4.3", revised),
        "turn",
        (
            Rule(
                "Saved Action",
                "An unspent Action may answer what the unit sees on an enemy turn, up to 45° "
                'either side of its face. It may step 1" to touch or strike, but not Sprint.',
            ),
            Rule(
                "Who is first?",
                "A Response to Movement is always in time. Against an Action, both roll Skill "
                "minus Use, and the higher goes first. On a tie they act together; if they can’t, "
                "the player whose turn it is leads.",
            ),
            Rule(
                "Bail",
                'As a Response with no Use, dive up to 1d6" and land flat, Disrupted. On a '
                "Critical Failure, fall where you stand.",
            ),
            Rule("Disrupted", "No Actions, Counters or Bracing until the unit’s next turn."),
        ),
    )

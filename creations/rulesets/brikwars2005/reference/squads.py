"""Squads, by the 2005 rules (chapter 8) and by the 2010 rules (11.1)."""

from creations.rules.reference import Rule, Section
from creations.rulesets.brikwars2005.modifiers import MAX_GANG

SQUADS = {
    "2005": Section(
        "Squads",
        "§8.1–8.6",
        "army",
        (
            Rule(
                "Forming Up",
                "Stepping onto a new Squad Plate costs an Action, unless an Officer takes part. "
                "Leaving is free, but not in the turn of joining.",
            ),
            Rule(
                "Moving",
                "At the slowest member’s pace. Measure from the Standard. Cavalry pivots on a "
                "front corner, cannot sidestep, and backs up at half speed.",
            ),
            Rule(
                "One Action",
                "A Squad gets just one. All who attack use the same kind: Ranged, Close Combat or "
                "Charge.",
            ),
            Rule(
                "Crowding",
                f"Only {MAX_GANG} members can touch a minifig or 2×4 brick in a turn. Two can "
                "touch a 2×2, and one a 1×1.",
            ),
            Rule(
                "Close Combat",
                "If the Plate touches the foe, all are Engaged: Two-Handed Weapons only Shove or "
                "Parry, and hits from outside alternate sides. If not, only those in reach "
                "Skirmish.",
            ),
            Rule(
                "Overwhelmed",
                "Outnumbered two to one, Counter at −1 Skill and Damage. At three to one it is −2.",
            ),
            Rule(
                "Charging",
                "Infantry adds up its Sizes. Cavalry counts only front-row units that will hit. A "
                "Braced Squad resists as one.",
            ),
            Rule(
                "Taking hits",
                "The owner deals out Damage rolls, largest first, one each before anyone takes a "
                "second. Do Explosions, then Overkill, then the rest.",
            ),
            Rule(
                "Singling out",
                "A foe may pick a member only if it is at least twice the foe’s Size.",
            ),
        ),
    ),
    "2010": Section(
        "Squads",
        "2010 rules, §11.1",
        "army",
        (
            Rule(
                "Forming",
                "Make, join, leave or reshape a Squad at any time in your turn. Measure from any "
                "part of its Plate.",
            ),
            Rule(
                "Moving",
                "At the slowest member’s pace, and ending where the Plate fits. The least skilled "
                "rolls one Sprint for all. Each Bails alone.",
            ),
            Rule(
                "Actions",
                "Members may act separately. A Combined Action pools Damage, Momentum or Size; a "
                "Squad bonus helps only one such Action.",
            ),
            Rule(
                "Close Combat",
                "If the Plate touches the foe, all are Fully Engaged: shots into the fight hit "
                "both sides, and they can act on nothing else until they Withdraw. If not, only "
                "those in reach Skirmish.",
            ),
            Rule(
                "Order",
                "The whole Plate takes one Angry Inch. Roll Bails, then Attacks, then Parries, and "
                "deal out the hits. The foe Counterattacks. Repeat with unused weapons, except in "
                "a Charge.",
            ),
            Rule(
                "Combined Shove",
                "When Skirmishing, total each side’s Sizes. The smaller cannot Shove; the larger "
                "gets +2 per inch of difference. Failure Fully Engages everyone.",
            ),
            Rule(
                "Taking hits",
                "The owner shares hits evenly, rolling Damage as they land. A minifig takes at "
                f"most {MAX_GANG} Close Combat attackers. Against a blast, mobile members of equal "
                "Size may Swap places.",
            ),
            Rule(
                "Singling Out",
                "A foe may pick its target only for an Automatic Hit, or if that member is at "
                "least twice the foe’s Size.",
            ),
        ),
    ),
}

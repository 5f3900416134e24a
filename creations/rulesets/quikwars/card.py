"""The big, plain card of a QuikWars unit."""

from collections.abc import Iterator

from cards.card import BigRow, Card, Livery, Paragraph, Section
from cards.pictures import Picture
from creations.rules.card_text import CardGroup, group_notes, notes_section
from creations.rules.figures import PEOPLE, first_that_holds, named_figure
from creations.rules.unit import CLOSE_COMBAT, Attack
from creations.rulesets.quikwars.catalogue import CONSTRUCTION, GEAR, HERO, HERO_ATTACKS
from creations.rulesets.quikwars.design import QuikDesign
from creations.rulesets.quikwars.stats import QuikUnit
from creations.values.phrases import counted, times

_MEDIA = {"ground": "Move", "water": "Sail", "flight": "Fly"}
_REMINDERS = (
    Paragraph("Attack.", "Roll your weapon’s dice. Beat the target’s Armor roll, and it is out."),
    Paragraph("Sixes.", "Every 6 that you roll gives you one more die."),
    Paragraph("Team up.", "Minifigs with one target may add their dice together."),
)
_SPACE = "\N{NO-BREAK SPACE}"


def quik_card(unit: QuikUnit, livery: Livery, group: CardGroup) -> Card:
    design = unit.design
    return Card(
        name=design.name,
        subtitle=design.classification,
        cost="",
        livery=livery,
        picture=quik_picture(design),
        tiles=(),
        weapons=tuple(_rows(unit)),
        notes=(*_abilities(design), *group_notes(group), *_squads(group)),
        sections=(notes_section(design.notes),),
        closing=Section("How to play", _REMINDERS),
        count=group.count,
        two_sided=design.two_sided,
    )


def blank_quik_card(livery: Livery) -> Card:
    rows = (BigRow("move", "Move"), BigRow("armor", "Armor"), *[BigRow("attack", _SPACE)] * 2)
    return Card(_SPACE, "", "", livery, None, (), rows)


def _rows(unit: QuikUnit) -> Iterator[BigRow]:
    design = unit.design
    for medium, inches in design.moves.items():
        units = design.propulsion.in_use.get(medium, 0)
        detail = f"{counted(units, 'seat')}, {counted(units, 'crash die', 'crash dice')}" * bool(
            units
        )
        yield BigRow("move", _MEDIA[medium], detail, figure=f'{inches}"')
    if design.armor_dice:
        worn = [GEAR[kind].name for kind in dict.fromkeys(design.gear) if GEAR[kind].armor_dice]
        yield BigRow(
            "armor", "Armor", f"with {' and '.join(worn)}" * bool(worn), dice=design.armor_dice
        )
    for attack in dict.fromkeys(unit.attacks):
        yield _attack_row(attack, unit.attacks.count(attack))


def _attack_row(attack: Attack, count: int) -> BigRow:
    assert attack.damage
    reach = "by touch" if attack.range == CLOSE_COMBAT else f"up to {attack.range}"
    detail = ", ".join((reach, *attack.notes))
    return BigRow("attack", times(attack.name, count), detail, dice=attack.damage.count)


def _abilities(design: QuikDesign) -> Iterator[Paragraph]:
    if design.type == HERO:
        yield Paragraph("Each turn:", f"{HERO_ATTACKS} attacks, and one Stupendous Feat.")
    if design.type == CONSTRUCTION:
        yield Paragraph("No Armor.", "Beat the studs that hold a brick, and it falls off.")


def _squads(group: CardGroup) -> Iterator[Paragraph]:
    if group.squads:
        yield Paragraph("Squad:", ", ".join(group.squads))


def quik_picture(design: QuikDesign) -> Picture:
    return design.picture_or(_figure(design))


def _figure(design: QuikDesign) -> str:
    name = design.name.lower()
    if design.type == CONSTRUCTION:
        return _construction(design)
    if design.type == "steed":
        return named_figure(name, {"beast": "dragon|saur|gator|croc"}) or "steed"
    armed = {"trooper": "ranged-weapon" in design.gear, "swordsman": "hand-weapon" in design.gear}
    return named_figure(name, PEOPLE) or first_that_holds(
        "worker", hero=design.type == HERO, **armed
    )


def _construction(design: QuikDesign) -> str:
    propulsion, armed = design.propulsion, design.siege_weapons
    return first_that_holds(
        "building",
        helicopter=propulsion.rotors,
        ship=propulsion.sails,
        flyer=propulsion.jets > propulsion.wheels,
        tank=design.moves and armed,
        car=design.moves,
        catapult="catapult" in design.name.lower(),
        cannon=armed,
    )

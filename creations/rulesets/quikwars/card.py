"""The big, plain card of a QuikWars unit."""

from collections import Counter
from collections.abc import Iterator

from cards.card import BLANK, BigRow, Card, Livery, Paragraph, Section, Table
from cards.wording import isolated, sentence
from creations.rules.card.text import SPECIAL_RULES, CardGroup, group_notes, notes_section
from creations.rules.unit import CLOSE_COMBAT, Attack
from creations.rulesets.quikwars.catalogue import CONSTRUCTION, GEAR, HERO, HERO_ATTACKS
from creations.rulesets.quikwars.design import QuikDesign
from creations.rulesets.quikwars.figure import quik_picture
from creations.rulesets.quikwars.stats import QuikUnit
from creations.values.phrases import counted, times

_MOVE_NAMES = {"ground": "Move", "water": "Sail", "flight": "Fly"}
_REMINDERS = (
    Paragraph("Attack.", "Roll your weapon’s dice. Beat the target’s Armor roll, and it is out."),
    Paragraph("Sixes.", "Every 6 that you roll gives you one more die."),
    Paragraph("Team up.", "Minifigs with one target may add their dice together."),
)


def quik_card(unit: QuikUnit, livery: Livery, group: CardGroup) -> Card:
    design = unit.design
    return Card(
        name=design.name,
        livery=livery,
        subtitle=design.classification,
        count=group.count,
        picture=quik_picture(design),
        table=Table("Weapons", tuple(_rows(unit))),
        notes=(*_abilities(design), *group_notes(group), *_squads(group)),
        teasers=tuple(_teasers(design)),
        sections=(
            Section(SPECIAL_RULES, tuple(_weapon_rules(design))),
            notes_section(design.notes),
        ),
        closing=Section("How to play", _REMINDERS),
        two_sided=design.two_sided,
    )


def blank_quik_card(livery: Livery) -> Card:
    rows = (
        BigRow("Move", tone="yellow"),
        BigRow("Armor", tone="red"),
        BigRow(BLANK),
        BigRow(BLANK),
    )
    return Card(name=BLANK, livery=livery, table=Table("Weapons", rows))


def _rows(unit: QuikUnit) -> Iterator[BigRow]:
    design = unit.design
    for medium, inches in design.moves.items():
        yield _move_row(medium, inches, design.propulsion.in_use.get(medium, 0))
    if design.armor_dice:
        yield _armor_row(design)
    for attack, count in Counter(unit.attacks).items():
        yield _attack_row(attack, count)


def _move_row(medium: str, inches: int, propulsion_units: int) -> BigRow:
    detail = ""
    if propulsion_units:
        seats = counted(propulsion_units, "seat")
        crash_dice = counted(propulsion_units, "crash die", "crash dice")
        detail = f"{seats}, {crash_dice}"
    return BigRow(_MOVE_NAMES[medium], detail, figure=f'{inches}"', tone="yellow")


def _armor_row(design: QuikDesign) -> BigRow:
    worn = [GEAR[kind].name for kind in dict.fromkeys(design.gear) if GEAR[kind].armor_dice]
    detail = f"with {' and '.join(worn)}" if worn else ""
    return BigRow("Armor", detail, dice=design.armor_dice, tone="red")


def _attack_row(attack: Attack, count: int) -> BigRow:
    assert attack.damage
    reach = "by touch" if attack.range == CLOSE_COMBAT else f"up to {attack.range}"
    detail = ", ".join((reach, *attack.notes))
    return BigRow(times(attack.name, count), detail, dice=attack.damage.count)


def _abilities(design: QuikDesign) -> Iterator[Paragraph]:
    if design.type == HERO:
        yield Paragraph("Each turn:", f"{HERO_ATTACKS} attacks, and one Stupendous Feat.")
    if design.type == CONSTRUCTION:
        yield Paragraph("No Armor.", "Beat the studs that hold a brick, and it falls off.")


def _weapon_rules(design: QuikDesign) -> Iterator[Paragraph]:
    """Weapons that share a name are told apart by their crew."""
    titles = [weapon.title for weapon in design.siege_weapons]
    for weapon in design.siege_weapons:
        if not weapon.text:
            continue
        name = isolated(weapon.title)
        if titles.count(weapon.title) > 1:
            name += f", crew of {weapon.crew}"
        yield Paragraph(sentence(name), isolated(weapon.text))


def _teasers(design: QuikDesign) -> Iterator[Paragraph]:
    if any(weapon.text for weapon in design.siege_weapons):
        yield Paragraph("Special rules:", "see back.")


def _squads(group: CardGroup) -> Iterator[Paragraph]:
    if group.squads:
        yield Paragraph("Squad:", ", ".join(group.squads))

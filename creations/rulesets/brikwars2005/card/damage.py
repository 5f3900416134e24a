"""The part of a card about taking damage (7.1, 7.5), and boxes to tick."""

from collections.abc import Iterator
from math import ceil

from cards.card import Block, Paragraph, Track, TrackRow
from cards.wording import isolated, lead_in
from creations.rules.unit import MEDIA
from creations.rulesets.brikwars2005.catalogue import ARMOR_PLATE, structure_armor
from creations.rulesets.brikwars2005.stats import slowed, weapon_limit
from creations.rulesets.brikwars2005.unit import Unit

_COLUMNS, _COLUMNS_OF_THREE_DIGITS, _MOST_STRIPS = 9, 7, 2
_MOST_MODELS, _MOST_BOXES = 6, 14  # Past these, a card for each model serves better.


def damage_blocks(unit: Unit) -> Iterator[Block]:
    design = unit.design
    if design.inches > 1:
        yield from _track(unit)
    if design.level:
        surface, moving = structure_armor(design.level - 1), structure_armor(design.level - 2)
        yield Paragraph(
            "Weak points.", f"Surface parts have Armor {surface}, moving parts {moving}."
        )
    plates = [weapon for weapon in design.weapons if weapon.kind == ARMOR_PLATE]
    if plates:
        areas = "; ".join(f"{isolated(p.area or p.title)} +{p.size}d6" for p in plates)
        shoves = " or ".join(f'{2 * size}"' for size in sorted({plate.size for plate in plates}))
        yield Paragraph("Plates.", f"{areas}, there only. If it swings: Parry, or Shove {shoves}.")


def boxes_for_the_others(unit: Unit, count: int) -> Iterator[Block]:
    """The track and the boxes beside each weapon serve only the first of a card's models."""
    size = unit.design.inches
    if 1 < size <= _MOST_BOXES and count <= _MOST_MODELS:
        yield from (Paragraph(f"No. {n}:", "Size Damage", size) for n in range(2, count + 1))
    for attack in unit.attacks:
        if attack.one_use and count > 1:
            boxes = attack.count * (count - 1)
            text = f"{attack.count} each" + " for the others" * (size <= 1)
            yield Paragraph(lead_in(isolated(attack.name)), text, boxes * (boxes <= _MOST_BOXES))


def _track(unit: Unit) -> Iterator[Block]:
    size = unit.design.inches
    widest = max(weapon_limit(unit.design), unit.stats.pace)
    columns = _COLUMNS if widest < 100 else _COLUMNS_OF_THREE_DIGITS
    stride = ceil(size / (columns * _MOST_STRIPS - 1))
    steps = (*range(0, size, stride), size)
    per_strip = ceil(len(steps) / ceil(len(steps) / columns))
    if stride > 1:
        yield Paragraph(f"One box for every {stride} points.", _each_point(unit))
    for start in range(0, len(steps), per_strip):
        strip = steps[start : start + per_strip]
        yield Track(strip, tuple(_rows(unit, [step for step in strip if step < size])))


def _rows(unit: Unit, steps: list[int]) -> Iterator[TrackRow]:
    design, moves = unit.design, unit.stats.move
    for medium, inches in moves.items():
        left = tuple(f'{slowed(inches, step)}"' for step in steps)
        yield TrackRow(MEDIA[medium] if len(moves) > 1 else "Move", left, "move")
    if design.weapons:
        left = tuple(f'{weapon_limit(design, step)}"' for step in steps)
        yield TrackRow("Weapons", left, "weapons")
    elif not moves:
        yield TrackRow("Size left", tuple(f'{design.inches - step}"' for step in steps), "weapons")


def _each_point(unit: Unit) -> str:
    design = unit.design
    losses = ['1" of Size'] + ['1" of Move'] * bool(unit.stats.move)
    if design.weapons:
        losses.append(f'{weapon_limit(design) - weapon_limit(design, 1)}" of weapons')
    return f"Each point takes {', '.join(losses)}."

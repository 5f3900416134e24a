"""The part of a card about taking damage (7.1, 7.5), and boxes to tick."""

from collections.abc import Iterator
from math import ceil

from cards.card import Block, Paragraph, Track, TrackRow
from cards.wording import isolated, lead_in
from creations.rules.unit import MEDIA
from creations.rulesets.brikwars2005.catalogue import ARMOR_PLATE, part_armor
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.stats import slowed, weapon_limit
from creations.rulesets.brikwars2005.unit import Unit

_COLUMNS = 9
_COLUMNS_OF_THREE_DIGITS = 7
_MOST_STRIPS = 2
# Past these, a card for each model serves better than boxes for the others.
_MOST_MODELS = 6
_MOST_BOXES = 14


def damage_blocks(unit: Unit) -> Iterator[Block]:
    design = unit.design
    if design.inches > 1:
        yield from _track(unit)
    if design.level:
        surface = part_armor("surface", design.level)
        moving = part_armor("moving", design.level)
        text = f"Surface parts have Armor {surface}, moving parts {moving}."
        yield Paragraph("Weak points.", text)
    for part in unit.parts:
        text = f"{part.kind} part, Armor {part.armor}"
        yield Paragraph(lead_in(isolated(part.name)), text, boxes=1)
    yield from _plates(design)


def boxes_for_the_others(unit: Unit, count: int) -> Iterator[Block]:
    """The track, and the boxes of weapons and parts, serve only the first of a card's models."""
    if count <= 1:
        return
    size = unit.design.inches
    if 1 < size <= _MOST_BOXES and count <= _MOST_MODELS:
        for number in range(2, count + 1):
            yield Paragraph(f"No. {number}:", "Size Damage", boxes=size)
    for attack in unit.attacks:
        if attack.one_use:
            text = f"{attack.count} each"
            if size <= 1:  # No numbered lines above this one say whom it is for.
                text += " for the others"
            shots = attack.count * (count - 1)
            boxes = shots if shots <= _MOST_BOXES else 0
            yield Paragraph(lead_in(isolated(attack.name)), text, boxes)
    if count <= _MOST_MODELS:
        for part in unit.parts:
            yield Paragraph(lead_in(isolated(part.name)), "1 each for the others", count - 1)


def _plates(design: Design) -> Iterator[Paragraph]:
    plates = [weapon for weapon in design.weapons if weapon.kind == ARMOR_PLATE]
    if not plates:
        return
    areas = "; ".join(f"{isolated(plate.area or plate.title)} +{plate.size}d6" for plate in plates)
    sizes = sorted({plate.size for plate in plates})
    shoves = " or ".join(f'{2 * size}"' for size in sizes)
    yield Paragraph("Plates.", f"{areas}, there only. If it swings: Parry, or Shove {shoves}.")


def _track(unit: Unit) -> Iterator[Block]:
    """A box for each point of Size Damage or, on a huge unit, for every few points."""
    size = unit.design.inches
    columns = _columns_a_strip(unit)
    most_boxes = columns * _MOST_STRIPS - 1  # The first column is for no damage.
    points_a_box = ceil(size / most_boxes)
    if points_a_box > 1:
        yield Paragraph(f"One box for every {points_a_box} points.", _each_point(unit))
    steps = (*range(0, size, points_a_box), size)
    strips = ceil(len(steps) / columns)  # The steps are shared evenly between these.
    steps_a_strip = ceil(len(steps) / strips)
    for start in range(0, len(steps), steps_a_strip):
        strip = steps[start : start + steps_a_strip]
        survived = [step for step in strip if step < size]
        ending = "Out" if size in strip else ""
        yield Track("Size Damage", strip, tuple(_track_rows(unit, survived)), ending)


def _columns_a_strip(unit: Unit) -> int:
    largest_value = max(weapon_limit(unit.design), unit.stats.pace)
    return _COLUMNS if largest_value < 100 else _COLUMNS_OF_THREE_DIGITS


def _track_rows(unit: Unit, steps: list[int]) -> Iterator[TrackRow]:
    """What the unit has left at each step."""
    design = unit.design
    moves = unit.stats.move
    for medium, inches in moves.items():
        label = MEDIA[medium] if len(moves) > 1 else "Move"
        yield TrackRow(label, tuple(f'{slowed(inches, step)}"' for step in steps), tone="yellow")
    if design.weapons:
        yield TrackRow("Weapons", tuple(f'{weapon_limit(design, step)}"' for step in steps))
    elif not moves:
        yield TrackRow("Size left", tuple(f'{design.inches - step}"' for step in steps))


def _each_point(unit: Unit) -> str:
    design = unit.design
    losses = ['1" of Size']
    if unit.stats.move:
        losses.append('1" of Move')
    if design.weapons:
        losses.append(f'{weapon_limit(design) - weapon_limit(design, 1)}" of weapons')
    return f"Each point takes {', '.join(losses)}."

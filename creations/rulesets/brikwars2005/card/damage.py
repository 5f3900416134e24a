"""The part of a card about taking damage (7.1, 7.5), and boxes to tick."""

from collections.abc import Iterator
from functools import partial

from cards.card import Block, Paragraph, TrackRow
from cards.wording import isolated, lead_in
from creations.rules.card.damage import MOST_MODELS, boxes_for_the_others, size_track
from creations.rules.unit import MEDIA
from creations.rulesets.brikwars2005.catalogue import ARMOR_PLATE, part_armor
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.stats import slowed, weapon_limit
from creations.rulesets.brikwars2005.unit import Unit

_COLUMNS = 9
_COLUMNS_OF_THREE_DIGITS = 7


def damage_blocks(unit: Unit) -> Iterator[Block]:
    design = unit.design
    if design.inches > 1:
        rows_at = partial(_track_rows, unit)
        yield from size_track(design.inches, _columns_a_strip(unit), rows_at, _each_point(unit))
    if design.level:
        surface = part_armor("surface", design.level)
        moving = part_armor("moving", design.level)
        text = f"Surface parts have Armor {surface}, moving parts {moving}."
        yield Paragraph("Weak points.", text)
    for part in unit.parts:
        text = f"{part.kind} part, Armor {part.armor}"
        yield Paragraph(lead_in(isolated(part.name)), text, boxes=1)
    yield from _plates(design)


def other_models_blocks(unit: Unit, count: int) -> Iterator[Block]:
    yield from boxes_for_the_others(unit.design.inches, unit.attacks, count)
    if 1 < count <= MOST_MODELS:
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

"""What the card of a priced unit says."""

from collections.abc import Iterator

from cards.card import BillLine, Block, Card, Livery, Paragraph, Section, Tile, WeaponRow
from cards.wording import isolated, lead_in, sentence
from creations.rules.card_text import CardGroup, group_notes, notes_section
from creations.rules.prices import MARKS, legend, marked
from creations.rules.unit import Attack
from creations.rulesets.brikwars2005.card.crankiness import cranky_badge, cranky_paragraph
from creations.rulesets.brikwars2005.card.damage import boxes_for_the_others, damage_blocks
from creations.rulesets.brikwars2005.card.figure import picture_for
from creations.rulesets.brikwars2005.catalogue import CUSTOM, GEAR, MINDS, SPECIALTIES, TEMPLATES
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.stats import hands_of, operators_needed, worn_armor
from creations.rulesets.brikwars2005.unit import Unit
from creations.values.dice import Dice
from creations.values.phrases import counted, times

NONE = "–"
_MEDIUM_WORDS = {"ground": "ground", "water": "water", "underwater": "dive", "flight": "fly"}
_SUBTITLE_LETTERS = 32


def unit_card(unit: Unit, house: HouseRules, livery: Livery, group: CardGroup) -> Card:
    design = unit.design
    subtitle, details = _subtitle(design, group)
    return Card(
        name=design.name,
        subtitle=subtitle,
        cost=unit.marked_each,
        livery=livery,
        picture=picture_for(design),
        tiles=_tiles(unit),
        weapons=tuple(map(weapon_row, unit.attacks)),
        notes=(*details, *group_notes(group), *_handling(unit)),
        sections=(
            Section("Taking damage", tuple(damage_blocks(unit))),
            Section("Special rules", (*_abilities(unit), *_gear_rules(design, house))),
            notes_section(design.notes),
        ),
        if_room=Section("The other models", tuple(boxes_for_the_others(unit, group.count))),
        closing=Section("Cost", tuple(_bill(unit))),
        short_closing=(_short_bill(unit),),
        teasers=tuple(_teasers(design)),
        count=group.count,
        badge=cranky_badge(unit.crankiness),
        two_sided=design.two_sided,
    )


def _subtitle(design: Design, group: CardGroup) -> tuple[str, list[Paragraph]]:
    """The kind of unit and one detail. Details that find no room there become notes."""
    details = [Paragraph("Cliché:", isolated(design.cliche))] * bool(design.cliche)
    details += [Paragraph("Squad:", ", ".join(group.squads))] * bool(group.squads)
    kind = design.classification
    if details:
        first = details[0].text if design.cliche else f"Squad: {details[0].text}"
        if len(kind + first) <= _SUBTITLE_LETTERS:
            return f"{kind} · {first}", details[1:]
    if not design.template and not design.is_vermin:
        kind += f" · Structure Level {design.level}"
    return kind, details


def _tiles(unit: Unit) -> tuple[Tile, Tile, Tile, Tile]:
    stats, overrides = unit.stats, unit.design.overrides
    return (
        Tile.of("Size", f'{stats.size}"'),
        Tile.of("Armor", _stat(stats.armor, overrides.armor)),
        Tile("Move", _moves(stats.move)),
        Tile.of("Skill", _stat(stats.skill, overrides.skill)),
    )


def _stat(value: Dice | None, override: Dice | None) -> str:
    return f"{value}{MARKS['house'] * bool(override)}" if value else NONE


def _moves(move: dict[str, int]) -> tuple[tuple[str, str], ...]:
    named = list(move) != ["ground"]
    values = tuple((f'{inches}"', _MEDIUM_WORDS[medium] * named) for medium, inches in move.items())
    return values or ((NONE, ""),)


def weapon_row(attack: Attack) -> WeaponRow:
    return WeaponRow(
        name=attack.name if attack.one_use else times(attack.name, attack.count),
        use=NONE if attack.use is None else str(attack.use),
        range=attack.range or NONE,
        damage=str(attack.damage or NONE),
        notes=", ".join(note for note in attack.notes if note not in attack.name.lower().split()),
        boxes=attack.count * attack.one_use,
    )


def _handling(unit: Unit) -> Iterator[Paragraph]:
    design, facts = unit.design, []
    if mind := design.own_mind:
        facts.append(counted(1 + mind.multitasking, "Action"))
        facts += [f"{hands_of(design)} hands"] * bool(design.gear or not design.is_vermin)
    elif needed := operators_needed(design):
        facts.append(f"{counted(needed, 'Operator')} to use it all, with their Skill")
    if design.moves:
        facts.append(f"Momentum {design.inches}")
    if design.own_mind:  # 6.2: the bare price decides who can be whose RedShirt.
        facts.append(f"bare price {marked(unit.bare, unit.sources & {'estimated'})}")
    if facts:
        yield Paragraph("", " · ".join(facts))


def _abilities(unit: Unit) -> Iterator[Paragraph]:
    design = unit.design
    for key in design.stock_specialties:
        typed = (
            isolated(specialty.text) for specialty in design.specialties if specialty.kind == key
        )
        yield Paragraph(
            sentence(SPECIALTIES[key].title), " ".join((SPECIALTIES[key].card_text, *typed))
        )
    for specialty in design.specialties:
        if specialty.kind == CUSTOM:
            yield Paragraph(_title(specialty.name), isolated(specialty.text))
    if design.template and (note := TEMPLATES[design.template].note):
        yield Paragraph("Incompetent.", note)
    if unit.crankiness:
        yield cranky_paragraph(unit.crankiness)
    if design.mind and MINDS[design.mind.kind].half:
        yield Paragraph(f"{MINDS[design.mind.kind].name}.", MINDS[design.mind.kind].text)
    if design.mind and design.mind.behaviors:
        yield Paragraph("Behaviors:", isolated(design.mind.behaviors))
    if design.space_only and "flight" in design.moves:
        yield Paragraph("Spacecraft.", "Flies only in space.")


def _title(name: str) -> str:
    return sentence(isolated(name))


def _gear_rules(design: Design, house: HouseRules) -> Iterator[Paragraph]:
    slowing = {g.kind: g for g in design.gear if g.kind in GEAR and GEAR[g.kind].slows}
    if suit := slowing.pop("armor", None):
        bonus = worn_armor(design, house)
        yield Paragraph(_title(suit.title), f'+{bonus} Armor, −1" Move, both counted.')
    for item in slowing.values():
        yield Paragraph(_title(item.title), '−1" Move, counted.')
    for item in design.gear:
        in_the_table = item.use is not None or item.range or item.damage
        if item.kind == CUSTOM and (item.text or not in_the_table):
            yield Paragraph(_title(times(item.name, item.count)), isolated(item.text))


def _teasers(design: Design) -> Iterator[Paragraph]:
    names = [SPECIALTIES[key].name for key in design.stock_specialties]
    names += [isolated(own.name) for own in design.specialties if own.kind == CUSTOM]
    if names:
        yield Paragraph(lead_in(", ".join(names)), "see back.")


def _bill(unit: Unit) -> Iterator[Block]:
    yield from (BillLine(line.label, f"§{line.rule}", line.marked_cost) for line in unit.lines)
    yield BillLine("Total CP", "", unit.marked_each, is_total=True)
    if marks := _legend(unit):
        yield Paragraph("", marks)


def _short_bill(unit: Unit) -> Paragraph:
    parts = " + ".join(f"{isolated(line.name)} ({line.marked_cost})" for line in unit.lines)
    marks = f"; {_legend(unit)}" if _legend(unit) else ""
    return Paragraph(f"{unit.marked_each} CP:", parts + marks)


def _legend(unit: Unit) -> str:
    return legend(unit.sources | ({"house"} if unit.design.overridden else set()))

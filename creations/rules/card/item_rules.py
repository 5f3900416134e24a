"""The rules that come with Specialties, gear and weapons: the book's, and then the player's."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Protocol

from cards.card import Paragraph
from cards.wording import isolated, lead_in, sentence
from creations.rules.items import CUSTOM
from creations.values.phrases import times


class WordedItem(Protocol):
    """An item in a design's lists, to which a player may add a text."""

    @property
    def kind(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def text(self) -> str: ...


class Arm(WordedItem, Protocol):
    @property
    def title(self) -> str: ...


class CarriedGear(Arm, Protocol):
    @property
    def count(self) -> int: ...

    @property
    def use(self) -> int | None: ...

    @property
    def range(self) -> str | None: ...

    @property
    def damage(self) -> object: ...


class SizedWeapon(Arm, Protocol):
    @property
    def size(self) -> int: ...


def teasers_for(
    stock_names: Iterable[str], specialties: Iterable[WordedItem], arms: Iterable[Arm]
) -> Iterator[Paragraph]:
    """Names on the front the Specialties, and the items that have a rule of their own."""
    names = list(stock_names)
    names += [isolated(own.name) for own in specialties if own.kind == CUSTOM]
    names += dict.fromkeys(isolated(arm.title) for arm in arms if arm.text)
    if names:
        yield Paragraph(lead_in(", ".join(names)), "see back.")


def specialty_rules(
    stock: Mapping[str, Paragraph], specialties: Sequence[WordedItem]
) -> Iterator[Paragraph]:
    """`stock` has the name and the rule of each stock Specialty that the unit has, by its key."""
    for key, rule in stock.items():
        additions = [isolated(own.text) for own in specialties if own.kind == key]
        yield Paragraph(sentence(rule.lead), " ".join([rule.text, *additions]))
    for own in specialties:
        if own.kind == CUSTOM:
            yield Paragraph(_lead(own.name), isolated(own.text))


def gear_rules(gear: Iterable[CarriedGear], stock: Mapping[str, str]) -> Iterator[Paragraph]:
    """An item's own text follows the stock one, which is said once for each kind."""
    kinds_seen = set()
    for item in gear:
        lines = []
        if item.kind in stock and item.kind not in kinds_seen:
            lines.append(stock[item.kind])
        kinds_seen.add(item.kind)
        if item.text:
            lines.append(isolated(item.text))
        if lines or _is_named_nowhere_else(item):
            name = times(item.name, item.count) if item.kind == CUSTOM else item.title
            yield Paragraph(_lead(name), "\n".join(lines))


def _is_named_nowhere_else(item: CarriedGear) -> bool:
    is_in_the_table = item.use is not None or item.range or item.damage
    return item.kind == CUSTOM and not is_in_the_table


def weapon_rules(weapons: Sequence[SizedWeapon]) -> Iterator[Paragraph]:
    """Weapons that share a name are told apart by their Size."""
    titles = [weapon.title for weapon in weapons]
    for weapon in weapons:
        if not weapon.text:
            continue
        name = isolated(weapon.title)
        if titles.count(weapon.title) > 1:
            name += f", Size {weapon.size}"
        yield Paragraph(sentence(name), isolated(weapon.text))


def _lead(name: str) -> str:
    return sentence(isolated(name))

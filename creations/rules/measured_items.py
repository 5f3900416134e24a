"""The gear and weapons of a digital model, for the games whose designs have lists of items."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from creations.rules.choices import Choice
from creations.rules.items import MAX_COUNT
from creations.rules.modeller import MeasuredWeapon
from creations.rules.spreadsheet.item_lists import ItemList
from creations.rules.spreadsheet.vocabulary import Vocabulary
from creations.values.fields import MAX_ITEMS

Fields = dict[str, Any]


def kind_called(item: str, words: Vocabulary) -> Choice | None:
    """None if the game has no rule for such an item."""
    word = words.known_word(item)
    if word is None:
        return None
    kind = words.kind_of(word)
    return Choice(kind, words.names[kind])


def kinds_in(name: str, words: Vocabulary) -> list[str]:
    """Those that the words of a submodel's name stand for, from its last word back."""
    known = (words.known_word(word) for word in reversed(name.split()))
    return [words.kind_of(word) for word in known if word]


def gear_fields(items: Sequence[str], gear_list: ItemList) -> list[Fields]:
    """Each item is a word that the list knows, and stays as its name."""
    words = gear_list.vocabulary
    assert words is not None
    gear = []
    for item, count in Counter(items).items():
        word = words.known_word(item)
        assert word is not None
        fields = {
            "kind": words.kind_of(word),
            "name": "" if words.kind_named(item) else item,
            "count": min(count, MAX_COUNT),
            **gear_list.implied.get(word, {}),
        }
        gear.append(fields)
    return gear[:MAX_ITEMS]


def weapon_fields(measured: Sequence[MeasuredWeapon], largest: int) -> list[Fields]:
    """A Weapon Size is its length, and stops at `largest` however large the model is."""
    return [
        {
            "kind": weapon.kind,
            "name": weapon.name,
            "size": min(max(1, round(weapon.inches)), largest),
            "count": min(weapon.count, MAX_COUNT),
        }
        for weapon in measured[:MAX_ITEMS]
    ]

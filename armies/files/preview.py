"""What the Import page shows of an upload before anything is stored."""

from typing import Any

from armies.files.contents import Contents
from armies.models import SavedArmy
from armies.rules.disclosure import disclosure_of
from armies.rules.pricing import price_army
from armies.storage.armies import load

_ARMIES_SHOWN = 6


def preview_context(contents: Contents, library_id: int | None) -> dict[str, Any]:
    if contents.is_one_army:
        return _about_army(contents, library_id)
    return _about_library(contents, library_id)


def _about_army(contents: Contents, library_id: int | None) -> dict[str, Any]:
    army = contents.whole(contents.armies[0])
    namesakes = SavedArmy.objects.shelved_in(library_id).filter(name=army.name)
    priced = price_army(army)
    return {
        "priced": priced,
        "recount": contents.recount,
        "disclosure": disclosure_of(priced),
        "owned": any(load(row).army == army for row in namesakes),
    }


def _about_library(contents: Contents, library_id: int | None) -> dict[str, Any]:
    """Prices the first few armies and only names the rest, so that 500 are as quick."""
    newest_first = list(reversed(contents.armies))
    names = [army.heading["name"] for army in newest_first]
    own_names = set(SavedArmy.objects.shelved_in(library_id).values_list("name", flat=True))
    return {
        "contents": contents,
        "shown": [price_army(contents.whole(army)) for army in newest_first[:_ARMIES_SHOWN]],
        "other_names": names[_ARMIES_SHOWN:],
        "namesakes": [name for name in names if name in own_names],
        "lone_names": [design.document["name"] for design in contents.lone_designs],
    }

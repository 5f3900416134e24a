"""The print page's form."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any
from urllib.parse import parse_qsl, urlencode

from django.http import QueryDict

from armies.printing.job import PrintOptions
from armies.rules.deck import alike
from armies.rules.pricing import PricedArmy
from cards.printing.press import MAX_CARDS
from cards.sizes import SIZES, CardStyle
from creations.values.document import Document
from creations.values.fields import Flag, KeyWord, Whole, Words
from creations.values.form_data import Errors, validated


class PrintForm(Document):
    size: Annotated[str, KeyWord(SIZES)] = "poker"
    layout: Annotated[str, KeyWord(("fold", "duplex"))] = "fold"
    copies: Annotated[str, KeyWord(("design", "model"))] = "design"
    bleed: Flag = False
    ink_saver: Flag = False
    two_sided: Flag = False
    odds: Flag = False
    roster: Flag = False
    reference: Flag = False
    squad_cards: Flag = False
    blanks: Annotated[int, Whole(0, MAX_CARDS)] = 0
    printed_by: Annotated[str, Words(162)] = ""


# These belong to a player's printer and taste, not to one army, so a cookie remembers them.
_HABITS = ("size", "layout", "bleed", "ink_saver")


def initial_values(habits: str, printed_by: str) -> dict[str, Any]:
    remembered = {name: value for name, value in parse_qsl(habits) if name in _HABITS}
    form = validated(PrintForm, remembered)[0] or PrintForm()
    return form.changed(roster=True, squad_cards=True, printed_by=printed_by).model_dump()


def habits_in(data: QueryDict) -> str:
    return urlencode({name: data.get(name, "")[:10] for name in _HABITS if name in data})


def typed_values(data: QueryDict) -> dict[str, Any]:
    return {name: data[name] for name in PrintForm.model_fields if name in data}


@dataclass(frozen=True)
class Tick:
    """The tick box of one card."""

    value: str  # The keys of the entries that share the card, with commas between them.
    name: str
    indexes: tuple[int, ...]
    is_ticked: bool


def ticks(data: QueryDict, priced: PricedArmy, entry_keys: Sequence[str]) -> list[Tick]:
    """Only what the player saw and unticked is off, so a unit added in another tab gets a card."""
    unticked = set(data.get("listed", "").split()) - set(data.getlist("unit"))
    unwanted = {key for value in unticked for key in value.split(",")}
    found = []
    for entries in alike(priced):
        indexes = tuple(entry.index for entry in entries)
        keys = [entry_keys[index] for index in indexes]
        found.append(Tick(",".join(keys), entries[0].name, indexes, unwanted.isdisjoint(keys)))
    return found


def options_from(
    data: QueryDict, paper: str, usual: dict[str, Any], units: Sequence[Tick]
) -> tuple[PrintOptions | None, Errors]:
    """The one-click button sends no layout, and gets what the print page would start with."""
    is_full = "layout" in data
    form, errors = validated(PrintForm, ({} if is_full else usual) | typed_values(data))
    if form is None:
        return None, errors
    options = PrintOptions(
        paper=paper,
        duplex=form.layout == "duplex",
        bleed=form.bleed,
        style=CardStyle(SIZES[form.size], form.ink_saver, form.two_sided),
        parts=("roster",) * form.roster + ("reference",) * form.reference + ("cards",),
        left_out=frozenset(index for unit in units if not unit.is_ticked for index in unit.indexes),
        per_model=form.copies == "model",
        odds=form.odds,
        squad_cards=form.squad_cards,
        blanks=form.blanks,
        printed_by=form.printed_by,
    )
    return options, {}

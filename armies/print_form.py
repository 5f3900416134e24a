"""The print page's form."""

from typing import Annotated, Any
from urllib.parse import parse_qsl, urlencode

from django.http import QueryDict

from armies.printing import PrintOptions
from cards.printing.press import MAX_CARDS
from cards.sizes import SIZES, CardStyle
from creations.form_data import Errors, validated
from creations.rules.document import Document
from creations.rules.fields import Flag, KeyWord, Whole, Words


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


def left_out(data: QueryDict) -> frozenset[str]:
    """Only what the player saw and unticked, so a unit added in another tab gets its card."""
    return frozenset(data.get("listed", "").split()) - set(data.getlist("unit"))


def options_from(
    data: QueryDict, paper: str, usual: dict[str, Any]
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
        left_out=left_out(data),
        per_model=form.copies == "model",
        odds=form.odds,
        squad_cards=form.squad_cards,
        blanks=form.blanks,
        printed_by=form.printed_by,
    )
    return options, {}

"""The print page's form."""

from typing import Annotated, Any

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
    roster: Flag = False
    reference: Flag = False
    squad_cards: Flag = False
    blanks: Annotated[int, Whole(0, MAX_CARDS)] = 0
    printed_by: Annotated[str, Words(162)] = ""


def initial_values(printed_by: str) -> dict[str, Any]:
    return PrintForm(roster=True, squad_cards=True, printed_by=printed_by).model_dump()


def typed_values(data: QueryDict) -> dict[str, Any]:
    return {name: data[name] for name in PrintForm.model_fields if name in data}


def chosen_entries(data: QueryDict) -> frozenset[int]:
    return frozenset(int(n) for n in data.getlist("unit") if n.isdecimal() and len(n) < 9)


def options_from(data: QueryDict, paper: str) -> tuple[PrintOptions | None, Errors]:
    """The one-click button sends no layout, and gets the defaults."""
    if "layout" not in data:
        return PrintOptions(paper), {}
    form, errors = validated(PrintForm, typed_values(data))
    if form is None:
        return None, errors
    options = PrintOptions(
        paper=paper,
        duplex=form.layout == "duplex",
        bleed=form.bleed,
        style=CardStyle(SIZES[form.size], form.ink_saver, form.two_sided),
        parts=("roster",) * form.roster + ("reference",) * form.reference + ("cards",),
        entries=chosen_entries(data),
        per_model=form.copies == "model",
        squad_cards=form.squad_cards,
        blanks=form.blanks,
        printed_by=form.printed_by,
    )
    return options, {}

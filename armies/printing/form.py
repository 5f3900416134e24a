"""The print page's forms."""

from typing import Any

from django import forms

from armies.printing.job import PrintOptions
from cards.printing.press import MAX_CARDS
from cards.sizes import POKER, SIZES, CardStyle
from creations.values.document import is_blank
from creations.values.faults import RefusedError
from creations.values.fields import MAX_NAME, Reader, Whole, Words

_LONGEST_SIGNATURE = 2 * MAX_NAME + len(", ")  # A player's name and contact.


class TypedField(forms.Field):
    """Reads what a player typed as the rest of the site does, with the same messages."""

    def __init__(self, reader: Reader, if_blank: object) -> None:
        super().__init__(required=False)
        self.reader = reader
        self.if_blank = if_blank

    def to_python(self, value: Any) -> object:
        if is_blank(value):
            return self.if_blank
        try:
            return self.reader.read(value)
        except RefusedError as error:
            raise forms.ValidationError(str(error)) from None


def _one_of(*values: str) -> forms.ChoiceField:
    return forms.ChoiceField(choices=[(value, value) for value in values], required=False)


class HabitsForm(forms.Form):
    """The options that belong to a player's printer and taste, and not to one army."""

    size = _one_of(*SIZES)
    layout = _one_of("fold", "duplex")
    bleed = forms.BooleanField(required=False)
    ink_saver = forms.BooleanField(required=False)


class PrintForm(HabitsForm):
    copies = _one_of("design", "model")
    two_sided = forms.BooleanField(required=False)
    odds = forms.BooleanField(required=False)
    roster = forms.BooleanField(required=False)
    reference = forms.BooleanField(required=False)
    squad_cards = forms.BooleanField(required=False)
    blanks = TypedField(Whole(0, MAX_CARDS), if_blank=0)
    printed_by = TypedField(Words(_LONGEST_SIGNATURE), if_blank="")

    def problems(self) -> str:
        """Each wrong field by its name, in one message."""
        return " ".join(f"{field.label}: {error}" for field in self for error in field.errors)

    def options(self, paper: str, left_out: frozenset[int]) -> PrintOptions:
        """For a form that is valid."""
        chosen = self.cleaned_data
        documents = [part for part in ("roster", "reference") if chosen[part]]
        size = SIZES.get(chosen["size"], POKER)
        return PrintOptions(
            paper=paper,
            duplex=chosen["layout"] == "duplex",
            bleed=chosen["bleed"],
            style=CardStyle(size, chosen["ink_saver"], chosen["two_sided"]),
            parts=(*documents, "cards"),
            left_out=left_out,
            per_model=chosen["copies"] == "model",
            odds=chosen["odds"],
            squad_cards=chosen["squad_cards"],
            blanks=chosen["blanks"],
            printed_by=chosen["printed_by"],
        )


class PagingForm(forms.Form):
    first = forms.IntegerField(min_value=0, max_value=99_999)

    def first_page(self) -> int:
        """Counted from 0, which is also the answer to anything that is no page number."""
        return self.cleaned_data["first"] if self.is_valid() else 0

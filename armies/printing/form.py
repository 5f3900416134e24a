"""The print page's forms."""

from typing import Any

from django import forms

from armies.printing.back_offset import OffsetLength
from armies.printing.job import PrintOptions
from cards.printing.press import MAX_CARDS
from cards.printing.sheets import BackOffset
from cards.sizes import POKER, SIZES, CardStyle
from creations.values.document import is_blank
from creations.values.faults import RefusedError
from creations.values.fields import MAX_NAME, KeyWord, Reader, Whole, Words, YesOrNo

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


def _one_of(*words: str) -> TypedField:
    return TypedField(KeyWord(words), if_blank="")


def _yes_or_no() -> TypedField:
    """Not Django's BooleanField, which takes "0" and "no" for yes."""
    return TypedField(YesOrNo(), if_blank=False)


class HabitsForm(forms.Form):
    """The options that belong to a player's printer and taste, and not to one army."""

    size = _one_of(*SIZES)
    layout = _one_of("fold", "duplex")
    bleed = _yes_or_no()
    back_offset_x = TypedField(OffsetLength(), if_blank=0)
    back_offset_y = TypedField(OffsetLength(), if_blank=0)
    ink_saver = _yes_or_no()
    simple = _yes_or_no()

    def clean(self) -> None:
        """Without duplex the offset is out of sight and of no use, so a wrong one stops nothing."""
        if self.cleaned_data.get("layout") == "duplex":
            return
        for name in ("back_offset_x", "back_offset_y"):
            if self.errors.pop(name, None):
                self.cleaned_data[name] = 0


class PrintForm(HabitsForm):
    copies = _one_of("design", "model")
    two_sided = _yes_or_no()
    odds = _yes_or_no()
    bills = _yes_or_no()
    roster = _yes_or_no()
    play = _yes_or_no()
    reference = _yes_or_no()
    only_rules = _yes_or_no()  # The button of the Rules tab sends it.
    squad_cards = _yes_or_no()
    blanks = TypedField(Whole(0, MAX_CARDS), if_blank=0)
    printed_by = TypedField(Words(_LONGEST_SIGNATURE), if_blank="")

    def problems(self) -> str:
        """Each wrong field by its name, in one message."""
        return " ".join(f"{field.label}: {error}" for field in self for error in field.errors)

    def options(self, paper: str, left_out: frozenset[int]) -> PrintOptions:
        """What the player chose. The form must be valid."""
        chosen = self.cleaned_data
        size = SIZES.get(chosen["size"], POKER)
        return PrintOptions(
            paper=paper,
            duplex=chosen["layout"] == "duplex",
            bleed=chosen["bleed"],
            back_offset=BackOffset(chosen["back_offset_x"], chosen["back_offset_y"]),
            style=CardStyle(
                size=size,
                ink_saver=chosen["ink_saver"],
                two_sided=chosen["two_sided"],
                bills=chosen["bills"],
                simple=chosen["simple"],
            ),
            parts=self._parts(),
            left_out=left_out,
            per_model=chosen["copies"] == "model",
            odds=chosen["odds"],
            squad_cards=chosen["squad_cards"],
            blanks=chosen["blanks"],
            printed_by=chosen["printed_by"],
        )

    def _parts(self) -> tuple[str, ...]:
        if self.cleaned_data["only_rules"]:
            return ("reference",)
        documents = [part for part in ("roster", "play", "reference") if self.cleaned_data[part]]
        return (*documents, "cards")


class PagingForm(forms.Form):
    first = forms.IntegerField(min_value=0, max_value=99_999)

    def first_page(self) -> int:
        """The first page to show, counted from 0. Anything but a page number gives 0."""
        return self.cleaned_data["first"] if self.is_valid() else 0

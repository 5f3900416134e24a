"""Reads the flat forms behind buttons, which have no page of their own to show errors on."""

from typing import Any

from django import forms
from django.http import Http404

from creations.refusals import SaveRefusedError

_LARGEST_ROW_ID = 2**63 - 1


class RowIdField(forms.IntegerField):
    """The key of a database row."""

    def __init__(self, required: bool = True) -> None:
        super().__init__(required=required, min_value=0, max_value=_LARGEST_ROW_ID)


def row_id(sent: str) -> int:
    """The key of a row, from part of a form's value. Any other text is answered with 404."""
    try:
        key: int = RowIdField().clean(sent)
    except forms.ValidationError:
        raise Http404 from None
    return key


def cleaned_or_404(form: forms.Form) -> dict[str, Any]:
    """For values that a player picks and never types, so that a bad one names nothing we have."""
    if not form.is_valid():
        raise Http404
    return form.cleaned_data


def cleaned_or_refused(form: forms.Form) -> dict[str, Any]:
    """For values that a player types. A bad one is refused with its field's message."""
    if not form.is_valid():
        reasons = [str(message) for errors in form.errors.values() for message in errors]
        raise SaveRefusedError(" ".join(reasons))
    return form.cleaned_data

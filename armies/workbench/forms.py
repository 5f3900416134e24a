"""What the army page's buttons and small forms send."""

from django import forms
from django.http import QueryDict

from armies.pages.forms import RowIdField
from armies.rules.entry import MAX_MODELS, EntryFields
from armies.samples import samples
from armies.workbench.model_names import names_in
from creations.rulesets import RULESETS
from creations.values.document import is_blank
from creations.values.form_data import validated


class EntryField(forms.Field):
    """Reads one field of an entry as an army file does, so that both take the same spellings."""

    def __init__(self, name: str, if_blank: object) -> None:
        super().__init__(required=False)
        self.name_in_entry = name
        self.if_blank = if_blank

    def to_python(self, value: object) -> object:
        if is_blank(value):
            value = self.if_blank
        entry, errors = validated(EntryFields, {self.name_in_entry: value})
        if entry is None:
            raise forms.ValidationError(list(errors.values()))
        return getattr(entry, self.name_in_entry)


class NamesField(forms.Field):
    def __init__(self, models: int) -> None:
        super().__init__(required=False)
        self.models = models

    def to_python(self, value: object) -> tuple[str, ...]:
        typed = {"names": names_in(str(value or ""), self.models), "count": MAX_MODELS}
        entry, errors = validated(EntryFields, typed)
        if entry is None:
            first_error = next(iter(errors.values()))
            raise forms.ValidationError(f"{first_error} Put a comma between two names.")
        return entry.names


class StartForm(forms.Form):
    """A copy of a sample, or else an empty army for a game."""

    sample = forms.ChoiceField(choices=lambda: [(key, key) for key in samples()], required=False)
    ruleset = forms.ChoiceField(choices=lambda: [(key, key) for key in RULESETS], required=False)


class CountForm(forms.Form):
    count = EntryField("count", if_blank=0)  # So a blank is refused, and the limits are named.


class SplitForm(forms.Form):
    count = EntryField("count", if_blank=1)


class SquadForm(forms.Form):
    squad = EntryField("squad", if_blank="")


class CountedForm(forms.Form):
    counted = EntryField("counted", if_blank=True)


class NamesForm(forms.Form):
    def __init__(self, sent: QueryDict, models: int) -> None:
        super().__init__(sent)
        self.fields["names"] = NamesField(models)


class BenchForm(forms.Form):
    benched = EntryField("benched", if_blank=True)


class PinForm(forms.Form):
    pinned = forms.BooleanField(required=False)


class AboardForm(forms.Form):
    aboard = RowIdField(required=False)  # Blank for "Nothing".


class MoveForm(forms.Form):
    way = forms.ChoiceField(
        choices=[
            ("up", "Move up"),
            ("down", "Move down"),
            ("squad-up", "Move the Squad up"),
            ("squad-down", "Move the Squad down"),
        ],
        required=False,
    )

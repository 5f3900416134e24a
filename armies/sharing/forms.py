"""What the buttons of the Share page and the Compare page send."""

from django import forms

from armies.pages.forms import RowIdField


class MakeLinkForm(forms.Form):
    make = forms.ChoiceField(choices=[("live", "Live"), ("frozen", "Frozen")])


class RevokeForm(forms.Form):
    revoke = RowIdField()


class ReopenForm(forms.Form):
    """Undo after Revoke. A toast's button sends no fields, so this one is in the query string."""

    reopen = RowIdField()


class PastedLinkForm(forms.Form):
    link = forms.CharField(error_messages={"required": "Paste a share link first."})

"""The form that makes a recovery link."""

from django import forms


class RecoveryForm(forms.Form):
    once = forms.CharField(required=False)  # What `{% once %}` writes.
    replaces = forms.CharField(required=False)  # The library's recovery stamp when it was shown.
    sign_out = forms.BooleanField(required=False)

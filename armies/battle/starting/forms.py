"""The form that starts a battle. An address may fill it in, so nothing in it is required."""

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest

from armies.files.held_armies import HeldArmy
from creations.values.faults import RefusedError
from creations.values.fields import MAX_NAME, Words

MAX_ARMIES = 8
SIDES = tuple(str(side) for side in range(1, MAX_ARMIES + 1))  # Each can be a side of its own.
HELD = "file-"  # In `army`, it stands before the token of a file that was sent earlier.


class SlotForm(forms.Form):
    """One army of the battle: one from the list, or else a file's, or else a share link's."""

    army = forms.CharField(required=False)
    link = forms.CharField(required=False)
    side = forms.CharField(required=False)
    player = forms.CharField(required=False)

    def __init__(self, request: HttpRequest, index: int) -> None:
        super().__init__(request.POST or request.GET, auto_id="%s")
        self.index = index
        upload = request.FILES.get(f"upload{index}")
        self.upload = upload if isinstance(upload, UploadedFile) else None

    def add_prefix(self, field_name: str) -> str:
        """The fields are called army0, link0, side0, army1 and so on."""
        return f"{field_name}{self.index}"

    def clean_player(self) -> str:
        try:
            return Words(MAX_NAME).read(self.cleaned_data["player"])
        except RefusedError as error:
            raise forms.ValidationError(f"The player’s name {error}") from error

    @property
    def title(self) -> str:
        return f"Army {self.index + 1}"

    @property
    def chosen_side(self) -> str:
        """Unless the player says otherwise, each army is a side of its own."""
        typed = self["side"].value()
        return str(typed) if typed in SIDES else SIDES[self.index]


def slot_fields(index: int, held: HeldArmy) -> dict[str, str]:
    """The part of the form's address that puts a held army into a slot."""
    if held.link:
        return {f"link{index}": held.link}
    return {f"army{index}": HELD + held.token}

"""The form that starts a battle. An address may fill it in, so nothing in it is required."""

from django import forms
from django.http import QueryDict

SIDES = ("1", "2", "3", "4")
MAX_ARMIES = len(SIDES)  # So each can be a side of its own.


class SlotForm(forms.Form):
    """One army of the battle: one of the player's own, or else the one behind a share link."""

    army = forms.CharField(required=False)
    link = forms.CharField(required=False)
    side = forms.CharField(required=False)

    def __init__(self, typed: QueryDict, index: int) -> None:
        super().__init__(typed, auto_id="%s")
        self.index = index

    def add_prefix(self, field_name: str) -> str:
        """The fields are called army0, link0, side0, army1 and so on."""
        return f"{field_name}{self.index}"

    @property
    def chosen_side(self) -> str:
        """Unless the player says otherwise, each army is a side of its own."""
        typed = self["side"].value()
        return str(typed) if typed in SIDES else SIDES[self.index]

    @property
    def is_open(self) -> bool:
        """Whether it is unfolded. Most battles have two armies, so further empty slots are not."""
        return self.index < 2 or bool(self["army"].value() or self["link"].value())

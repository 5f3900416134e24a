"""Sends digital models to the site, as a browser without JavaScript does."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.player import words


def model_upload(text, name="model.mpd"):
    return SimpleUploadedFile(name, text if isinstance(text, bytes) else text.encode())


def reviewed(player, text, name="model.mpd"):
    """The page "What we found". A worker reads the model, so a test that calls this is slow."""
    return player.get(reverse("import")).press("Preview", {"upload": model_upload(text, name)})


def key_of(page, name):
    """That of the find with that name, with which its fields start."""
    field = page.soup.select_one(f'.find-head input[value="{name}"]')
    return field.find_parent("li")["id"]


def updated(page, name, /, **fields):
    """The page after some fields of one find were changed."""
    key = key_of(page, name)
    return page.press("Update", {f"{key}.{field}": value for field, value in fields.items()})


def text_about(page, name):
    return words(page.soup.find(id=key_of(page, name)))

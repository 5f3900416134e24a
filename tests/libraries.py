"""Filling libraries, and carrying them about as zips."""

import io
import random
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from armies.models import SavedArmy
from armies.storage.armies import load
from creations.models import SavedDesign
from tests.images import as_data_url, encoded


def noise(seed, side=60):
    """A picture that no JPEG makes small: about 0.6 bytes a pixel."""
    pixels = random.Random(seed).randbytes(side * side * 3)
    return encoded(Image.frombytes("RGB", (side, side), pixels), "PNG")


def photo_url(seed, side=60):
    return as_data_url(noise(seed, side))


def previewed(player, data):
    upload = SimpleUploadedFile("library.zip", data)
    return player.get(reverse("import")).press("Preview", {"upload": upload})


def imported(player, data):
    return previewed(player, data).press("Add to my library")


def exported(player):
    return player.get(reverse("export-library")).response.getvalue()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def designs_of(player):
    return SavedDesign.objects.filter(library_id=player.library_id).order_by("pk")


def twin_of(row):
    """A second row with the same design, such as earlier releases made."""
    twin = SavedDesign.objects.get(pk=row.pk)
    twin.pk = None
    twin.save()
    return twin


def armies_of(player):
    rows = SavedArmy.objects.filter(library_id=player.library_id, deleted_at=None)
    return [load(row) for row in rows.order_by("-updated_at")]


def outline(player):
    """A library without its row ids: equal for two that hold the same, in the same order."""
    designs = list(designs_of(player).order_by("-updated_at", "pk"))
    places = {row.pk: place for place, row in enumerate(designs)}
    return {
        "designs": [(row.ruleset, row.document, row.deleted_at) for row in designs],
        "armies": [stored.army.as_json() for stored in armies_of(player)],
        "uses": [
            [places[row.design_id] for row in stored.entry_rows] for stored in armies_of(player)
        ],
    }

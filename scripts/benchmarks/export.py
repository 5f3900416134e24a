"""The memory that Export all and Import take, for a library and for ten times its photos."""

import random
import tempfile
import tracemalloc
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from django.test import Client
from django.urls import reverse
from PIL import Image

from armies.models import StagedImport
from armies.rules.army import Army
from armies.rules.entry import Entry
from armies.rules.heading import Heading
from armies.storage.armies import store_army
from brikwars_site.management.database import prepare_database
from creations.access.keys import COOKIE, digest, new_key
from creations.models import Library, LibraryKey
from creations.photos import keep_photos
from creations.rulesets import RULESETS
from creations.values.photos import digest_of, stored_form
from scripts.benchmarks.results import Results

PHOTOS_IN_AN_ARMY = 10
FEW_ARMIES = 2
MEGABYTE = 1024 * 1024


def _photo(seed: int) -> bytes:
    """Noise, which makes a large JPEG: about two thirds of a megabyte."""
    width = 1200
    height = 820
    pixels = random.Random(seed).randbytes(width * height * 3)
    file = BytesIO()
    Image.frombytes("RGB", (width, height), pixels).save(file, "BMP")
    return stored_form(file.getvalue())


def _owner_of(library: Library) -> Client:
    key = new_key()
    LibraryKey.objects.create(library=library, digest=digest(key))
    client = Client(SERVER_NAME="localhost")
    client.cookies[COOKIE] = key
    return client


def _library_with(armies: int) -> Library:
    library = Library.objects.create()
    design = next(iter(RULESETS["2005"].armoury.values())).design
    for number in range(armies):
        first = number * PHOTOS_IN_AN_ARMY
        jpegs = map(_photo, range(first, first + PHOTOS_IN_AN_ARMY))
        photos = {digest_of(jpeg): jpeg for jpeg in jpegs}
        keep_photos(photos)
        entries = tuple(Entry.model_construct(design=design.changed(photo=key)) for key in photos)
        store_army(library.pk, Army.of(Heading(name=f"Army {number}"), entries=entries))
    return library


def _peak_megabytes(action: Callable[[], None]) -> float:
    """The most that Python held at once, beyond what it held before."""
    tracemalloc.start()
    try:
        action()
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    return peak / MEGABYTE


def _export(owner: Client, target: Path) -> None:
    response = owner.get(reverse("export-library"))
    assert response.status_code == 200
    with target.open("wb") as file:
        file.writelines(response)


def _as_form(source: Path, target: Path) -> None:
    """The body of an upload, on disk as Waitress keeps it. The test client would hold it."""
    head = b'--part\r\nContent-Disposition: form-data; name="upload"; filename="a.zip"\r\n\r\n'
    target.write_bytes(head + source.read_bytes() + b"\r\n--part--\r\n")


def _import(newcomer: Client, form: Path) -> None:
    with form.open("rb") as body:
        upload = {
            "REQUEST_METHOD": "POST",
            "PATH_INFO": reverse("import"),
            "CONTENT_TYPE": "multipart/form-data; boundary=part",
            "CONTENT_LENGTH": str(form.stat().st_size),
            "wsgi.input": body,
        }
        assert newcomer.request(**upload).status_code == 200
    token = StagedImport.objects.values_list("token", flat=True).get()
    assert newcomer.post(reverse("import"), {"staged": token}).status_code == 302


def _peaks(results: Results, armies: int, folder: Path) -> dict[str, float]:
    owner = _owner_of(_library_with(armies))
    newcomer = _owner_of(Library.objects.create())
    newcomer.get(reverse("import"))  # So that loading the site is not measured.
    owner.get(reverse("import"))
    archive = folder / "library.zip"
    form = folder / "form"
    peaks = {"Export all": _peak_megabytes(lambda: _export(owner, archive))}
    _as_form(archive, form)
    peaks["Import"] = _peak_megabytes(lambda: _import(newcomer, form))
    for name, peak in peaks.items():
        results.note(f"{name}, a zip of {archive.stat().st_size / MEGABYTE:.0f} MB", peak, "MB")
    return peaks


def run(results: Results) -> None:
    prepare_database()
    with tempfile.TemporaryDirectory() as folder:
        few = _peaks(results, FEW_ARMIES, Path(folder))
        many = _peaks(results, 10 * FEW_ARMIES, Path(folder))
    for name in few:
        results.at_most(f"{name}: memory for ten times the photos", many[name] / few[name], 1.5)

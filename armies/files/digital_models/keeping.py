"""Keeps what the player has taken from a model: ordinary designs, with their pictures."""

from collections.abc import Sequence

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from armies.files.digital_models import pictures
from armies.files.digital_models.draft import changing, file_named, forget_model_file
from armies.files.digital_models.reading import check_length
from armies.files.digital_models.review import Review
from armies.files.digital_models.units import FoundThing, FoundUnit
from armies.models import SavedArmy
from armies.rules.army import Army
from armies.storage.armies import append_entries, load, store_army
from creations.access.keys import own_library_id
from creations.access.limits import check_photo_room
from creations.access.once import once
from creations.photos import keep_for_a_design, keep_photos
from creations.refusals import SaveRefusedError
from creations.values.photos import digest_of
from creations.values.phrases import counted


def add_units(request: HttpRequest, review: Review) -> HttpResponse:
    """As a new army, or to the end of the one that was chosen."""
    kept = review.found.kept
    if not kept:
        raise SaveRefusedError("Nothing is ticked. Tick what you want to keep.")
    if review.draft.choices.into and review.into is None:
        raise SaveRefusedError("That army is no longer in your library. Choose where to add these.")
    _check_sizes(kept)
    by_name = _photos_of(review, kept)  # Slow, so before the transaction.
    digests = {name: digest_of(photo) for name, photo in by_name.items()}
    army = review.found.army(digests)
    check_length(army)
    photos = {digests[name]: photo for name, photo in by_name.items()}
    return _store(request, review, army, photos)


@once
@transaction.atomic
def _store(
    request: HttpRequest, review: Review, army: Army, photos: dict[str, bytes]
) -> HttpResponse:
    library_id = own_library_id(request)
    check_photo_room(library_id, {digest: len(photo) for digest, photo in photos.items()})
    row = review.into
    if row is None:
        row = store_army(library_id, army)
    else:
        SavedArmy.objects.filter(pk=row.pk).lock()
        append_entries(load(row), army)
    keep_photos(photos)
    with changing(review.ticket) as draft:
        draft.added_to = str(row.pk)
    forget_model_file(review.ticket)
    models = sum(entry.count for entry in army.entries)
    messages.success(request, f"Added {counted(models, 'model')}.")
    return redirect("army", row.pk)


def values_for_editor(request: HttpRequest, review: Review, unit: FoundUnit) -> dict[str, str]:
    """What the editor's fields become, when one find is the picture and measure of its design."""
    _check_sizes([unit])
    photo = _photos_of(review, [unit]).get(unit.picture_name)
    values = {"name": unit.design.name}
    if photo:
        values["photo"] = keep_for_a_design(request, photo)
    if isinstance(unit, FoundThing) and unit.build.size is not None:
        values |= review.found.heading.game.form.values_for_size(unit.build.size)
    forget_model_file(review.ticket)
    return values


def _check_sizes(units: Sequence[FoundUnit]) -> None:
    for unit in units:
        if isinstance(unit, FoundThing) and unit.measure.size_error:
            raise SaveRefusedError(f"The Size of {unit.design.name}: {unit.measure.size_error}")


def _photos_of(review: Review, units: Sequence[FoundUnit]) -> dict[str, bytes]:
    """By their names. Any that the page has not waited for are drawn now."""
    pictures.draw_all(review.ticket, review.draft, units)
    photos = {unit.picture_name: file_named(review.ticket, unit.picture_name) for unit in units}
    return {name: photo for name, photo in photos.items() if photo}

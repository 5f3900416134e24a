"""Finds which photos are in use, by looking for their hashes in what is stored.

The places to look come from Django's list of models, so a new model is never forgotten.
"""

import re
from collections.abc import Collection, Iterator
from typing import Any

from django.apps import apps
from django.db.models import CharField, ForeignKey, JSONField, Model, QuerySet, TextField
from django.db.models.functions import Cast, Length

from creations.models import Library, Photo

_DIGEST = re.compile("[0-9a-f]{64}")
_DIGESTS_IN_A_QUERY = 500


def unused_among(digests: Collection[str]) -> set[str]:
    """Those that no row mentions, in a document, in a text or by a foreign key."""
    unused = set(digests)
    for model in apps.get_models():
        if model is Photo:
            continue
        for field in model._meta.concrete_fields:
            is_text = isinstance(field, JSONField | TextField | CharField)
            if unused and (is_text or field.related_model is Photo):
                unused.difference_update(_digests_in(model._base_manager.all(), field.attname))
    return unused


def photos_used_by(library_id: int) -> dict[str, int]:
    """The size of each photo in the library's documents, those in its bin included."""
    digests: set[str] = set()
    for model in apps.get_models():
        documents = [field for field in model._meta.concrete_fields if isinstance(field, JSONField)]
        for lookup in lookups_of_library(model):
            rows = model._base_manager.filter(**{lookup: library_id})
            for field in documents:
                digests.update(_digests_in(rows, field.attname))
    return photo_sizes(digests)


def photo_sizes(digests: Collection[str]) -> dict[str, int]:
    """The size in bytes of each of these photos that is stored. None of them is read."""
    wanted = list(digests)
    sizes: dict[str, int] = {}
    for start in range(0, len(wanted), _DIGESTS_IN_A_QUERY):
        photos = Photo.objects.filter(digest__in=wanted[start : start + _DIGESTS_IN_A_QUERY])
        sizes.update(photos.values_list("digest", Length("jpeg")))
    return sizes


def _digests_in(rows: QuerySet[Any], column: str) -> Iterator[str]:
    texts = rows.order_by().values_list(Cast(column, TextField()), flat=True)
    for text in texts.iterator(chunk_size=200):
        yield from _DIGEST.findall(text or "")


def lookups_of_library(model: type[Model], passed: tuple[type[Model], ...] = ()) -> list[str]:
    """The ways from a row to its library: its own `library`, or else such as `army__library`.

    `passed` holds the models on the way here, so that a model which points at itself ends.
    """
    pointers = [field for field in model._meta.concrete_fields if isinstance(field, ForeignKey)]
    direct = [pointer.name for pointer in pointers if pointer.related_model is Library]
    if direct or model in passed:
        return direct
    return [
        f"{pointer.name}__{lookup}"
        for pointer in pointers
        for lookup in lookups_of_library(pointer.remote_field.model, (*passed, model))
    ]

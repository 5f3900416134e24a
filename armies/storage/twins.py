"""Makes one design of a library's equal ones, wherever that loses nothing.

Nothing that is added to a library makes twins. They come from earlier releases, from merging two
libraries, from restoring a design, and from editing one until it equals another.
"""

from collections import defaultdict

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.http import HttpRequest

from armies.models import SavedEntry, ShareLink
from creations.access import keys, library_locks
from creations.models import SavedDesign
from creations.shelving import comparable


def merge_twins(request: HttpRequest) -> None:
    """In the request's library, once no other request is at work there with a row that may go.

    Call this outside any transaction.
    """
    keys.let_go(request)
    library_id = keys.own_library_id(request)
    with library_locks.alone(library_id):
        merge_twins_in(library_id)


@transaction.atomic
def merge_twins_in(library_id: int) -> None:
    """No army changes by this. A twin with a share link or a past of its own is left as it is."""
    links = ShareLink.objects.filter(design__library=library_id)
    linked_ids = set(links.values_list("design", flat=True))
    for twins in _sets_of_twins(library_id):
        linked = [row for row in twins if row.pk in linked_ids]
        revised = [row for row in twins if row.previous]
        kept = (linked or revised or twins)[0]
        spare_ids = [
            row.pk
            for row in twins
            if row != kept and row not in linked and row.previous in (None, kept.previous)
        ]
        SavedEntry.objects.filter(design__in=spare_ids).update(design=kept)
        SavedDesign.objects.filter(pk__in=spare_ids).delete()


def _sets_of_twins(library_id: int) -> list[list[SavedDesign]]:
    """Each has its oldest row first."""
    shelved = SavedDesign.objects.shelved_in(library_id)
    namesakes = shelved.filter(sort_name=OuterRef("sort_name")).exclude(pk=OuterRef("pk"))
    rows_by_content = defaultdict(list)
    for row in shelved.filter(Exists(namesakes)).order_by("pk"):
        rows_by_content[row.ruleset, comparable(row.document)].append(row)
    return [rows for rows in rows_by_content.values() if len(rows) > 1]

"""Brings a device to the library of a recovery link, with all that it had saved."""

from contextlib import ExitStack

from django.db import transaction
from django.db.models import ForeignKey
from django.http import HttpRequest

from creations.access import keys, library_locks
from creations.models import Library


def move_in(request: HttpRequest, recovery_key: str) -> bool:
    """Makes the key's library this device's too. False if the key opens none.

    Another merge may move either library while we wait for the locks. So each round looks
    again, until it finds the device in the key's library.
    """
    keys.let_go(request)
    while (theirs := keys.library_recovered_by(recovery_key)) is not None:
        mine = keys.library_id_of(request)
        if mine == theirs:
            return True
        with ExitStack() as locks:
            # Always in the same order, so that two merges cannot wait for each other.
            involved = [theirs] if mine is None else sorted([theirs, mine])
            for library_id in involved:
                locks.enter_context(library_locks.alone(library_id))
            if keys.library_recovered_by(recovery_key) != theirs:
                continue  # Another merge came first.
            if mine is None:
                keys.join(request, theirs)
            elif keys.library_id_of(request) == mine:
                _merge(mine, into=theirs)
    return False


@transaction.atomic
def _merge(library_id: int, into: int) -> None:
    """Moves every row that points at the library, whatever its model. Keys are such rows."""
    # With its row locked, not even a writer that holds no library lock can add to it unseen.
    library = Library.objects.select_for_update().get(pk=library_id)
    for relation in Library._meta.get_fields(include_hidden=True):
        pointer = relation.remote_field
        if isinstance(pointer, ForeignKey):
            rows = pointer.model._base_manager.filter(**{pointer.attname: library_id})
            rows.update(**{pointer.attname: into})
    library.delete()

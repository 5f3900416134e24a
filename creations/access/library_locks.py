"""Keeps a merge of libraries apart from the requests that change them.

Take these locks before any transaction begins: a request that waited for one while it held
SQLite's write lock would keep the merge from ever ending.
"""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from django.db import Error, connection

# SQLite has one server, so its locks are kept in this process.
_turns = threading.Condition()
_sharers: Counter[int] = Counter()
_taken_alone: set[int] = set()


def shared(library_id: int) -> AbstractContextManager[None]:
    """For a request that changes the library. Any number may run at once."""
    if connection.vendor == "postgresql":
        return _in_postgres("pg_advisory_lock_shared", "pg_advisory_unlock_shared", library_id)
    return _shared_in_process(library_id)


def alone(library_id: int) -> AbstractContextManager[None]:
    """For a merge. It waits for the changes under way, and later ones wait for it."""
    if connection.vendor == "postgresql":
        return _in_postgres("pg_advisory_lock", "pg_advisory_unlock", library_id)
    return _alone_in_process(library_id)


@contextmanager
def _in_postgres(lock: str, unlock: str, library_id: int) -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {lock}(%s)", [library_id])
    try:
        yield
    finally:
        # A connection that was lost has given up its locks already.
        with suppress(Error), connection.cursor() as cursor:
            cursor.execute(f"SELECT {unlock}(%s)", [library_id])


@contextmanager
def _shared_in_process(library_id: int) -> Iterator[None]:
    with _turns:
        _turns.wait_for(lambda: library_id not in _taken_alone)
        _sharers[library_id] += 1
    try:
        yield
    finally:
        with _turns:
            _sharers[library_id] -= 1
            if not _sharers[library_id]:
                del _sharers[library_id]
            _turns.notify_all()


@contextmanager
def _alone_in_process(library_id: int) -> Iterator[None]:
    with _turns:
        _turns.wait_for(lambda: library_id not in _taken_alone)
        _taken_alone.add(library_id)
        _turns.wait_for(lambda: library_id not in _sharers)
    try:
        yield
    finally:
        with _turns:
            _taken_alone.remove(library_id)
            _turns.notify_all()

"""Limits for each library and each client, far above what a club night needs."""

import time
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.db import connection, transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from creations.access.clients import client_of
from creations.access.photo_use import photos_used_by
from creations.models import Tally
from creations.refusals import SaveRefusedError

PER_HOUR = {
    "new libraries": 300,
    "uploads": 1000,
    "print requests": 5000,
    "API calls": 5000,
    "hand-ins": 2000,
}
PER_LIBRARY = {"designs": 5000, "armies": 500, "battles": 500, "nights": 200, "share links": 1000}
PHOTO_MEGABYTES = 300


def _scaled(limit: int) -> int:
    return max(1, int(limit * settings.LIMIT_FACTOR))


def this_hour() -> int:
    return int(time.time() // 3600)


@transaction.atomic
def _count_one_more(name: str) -> int:
    """Gives how many there have been this hour. A tally from another hour starts again.

    It is one statement, so that requests at the same moment are all counted.
    """
    table = Tally._meta.db_table
    with connection.cursor() as cursor:
        cursor.execute(
            f"""INSERT INTO {table} (name, hour, amount) VALUES (%s, %s, 1)
            ON CONFLICT (name) DO UPDATE SET
                hour = excluded.hour,
                amount = CASE WHEN {table}.hour = excluded.hour THEN {table}.amount + 1 ELSE 1 END
            """,
            [name, this_hour()],
        )
    return Tally.objects.get(name=name).amount  # SQLite before 3.35 has no RETURNING.


def count_request(request: HttpRequest, action: str) -> None:
    """Refuses it if its client has had too many of this kind in this hour."""
    limit = _scaled(PER_HOUR[action])
    if _count_one_more(f"{action} {client_of(request)}") > limit:
        message = f"Too many {action} from your address: the limit is {limit:,} an hour. Try later."
        raise SaveRefusedError(message, status=429)


def most_in_a_library(what: str) -> int:
    return _scaled(PER_LIBRARY[what])


def check_room(rows: QuerySet[Any], what: str, adding: int = 1) -> None:
    """Refuses to add to `rows`, which are all of `what` in one library, beyond its limit."""
    limit = most_in_a_library(what)
    if rows.count() + adding > limit:
        message = f"A library holds at most {limit:,} {what}. Delete some first."
        raise SaveRefusedError(message, status=413)


def most_photo_megabytes() -> int:
    return _scaled(PHOTO_MEGABYTES)


def most_photo_bytes() -> int:
    return most_photo_megabytes() * 1024 * 1024


def check_photo_room(library_id: int | None, adding: Mapping[str, int]) -> None:
    """Refuses photos that would take a library past its allowance.

    `adding` gives each one's size by its hash. One that the library uses takes no more room.
    """
    if not adding:
        return
    used = photos_used_by(library_id) if library_id else {}
    added = sum(size for digest, size in adding.items() if digest not in used)
    if added and sum(used.values()) + added > most_photo_bytes():
        limit = f"A library holds at most {most_photo_megabytes():,} MB of photos."
        advice = "Delete some designs that have photos, then empty the bin."
        raise SaveRefusedError(f"{limit} {advice}", status=413)

"""Limits for each library and each client, far above what a club night needs."""

import time
from contextlib import suppress
from ipaddress import ip_network
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from creations.models import Tally
from creations.refusals import SaveRefusedError

PER_HOUR = {"new libraries": 300, "uploads": 1000, "print requests": 5000, "API calls": 5000}
PER_LIBRARY = {"designs": 5000, "armies": 500, "battles": 500, "share links": 1000}
PHOTO_MEGABYTES = 300


def _scaled(limit: int) -> int:
    return max(1, int(limit * settings.LIMIT_FACTOR))


def this_hour() -> int:
    return int(time.time() // 3600)


def _add(key: str, hour: int, amount: int) -> int:
    """One upsert. A tally from another hour starts again."""
    table = Tally._meta.db_table
    with connection.cursor() as cursor:
        cursor.execute(
            f"""INSERT INTO {table} (name, hour, amount) VALUES (%s, %s, %s)
            ON CONFLICT (name) DO UPDATE SET hour = excluded.hour, amount = excluded.amount
                + CASE WHEN {table}.hour = excluded.hour THEN {table}.amount ELSE 0 END
            RETURNING amount""",
            [key, hour, amount],
        )
        return int(cursor.fetchone()[0])


def _client(request: HttpRequest) -> str:
    """A hash of its address. In IPv6 a household has a whole /64."""
    address = request.META.get("REMOTE_ADDR", "").lower().removeprefix("::ffff:")
    with suppress(ValueError):
        address = str(ip_network(f"{address}/64", strict=False)) if ":" in address else address
    return salted_hmac("client", address).hexdigest()[:24]


def count_request(request: HttpRequest, action: str) -> None:
    limit = _scaled(PER_HOUR[action])
    if _add(f"{action} {_client(request)}", this_hour(), 1) > limit:
        message = f"Too many {action} from your address: the limit is {limit:,} an hour. Try later."
        raise SaveRefusedError(message, status=429)


def check_room(rows: QuerySet[Any], what: str, adding: int = 1) -> None:
    limit = _scaled(PER_LIBRARY[what])
    if rows.count() + adding > limit:
        raise SaveRefusedError(
            f"A library holds at most {limit:,} {what}. Delete some first.", status=413
        )


def photo_tally(library_id: int) -> str:
    return f"photos {library_id}"


def count_photos(library_id: int, size: int) -> None:
    """Call it in a transaction, so that a refused photo is not counted. `prune` recounts."""
    limit = _scaled(PHOTO_MEGABYTES)
    if _add(photo_tally(library_id), 0, size) > limit * 1024 * 1024:
        raise SaveRefusedError(f"A library holds at most {limit:,} MB of photos.", status=413)

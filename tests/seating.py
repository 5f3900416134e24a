"""Game nights and their seats, stored without the cost of their pages."""

from armies.models import Night, Seat
from armies.rules.snapshot import frozen
from armies.rules.terms import Terms
from creations.models import Library
from tests.player import saved


def stored_night(host_id=None, hidden_until=0, **terms):
    return Night.objects.create(
        library_id=host_id or Library.objects.create().pk,
        name="Friday <Bricks>",
        terms=Terms.model_validate(terms).as_json(),
        hidden_until=hidden_until,
    )


def seat_owner(night, page, hands_in=False, **columns):
    """Seats the owner of the army whose page this is."""
    stored = saved(page)
    return Seat.objects.create(
        night=night,
        library_id=stored.row.library_id,
        army=stored.row,
        snapshot=frozen(stored.priced) if hands_in else None,
        **columns,
    )


def seat_added(night, priced, **columns):
    """Seats a player without a device."""
    return Seat.objects.create(
        night=night, library=night.library, is_added=True, snapshot=frozen(priced), **columns
    )

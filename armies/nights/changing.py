"""The changes to a night's seats, each made while nobody else can change the night."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.http import Http404

from armies.battle.starting.forms import MAX_ARMIES
from armies.models import Night, Seat
from armies.rules.pricing import PricedArmy
from armies.rules.snapshot import frozen
from creations.refusals import SaveRefusedError
from creations.rulesets import RULESETS

TOO_LATE = "Too late: the battle has started, with the lists and the terms as they were."


@contextmanager
def locked(night: Night) -> Iterator[Night]:
    """Gives the night as it is now, and keeps it so until the block ends."""
    with transaction.atomic():
        nights = Night.objects.shelved().filter(pk=night.pk)
        nights.lock()
        now = nights.first()
        if now is None:
            raise Http404
        yield now
        _reveal_if_all_are_in(now)


@contextmanager
def before_the_battle(night: Night) -> Iterator[Night]:
    """For a change that is either in the battle or refused, however close the two come."""
    with locked(night) as now:
        if now.has_started:
            raise SaveRefusedError(TOO_LATE, status=409)
        yield now


def _reveal_if_all_are_in(night: Night) -> None:
    """For good, since nobody forgets a list when a latecomer sits down."""
    is_someone_building = night.seats.filter(snapshot__isnull=True).exists()
    if night.hidden_until and not is_someone_building and night.seats.count() >= night.hidden_until:
        reveal(night)


def reveal(night: Night) -> None:
    night.hidden_until = 0
    night.save(update_fields=["hidden_until"])


def new_seat(night: Night, library_id: int) -> Seat:
    """An unsaved one, on a side of its own."""
    taken = list(night.seats.values_list("side", flat=True))
    if len(taken) >= MAX_ARMIES:
        limit = f"This night is full: a battle has at most {MAX_ARMIES} armies."
        raise SaveRefusedError(f"{limit} The host can remove one.", status=409)
    side = min(set(range(1, MAX_ARMIES + 1)) - set(taken))
    return Seat(night=night, library_id=library_id, side=side)


def check_game(night: Night, ruleset: str) -> None:
    if ruleset != night.game.key:
        raise SaveRefusedError(
            f"That army is for {RULESETS[ruleset].title}, and this night is for "
            f"{night.game.title}. The games do not mix."
        )


def freeze_list(night: Night, seat: Seat, priced: PricedArmy) -> None:
    """Hands an army in. What it leaves at home is no part of its list."""
    check_game(night, priced.army.ruleset)
    if not priced.entries:
        raise SaveRefusedError(f"{priced.army.name} has no units to hand in. Add some first.")
    seat.snapshot = frozen(priced.without_bench())
    seat.player = seat.player or priced.army.player
    seat.save()

"""Adding a tap to a battle's log. Taps from several phones are taken one at a time."""

from dataclasses import asdict, replace

from django.db import transaction
from django.utils import timezone

from armies.battle.field.taps import END_BATTLE, NOTHING, UNDO, LogLine, Tap
from armies.battle.log.history import History
from armies.battle.log.judging import SentTap, TapRefusedError, line_for
from armies.battle.log.loading import history_of
from armies.models import Battle, new_token
from creations.access.keys import digest
from creations.refusals import SaveRefusedError

MAX_TAPS = 20_000


@transaction.atomic
def record(battle: Battle, sent: SentTap, undoes: str = "") -> str:
    """Returns why the tap does not count, or nothing. One that is sent again gets the same answer.

    `undoes` is the key of the tap that an Undo takes back, for a phone that knew no number yet.
    """
    row = Battle.objects.filter(pk=battle.pk)
    row.update(updated_at=timezone.now())  # The update is what takes the lock.
    battle.refresh_from_db(fields=["taps", "report_token"])
    if earlier := battle.log.filter(key=sent.key).order_by().values_list("refusal")[:1]:
        return earlier[0][0]
    is_the_end = sent.tap.action == END_BATTLE and battle.taps == MAX_TAPS  # It still fits in.
    if battle.taps >= MAX_TAPS and not is_the_end:
        raise SaveRefusedError(f"This battle is full: the limit is {MAX_TAPS:,} taps.", 413)
    if undoes:
        sent = replace(sent, tap=Tap(UNDO, value=_number_of(battle, undoes)))

    history = history_of(battle)
    try:
        line = line_for(history, sent)
        refusal = ""
    except TapRefusedError as error:
        # It is logged as void, or sending it again after an Undo could bring it to life.
        line = LogLine(battle.taps + 1, NOTHING, sent.key, sent.phone)
        refusal = str(error)
    battle.log.create(
        number=line.number,
        key=line.key,
        tap=line.tap.written,
        phone=line.phone,
        late_from=line.late_from,
        refusal=refusal,
    )
    battle.taps = line.number
    changed = ["taps"]
    if not refusal and (history.field.outcome or line.tap.action == END_BATTLE):
        _note_the_result(battle, history.after([line]))
        changed += ["result", "report_token"]
    battle.save(update_fields=changed)
    return refusal


def _number_of(battle: Battle, key: str) -> int:
    """0 if there is no such tap. Pages of older releases name one by what its key is made of."""
    named = battle.log.filter(key__in=[key, digest(key)]).order_by()
    return max(named.values_list("number", flat=True), default=0)


def _note_the_result(battle: Battle, history: History) -> None:
    """The report keeps its address when the end is undone, since it may have been shared."""
    outcome = history.field.outcome
    battle.result = asdict(outcome) if outcome else None
    battle.report_token = battle.report_token or new_token()

"""The battle tracker. Whoever has a battle's link can see it and tap."""

from django.db import transaction
from django.db.models import F, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from armies.battle.board import board_of
from armies.battle.naming import own_name
from armies.battle.state import Battlefield
from armies.battle.taps import END_TURN, HAND_OVER, NOTHING, UNDO, Tap, read_tap
from armies.models import Battle
from armies.pages.addresses import is_only_local, site_url
from armies.rules.deck import card_for, card_for_one
from armies.rules.pricing import PricedArmy
from armies.rules.snapshot import thawed
from creations.access.htmx import HtmxRequest
from creations.access.keys import digest
from creations.access.once import FIELD
from creations.access.routes import declare
from creations.refusals import refusal
from creations.rules.ruleset import Ruleset

MAX_TAPS = 20_000


@require_safe
def show_battle(request: HttpRequest, token: str) -> HttpResponse:
    battle = get_object_or_404(_battle_with(token))
    url = site_url(request) + request.path
    context = _board_context(battle) | {"url": url, "only_local": is_only_local(url)}
    return render(request, "armies/battle/page.html", context)


@require_safe
def poll_battle(request: HttpRequest, token: str) -> HttpResponse:
    """Sends the board if there are taps that the page has not seen. If not, it is one query."""
    taps = get_object_or_404(_battle_with(token).only("taps")).taps
    if request.GET.get("seen") == str(taps):
        return HttpResponse(status=204)
    battle = get_object_or_404(_battle_with(token))
    return render(request, "armies/battle/board.html", _board_context(battle))


@require_POST
def record_tap(request: HtmxRequest, token: str) -> HttpResponse:
    """Adds a tap to the battle's log. Taps from several phones are taken one at a time."""
    armies = _armies_of(get_object_or_404(_battle_with(token)))  # Slow, so before the lock.
    text = request.POST.get("tap", "")
    tap = read_tap(text)
    if tap is None or not _is_known(tap, armies[0].army.game) or FIELD not in request.POST:
        return refusal(request, 422, "That tap made no sense", "Reload the battle.")

    with transaction.atomic():
        _battle_with(token).update(updated_at=timezone.now())  # The update is what takes the lock.
        battle = get_object_or_404(_battle_with(token).defer("snapshots"))
        if battle.taps >= MAX_TAPS:
            return refusal(request, 413, "This battle is full", f"The limit is {MAX_TAPS:,} taps.")
        logged = _tap_to_log(battle, armies, tap, undoes=request.POST.get("undoes", ""))
        tap_id = request.POST[FIELD] + text  # As `idOf` in battle.js makes it.
        _append_once(battle, logged, key=digest(tap_id))

    if request.htmx:
        return HttpResponse(status=204)
    return redirect("battle", token)


@require_safe
def show_card(request: HtmxRequest, token: str, army: int, entry: int) -> HttpResponse:
    """An entry's frozen card, as the battle has amended it.

    It is that of the one model which the address names, or else of all, amended for the first.
    """
    battle = get_object_or_404(_battle_with(token))
    field = Battlefield(_armies_of(battle), _log_of(battle))
    models = field.models_of(army, entry)
    if not models:
        raise Http404
    named = {str(model.number): model for model in models if own_name(model)}
    chosen = named.get(request.GET.get("model", ""))
    model = chosen or models[0]
    current = field.tracker.current_entry(model)
    if chosen:
        card = card_for_one(field.armies[army], current, own_name(chosen))
    else:
        card = card_for(field.armies[army], [current])
    context = {"battle": battle, "card": field.tracker.amend_card(card, model)}
    if request.htmx:
        return render(request, "armies/battle/card.html", context)
    return render(request, "armies/battle/card_page.html", context)


for view in (show_battle, poll_battle, record_tap, show_card):
    declare(view, "battle")


def _battle_with(token: str) -> QuerySet[Battle]:
    return Battle.objects.shelved().filter(token=token)


def _armies_of(battle: Battle) -> list[PricedArmy]:
    return [thawed(snapshot) for snapshot in battle.snapshots]


def _log_of(battle: Battle) -> list[Tap]:
    return [read_tap(text) or NOTHING for text in battle.log.values_list("tap", flat=True)]


def _board_context(battle: Battle) -> dict[str, object]:
    log = _log_of(battle)
    field = Battlefield(_armies_of(battle), log)
    board = board_of(field, battle.sides, battle.advanced)
    return {"battle": battle, "board": board, "seen": len(log)}


def _is_known(tap: Tap, game: Ruleset) -> bool:
    return tap.action in (END_TURN, UNDO, HAND_OVER, *game.tracker.model_type.actions)


def _tap_to_log(battle: Battle, armies: list[PricedArmy], sent: Tap, undoes: str) -> Tap:
    """What the log keeps for a tap that was sent."""
    # An Undo that was made offline knew no number, and names its tap by key instead.
    undone = battle.log.filter(key=digest(undoes)).first()
    if undone:
        return Tap(UNDO, value=undone.number)
    if sent.action == UNDO:
        return sent
    # A tap that does nothing now is logged as void, or a later Undo could bring it to life.
    does_something = Battlefield(armies, _log_of(battle)).play_new(sent)
    return sent if does_something else NOTHING


def _append_once(battle: Battle, tap: Tap, key: str) -> None:
    """Adds a tap to the log. One that is sent again has the same key, and is not added again."""
    fields = {"tap": tap.written, "number": battle.taps + 1}
    _, is_new = battle.log.get_or_create(key=key, defaults=fields)
    if is_new:
        Battle.objects.filter(pk=battle.pk).update(taps=F("taps") + 1)

"""The board is the same for every phone, so it is drawn and compressed once after each tap."""

import gzip
import json

from django.template.loader import render_to_string

from armies.battle.board.whole import board_of
from armies.battle.log.history import History
from armies.battle.log.loading import DrawnBoard, kept_battle
from armies.battle.tracker.phones import surroundings
from armies.models import Battle


def drawn_board(battle: Battle, history: History) -> DrawnBoard:
    """Of that history, or of a later one."""
    kept = kept_battle(battle)
    with kept.drawing:
        board = kept.board
        if board is None or board.seen < len(history.log):
            board = _draw(battle, history)
            kept.board = board
    return board


def _draw(battle: Battle, history: History) -> DrawnBoard:
    seen = len(history.log)
    if seen != battle.taps:  # A tap came in between, and may have ended the battle.
        battle.refresh_from_db(fields=["result", "report_token"])
    context = {
        "battle": battle,
        "board": board_of(history.field, battle),
        "seen": seen,
        "turn_number": history.field.turns_taken,
        "surroundings": json.dumps(surroundings(history), ensure_ascii=False),
    }
    html = render_to_string("armies/battle/board.html", context)
    return DrawnBoard(seen, html, gzip.compress(html.encode(), compresslevel=6))

"""The look of an army's copy that is to fight it."""

from armies.rules.army import Army
from cards.backdrops import BACKDROPS
from cards.emblems import EMBLEMS
from cards.look import Look
from cards.pictures import INK, WHITE, opposing_color


def in_an_opposing_look(army: Army) -> Army:
    """Its colours, its emblem and its backdrop all differ."""
    second_is_light = Look(army.livery).on_second_color == INK
    return army.changed(
        color=opposing_color(army.color),
        second_color=INK if second_is_light else WHITE,
        emblem=_far_from(army.emblem, EMBLEMS),
        backdrop=_far_from(army.backdrop, BACKDROPS),
    )


def _far_from(chosen: str, choices: tuple[str, ...]) -> str:
    """Halfway round the list, since neighbours are of one theme."""
    index = choices.index(chosen) if chosen in choices else 0
    return choices[(index + len(choices) // 2) % len(choices)]

"""Faces as HTML. One template serves the screen and the PDF.

It is Jinja, which is several times as fast as Django's templates: the editor draws a card at
every key press.
"""

import re
from functools import lru_cache
from itertools import groupby

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cards.card import Card
from cards.folders import TEMPLATES
from cards.layout.emblem_back import emblem_back_for
from cards.layout.faces import Face, faces_of
from cards.layout.table import cells_of
from cards.look import Look
from cards.pictures import WHITE, text_color_on
from cards.sizes import CardStyle
from cards.wording import has_right_to_left, isolated, stretches

# ASCII, since a no-break space holds the lines of a blank card open.
_LINE_BREAK_BESIDE_A_TAG = re.compile(r"(?<=>)\n\s*|\n\s*(?=<)", re.ASCII)


def own_words(words: str) -> SafeString:
    """A player's words as HTML, running in their own direction."""
    return mixed_words(isolated(words))


def mixed_words(text: str) -> SafeString:
    """Our words with a player's among them. WeasyPrint needs each direction spelled out."""
    if not has_right_to_left(text):
        return escape(text)
    html = []
    for stretch in stretches(text):
        if stretch.direction:
            html.append(format_html('<bdi dir="{}">{}</bdi>', stretch.direction, stretch.text))
        else:
            html.append(escape(stretch.text))
    return SafeString("".join(html))


_JINJA = Environment(
    loader=FileSystemLoader(TEMPLATES / "cards" / "face"),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
)
_JINJA.filters["own_words"] = own_words
_JINJA.filters["mixed_words"] = mixed_words


@lru_cache(maxsize=512)
def faces_html(card: Card, style: CardStyle, slack: float = 1) -> tuple[SafeString, ...]:
    """The HTML of each face. It is cached, since it depends on its frozen arguments alone."""
    return tuple(_face_html(face, style, slack) for face in faces_of(card, style, slack))


def _face_html(face: Face, style: CardStyle, slack: float) -> SafeString:
    card = face.card
    background = WHITE if style.ink_saver else card.livery.color
    look = Look(card.livery, style.ink_saver)
    on_army = text_color_on(background)
    context = {
        "face": face,
        "frame": face.frame,
        "card": card,
        "size": style.size,
        "classes": " ".join(_classes(face, style)),
        "look": look,
        "background": background,
        "on_army": on_army,
        "on_foot": look.on_second_color if look.skirt_url else on_army,
        "picture_url": card.picture.url(background) if card.picture else "",
        "figure_titles": cells_of(card.table.figure_titles),
        "sides": groupby(face.tiles, key=lambda tile: tile.brick.side),
        "runs": groupby(face.pieces, key=lambda piece: piece.kind),
        "space": SafeString("&#32;"),
    }
    template = "face.html"
    if face.is_emblem_back:
        template = "emblem_back.html"
        context["back"] = emblem_back_for(card.livery.army_name, style.size, slack)
    return _without_indentation(_JINJA.get_template(template).render(context))


def _without_indentation(html: str) -> SafeString:
    """Drops each line break beside a tag. A template writes `{{ space }}` to get a space.

    WeasyPrint may break a full line early for a space at its edge, and dice must touch.
    """
    return SafeString(_LINE_BREAK_BESIDE_A_TAG.sub("", html))


def _classes(face: Face, style: CardStyle) -> list[str]:
    classes = ["card", style.size.key, "front" if face.is_front else "back"]
    if style.ink_saver:
        classes.append("ink-saver")
    if face.is_emblem_back:
        classes.append("emblem-back")
    if not face.card.tiles:
        classes.append("plain")
    if not face.card.picture:
        classes.append("blank")
    return classes

"""Faces as HTML. One template serves the screen and the PDF."""

from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString

from cards.card import Card
from cards.layout.faces import Face, faces_of
from cards.pictures import INK, WHITE, text_color_on
from cards.sizes import CardStyle
from cards.wording import has_right_to_left, isolated, stretches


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


@lru_cache(maxsize=512)
def faces_html(card: Card, style: CardStyle, slack: float = 1) -> tuple[SafeString, ...]:
    return tuple(_face_html(face, style) for face in faces_of(card, style, slack))


def _face_html(face: Face, style: CardStyle) -> SafeString:
    card, color = face.card, face.card.livery.color
    context = {
        "face": face,
        "card": card,
        "style": style,
        "on_army": INK if style.ink_saver else text_color_on(color),
        "picture_url": card.picture and card.picture.url(WHITE if style.ink_saver else color),
    }
    return SafeString(render_to_string("cards/face.html", context))

"""Faces as HTML. One template serves the screen and the PDF."""

from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from cards.card import Card
from cards.layout.faces import Face, faces_of
from cards.pictures import INK, WHITE, text_color_on
from cards.sizes import CardStyle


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

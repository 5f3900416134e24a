"""How prices, cards and icons appear on pages."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cards.card import Card
from cards.markup import faces_html
from cards.pictures import figure_url, text_color_on
from cards.sizes import CardStyle
from creations.card_text.figure import picture_for
from creations.rules.design import Design
from creations.rules.points import as_number, show_points
from creations.rules.unit import legend

register = template.Library()
register.filter("cp", show_points)
register.filter("number", as_number)
register.filter("legend", legend)


@register.filter
def faces(card: Card) -> tuple[SafeString, ...]:
    return faces_html(card, CardStyle())


@register.filter
def figure(design: Design, color: str) -> str:
    return figure_url(picture_for(design).figure, color)


@register.filter
def livery(color: str) -> str:
    """For a style attribute."""
    return f"--army:{color};--on-army:{text_color_on(color)}"


@register.simple_tag
def icon(name: str) -> str:
    use = '<svg class="icon" aria-hidden="true"><use href="/static/site/icons.svg#{}"/></svg>'
    return format_html(use, name)

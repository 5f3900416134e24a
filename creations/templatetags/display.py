"""How prices, cards and icons appear on pages."""

from collections.abc import Mapping
from datetime import datetime
from functools import cache, lru_cache

import segno
from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cards.card import Card, Livery, Paragraph
from cards.look import Look
from cards.markup import faces_html, mixed_words, own_words
from cards.pictures import photo_url, text_color_on
from cards.sizes import CardStyle
from cards.squad_marks import SquadMark
from cards.wording import isolated, lead_in, sentence
from creations.rules.base_design import BaseDesign
from creations.rules.odds import percent
from creations.rules.prices import legend
from creations.rulesets import picture_of
from creations.values.points import as_number, show_points, show_signed

register = template.Library()
register.filter("points", show_points)
register.filter("signed", show_signed)
register.filter("number", as_number)
register.filter("legend", legend)
register.filter("percent", percent)
register.filter("isolated", isolated)
register.filter("lead_in", lead_in)
register.filter("sentence", sentence)
register.filter("photo_url", photo_url)
register.filter("own_words", own_words)
register.filter("mixed_words", mixed_words)


@register.filter
def paragraphs(text: str, lead: str) -> list[Paragraph]:
    return Paragraph(lead, isolated(text)).lines()


@register.filter
def faces(card: Card) -> tuple[SafeString, ...]:
    return faces_html(card, CardStyle())


@register.simple_tag
def thumbnail(design: BaseDesign, color: str, cast: Mapping[BaseDesign, str] | None = None) -> str:
    """`cast` has the figures that an army has given its designs."""
    picture = picture_of(design).with_figure(cast.get(design) if cast else None)
    classes = "thumbnail with-photo" if picture.fills_the_window else "thumbnail"
    style = picture.crop_style if picture.fills_the_window else ""
    html = '<span class="{}"><img src="{}" alt="" style="{}" loading="lazy"></span>'
    return format_html(html, classes, picture.url(color), style)


@register.simple_tag
@lru_cache(maxsize=128)
def qr_code(url: str) -> SafeString:
    code = segno.make(url, error="m", micro=False)
    return SafeString(
        code.svg_inline(border=2, light="#fff", omitsize=True, svgclass="qr", title="QR code")
    )


@register.filter
def livery(color: str) -> str:
    """For a style attribute."""
    return f"--army:{color};--on-army:{text_color_on(color)}"


@register.simple_tag
def look_of(livery: Livery, ink_saver: bool = False) -> Look:
    return Look(livery, ink_saver)


@register.simple_tag
def squad_mark(marks: dict[str, SquadMark], squad: str, ink_saver: bool = False) -> str:
    mark = marks[squad]
    html = '<span class="squad-mark squad-{}" style="background-image:url({})">{}</span>'
    return format_html(html, mark.shape, mark.url(ink_saver), mark.letter)


@register.simple_tag
def moment(when: datetime) -> str:
    """A script rewrites it in the reader's own time zone."""
    return format_html(
        '<time datetime="{}">{}</time>', when.isoformat(), f"{when:%d %b %Y, %H:%M} UTC"
    )


@register.simple_tag
@cache
def icon(name: str) -> str:
    icons = static("brikwars_site/icons.svg")
    html = '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(html, icons, name)

"""The words and the picture that a chat app shows beside a share link."""

from django.template.defaultfilters import pluralize
from django.utils import timezone

from armies.models import ShareLink
from armies.rules.deck import deck_of
from armies.rules.pricing import PricedArmy
from armies.storage.links import shown_by
from cards.printing.errors import PrintError
from cards.printing.press import poster
from creations.photos import stored_photos

_CARDS_SHOWN = 3


def chat_description(link: ShareLink, priced: PricedArmy) -> str:
    size = f"{priced.marked_total} {priced.currency}" if priced.currency else priced.army.game.title
    facts = [size, f"{priced.models} model{pluralize(priced.models)}"]
    if link.snapshot:
        facts.append("frozen")
    return f"{', '.join(facts)}. See its stat cards."


def draw_preview(link: ShareLink) -> None:
    """Draws a link's picture and saves it, so that a chat app's visit never starts a worker."""
    cards = deck_of(shown_by(link))[:_CARDS_SHOWN]
    if not cards:
        return
    try:
        link.preview = poster(cards, stored_photos)
    except PrintError:
        return  # A link works without a preview.
    link.previewed_at = timezone.now()
    link.save(update_fields=["preview", "previewed_at"])

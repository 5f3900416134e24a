"""The picture that a chat app shows beside a share link."""

from django.utils import timezone

from armies.models import ShareLink
from armies.rules.deck import deck_of
from armies.storage.links import shown_by
from cards.printing.errors import PrintError
from cards.printing.press import poster
from creations.photos import stored_photos

_CARDS_SHOWN = 3


def draw_preview(link: ShareLink) -> None:
    """Draws and saves it when the owner asks, because chat apps fetch it unasked and often."""
    cards = deck_of(shown_by(link))[:_CARDS_SHOWN]
    if not cards:
        return
    try:
        link.preview = poster(cards, stored_photos)
    except PrintError:
        return  # A link works without a preview.
    link.previewed_at = timezone.now()
    link.save(update_fields=["preview", "previewed_at"])

"""The words and the picture that a chat app shows beside a share link."""

from django.template.defaultfilters import pluralize
from django.utils import timezone

from armies.models import ShareLink
from armies.rules.poster import poster_of
from armies.rules.pricing import PricedArmy
from armies.storage.links import shown_by
from cards.printing.errors import PrintError
from cards.printing.press import poster_picture
from creations.photos import stored_photos


def chat_description(link: ShareLink, priced: PricedArmy) -> str:
    facts = [priced.army.game.title]
    if priced.currency:
        facts.append(f"{priced.marked_total} {priced.currency}")
    facts.append(f"{priced.models} model{pluralize(priced.models)}")
    if link.snapshot:
        facts.append("frozen")
    return f"{', '.join(facts)}. See its stat cards."


def has_a_bench(link: ShareLink) -> bool:
    """Whether the army that a live link follows has left anything at home."""
    if link.army is None or link.snapshot:
        return False
    return link.army.entries.listed().filter(benched=True).exists()


def has_preview(link: ShareLink, with_a_bench: bool) -> bool:
    """A picture from before the last change may show a unit that has since been left at home.

    Only a worker can draw a new one, so the link goes without until its owner asks for that.
    """
    if link.previewed_at is None:
        return False
    return not with_a_bench or link.previewed_at >= link.subject.updated_at


def draw_preview(link: ShareLink) -> None:
    """Draws a link's picture and saves it, so that a chat app's visit never starts a worker."""
    try:
        link.preview = poster_picture(poster_of(shown_by(link)), stored_photos, for_a_preview=True)
    except PrintError:
        return  # A link works without a preview.
    link.previewed_at = timezone.now()
    link.save(update_fields=["preview", "previewed_at"])

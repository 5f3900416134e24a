"""Finds and makes share links, and loads the army that one shows."""

import re

from armies.models import SavedArmy, ShareLink, Subject
from armies.rules.pricing import PricedArmy, price_lone_design
from armies.rules.snapshot import Snapshot, thawed
from armies.storage.armies import StoredArmy, load
from creations.refusals import SaveRefusedError

_TOKEN_IN_A_LINK = re.compile(r"/s/(?P<token>[A-Za-z0-9_-]+)")


def new_link(subject: Subject, snapshot: Snapshot | None) -> ShareLink:
    if isinstance(subject, SavedArmy):
        return ShareLink.objects.create(army=subject, snapshot=snapshot)
    return ShareLink.objects.create(design=subject, snapshot=snapshot)


def live_link(subject: Subject) -> ShareLink:
    """Its open live link, which is made if it has none."""
    return ShareLink.objects.to(subject).open().live().first() or new_link(subject, None)


def open_link(token: str) -> ShareLink | None:
    """The link with this token, unless it is revoked or its subject is in the bin."""
    try:
        link = ShareLink.objects.open().select_related("army").defer("preview").get(token=token)
    except ShareLink.DoesNotExist:
        return None
    return None if link.subject.deleted_at else link


def load_fielded(row: SavedArmy) -> StoredArmy:
    """An army as if its bench did not exist.

    Even the ids that are made up for carriers must not tell of it, as "cart-2" would.
    """
    stored = load(row)
    if not any(entry.benched for entry in stored.entry_rows):
        return stored
    pairs = list(zip(stored.entry_rows, stored.army.at_home, strict=True))
    fielded = [entry for entry, at_home in pairs if not at_home]
    return StoredArmy(row, fielded, hidden_rows=[entry for entry, at_home in pairs if at_home])


def priced_now(subject: Subject) -> PricedArmy:
    """As a link would show it."""
    if isinstance(subject, SavedArmy):
        return load_fielded(subject).priced
    return price_lone_design(subject.design, subject.ruleset)


def shown_by(link: ShareLink) -> PricedArmy:
    if link.snapshot:
        return thawed(link.snapshot)
    return priced_now(link.subject)


def army_behind(pasted: str) -> PricedArmy:
    """Looks a pasted link up in our own database. Nothing is fetched, whatever host it names."""
    found = _TOKEN_IN_A_LINK.search(pasted)
    if found is None:
        raise SaveRefusedError("That is no share link. One has /s/ in it.")
    link = open_link(found["token"])
    if link is None:
        advice = "It is revoked, or from another site: ask for the army file."
        raise SaveRefusedError(f"That link opens nothing here. {advice}")
    return shown_by(link)

"""What each kept page is about, and whether a device may still read that.

The first value in a page's address names its subject, so an army's cards go when the army does.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.urls import Resolver404, ResolverMatch, resolve

from armies.models import Battle, Night, SavedArmy, ShareLink
from creations.access.routes import offline_role

_LARGEST_ID = 2**63 - 1


@dataclass(frozen=True)
class Subject:
    title: str  # For the list of a phone's copies.
    # Of some ids or tokens, those that a library's devices may read. None if anyone always may.
    readable: Callable[[list[object], int | None], Iterable[object]] | None


def _values(rows: QuerySet[Any], field: str, wanted: list[object]) -> Iterable[object]:
    return rows.filter(**{f"{field}__in": wanted}).values_list(field, flat=True)


def _own_armies(ids: list[object], library_id: int | None) -> Iterable[object]:
    return _values(SavedArmy.objects.shelved_in(library_id), "pk", ids)


def _open_links(tokens: list[object], library_id: int | None) -> Iterable[object]:
    links = ShareLink.objects.open().filter(army__deleted_at=None, design__deleted_at=None)
    return _values(links, "token", tokens)


def _battles(tokens: list[object], library_id: int | None) -> Iterable[object]:
    return _values(Battle.objects.shelved(), "token", tokens)


def _reports(tokens: list[object], library_id: int | None) -> Iterable[object]:
    return _values(Battle.objects.shelved(), "report_token", tokens)


def _invitations(tokens: list[object], library_id: int | None) -> Iterable[object]:
    return _values(Night.objects.shelved().filter(is_revoked=False), "token", tokens)


def _own_nights(ids: list[object], library_id: int | None) -> Iterable[object]:
    if library_id is None:
        return []
    nights = Night.objects.shelved_in(library_id) | Night.objects.joined_by(library_id)
    return _values(nights, "pk", ids)


# By the first folder of a page's address.
_SUBJECTS = {
    "armies": Subject("Your army", _own_armies),
    "s": Subject("Shared with you", _open_links),
    "b": Subject("Battle", _battles),
    "r": Subject("Battle report", _reports),
    "n": Subject("Invitation", _invitations),
    "nights": Subject("Game night", _own_nights),
    "help": Subject("Help", None),
}


def subject_at(address: str) -> Subject:
    """That of a kept page."""
    return _SUBJECTS[address.split("/")[1]]


def readable_among(addresses: Iterable[str], library_id: int | None) -> set[str]:
    """The kept pages that a library's devices may still read, by one query for each subject."""
    keys_by_subject: dict[Subject, dict[str, object]] = defaultdict(dict)
    for address in addresses:
        if match := _kept_page_at(address):
            keys_by_subject[subject_at(address)][address] = next(iter(match.kwargs.values()), None)

    readable: set[str] = set()
    for subject, keys in keys_by_subject.items():
        if subject.readable is None:
            readable.update(keys)
            continue
        found = set(subject.readable(list(keys.values()), library_id))
        readable.update(address for address, key in keys.items() if key in found)
    return readable


def _kept_page_at(address: str) -> ResolverMatch | None:
    try:
        match = resolve(address)
    except Resolver404:
        return None
    ids = [value for value in match.kwargs.values() if isinstance(value, int)]
    if offline_role(match.func) != "page" or any(number > _LARGEST_ID for number in ids):
        return None
    return match

"""Puts a hash of each static file into its address, so that no page gets another release's script.

Nothing is built or collected. Files are hashed when first asked for, once for each start.
"""

import hashlib
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage

from cards import folders

_HASH_LENGTH = 10


class HashedAddresses(StaticFilesStorage):
    """Makes `{% static %}` give "/static/brikwars_site/site.js?v=0123456789"."""

    def url(self, name: str | None) -> str:
        assert name
        return f"{self.base_url}{name}?v={_version_of(name)}"


@cache
def release() -> str:
    """A text that changes whenever one of our static files does."""
    files = sorted(path for path in folders.STATIC.rglob("*") if path.is_file())
    return _hash_of(b"".join(path.read_bytes() for path in files))


@cache
def _version_of(name: str) -> str:
    path = finders.find(name)
    if path is None:
        raise ValueError(f"There is no static file {name}.")  # WhiteNoise expects this kind.
    return _hash_of(Path(path).read_bytes())


def _hash_of(content: bytes) -> str:
    """The service worker checks a file against this, in `isAsAddressed`."""
    return hashlib.sha256(content).hexdigest()[:_HASH_LENGTH]

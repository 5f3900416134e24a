"""Rendered files on disk, by a hash of what they say. The folder can be deleted at any time."""

import contextlib
import hashlib
import json
import os
import secrets
from dataclasses import asdict, dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path

from cards.folders import PACKAGE, STATIC, TEMPLATES
from cards.printing.typeset import Typeset

LIMIT_BYTES = 256 * 1024 * 1024


@dataclass(frozen=True)
class Rendered:
    path: Path
    pages: int
    missing_characters: str


@dataclass(frozen=True)
class _Facts:
    """Kept beside each PDF."""

    pages: int
    missing_characters: str
    checksum: str
    run: str  # The run of the program that drew it.


@dataclass(frozen=True)
class _StoredFile:
    key: str
    size: int
    last_used: float


def _checksum(pdf: bytes) -> str:
    return hashlib.sha256(pdf).hexdigest()


@cache
def _fingerprint() -> bytes:
    """Everything besides its content that decides how a page looks."""
    files = [*STATIC.rglob("*.*"), *TEMPLATES.rglob("*.html"), *PACKAGE.rglob("*.py")]
    digest = hashlib.sha256(version("weasyprint").encode())
    for path in sorted(files):
        digest.update(path.read_bytes())
    return digest.digest()


class RenderCache:
    def __init__(self, folder: Path, limit: int = LIMIT_BYTES, suffix: str = ".pdf") -> None:
        self.folder = folder
        self.limit = limit
        self._suffix = suffix
        self._run = secrets.token_hex(8)
        self._bytes_since_trim = limit  # Unknown at first, so the first trim must look.

    def key(self, *content: object) -> str:
        return hashlib.sha256(_fingerprint() + repr(content).encode()).hexdigest()[:40]

    def get(self, key: str) -> Rendered | None:
        """None if it is missing, damaged or out of date."""
        pdf, facts_file = self._paths(key)
        try:
            facts = _Facts(**json.loads(facts_file.read_bytes()))
            checksum = _checksum(pdf.read_bytes())
            os.utime(pdf)  # Marks it as just used.
        except (OSError, ValueError, TypeError):
            return None
        if checksum != facts.checksum:
            return None
        if facts.missing_characters and facts.run != self._run:
            return None  # A font for them may have been installed since.
        return Rendered(pdf, facts.pages, facts.missing_characters)

    def put(self, key: str, result: Typeset) -> Rendered:
        return self.put_file(key, result.pdf, result.pages, result.missing_characters)

    def put_file(self, key: str, content: bytes, pages: int, missing_characters: str) -> Rendered:
        path, facts_file = self._paths(key)
        facts = _Facts(pages, missing_characters, _checksum(content), self._run)
        self._write(path, content)
        self._write(facts_file, json.dumps(asdict(facts)).encode())
        self._bytes_since_trim += len(content)
        return Rendered(path, pages, missing_characters)

    def trim(self) -> None:
        """Drops what was used longest ago, leaving a tenth of the limit free to fill."""
        headroom = self.limit // 10
        if self._bytes_since_trim < headroom:
            return
        self._bytes_since_trim = 0
        total = 0
        for file in sorted(self._files(), key=lambda file: file.last_used, reverse=True):
            total += file.size
            if total > self.limit - headroom:
                for path in self._paths(file.key):
                    path.unlink(missing_ok=True)

    def _files(self) -> list[_StoredFile]:
        found = []
        for pdf in self.folder.glob(f"*{self._suffix}"):
            with contextlib.suppress(OSError):
                stat = pdf.stat()
                found.append(_StoredFile(pdf.stem, stat.st_size, stat.st_mtime))
        return found

    def _paths(self, key: str) -> tuple[Path, Path]:
        return self.folder / f"{key}{self._suffix}", self.folder / f"{key}.json"

    def _write(self, path: Path, data: bytes) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        # Named like the rest, so that a write cut short is trimmed away in time.
        partial = self.folder / f"partial-{secrets.token_hex(8)}{self._suffix}"
        try:
            partial.write_bytes(data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)

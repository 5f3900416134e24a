"""Rendered PDFs on disk, by a hash of what they say. The folder can be deleted at any time."""

import contextlib
import hashlib
import json
import os
import tempfile
from dataclasses import dataclass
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


@cache
def _fingerprint() -> bytes:
    """Everything besides its content that decides how a page looks."""
    files = [*STATIC.rglob("*.*"), *TEMPLATES.rglob("*.html"), *PACKAGE.rglob("*.py")]
    digest = hashlib.sha256(version("weasyprint").encode())
    for path in sorted(files):
        digest.update(path.read_bytes())
    return digest.digest()


class RenderCache:
    def __init__(self, folder: Path, limit: int = LIMIT_BYTES) -> None:
        self.folder, self.limit = folder, limit
        self._added = limit  # Unknown at first, so the first trim looks.

    def key(self, *content: object) -> str:
        return hashlib.sha256(_fingerprint() + repr(content).encode()).hexdigest()[:40]

    def get(self, key: str) -> Rendered | None:
        pdf, facts = self._paths(key)
        try:
            pages, missing, size = json.loads(facts.read_bytes())
            os.utime(pdf)
            return Rendered(pdf, pages, missing) if pdf.stat().st_size == size else None
        except (OSError, ValueError):
            return None

    def put(self, key: str, result: Typeset) -> Rendered:
        pdf, facts = self._paths(key)
        self._write(pdf, result.pdf)
        described = [result.pages, result.missing_characters, len(result.pdf)]
        self._write(facts, json.dumps(described).encode())
        self._added += len(result.pdf)
        return Rendered(pdf, result.pages, result.missing_characters)

    def trim(self) -> None:
        """Drop what was used longest ago, leaving a tenth of the limit free to fill."""
        headroom = self.limit // 10
        if self._added < headroom:
            return
        self._added, kept = 0, 0
        for _, size, pdf in sorted(self._files(), reverse=True):
            kept += size
            if kept > self.limit - headroom:
                for path in self._paths(pdf.stem):
                    path.unlink(missing_ok=True)

    def _files(self) -> list[tuple[float, int, Path]]:
        found = []
        for pdf in self.folder.glob("*.pdf"):
            with contextlib.suppress(OSError):
                stat = pdf.stat()
                found.append((stat.st_mtime, stat.st_size, pdf))
        return found

    def _paths(self, key: str) -> tuple[Path, Path]:
        return self.folder / f"{key}.pdf", self.folder / f"{key}.json"

    def _write(self, path: Path, data: bytes) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        # Named like the rest, so that a write cut short is trimmed away in time.
        with tempfile.NamedTemporaryFile(dir=self.folder, suffix=".pdf", delete=False) as partial:
            partial.write(data)
        Path(partial.name).replace(path)

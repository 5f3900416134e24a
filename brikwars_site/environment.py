"""Settings that come from environment variables, and the secret in the data folder."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    named = os.environ.get("BRIKWARS_DATA")
    folder = Path(named).expanduser().resolve() if named else user_data_path("brikwars", False)
    with suppress(OSError):  # Commands that store nothing must work without it.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def public_url() -> str:
    return os.environ.get("BRIKWARS_PUBLIC_URL", "").strip().rstrip("/")


def stored_secret(folder: Path) -> str:
    path = folder / "secret"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as fresh:
            fresh.write(secrets.token_urlsafe(50))
        Path(fresh.name).replace(path)
    return path.read_text().strip()

"""Settings that come from environment variables (docs/hosting.md). A wrong one stops the start."""

import os
import re
import secrets
import sys
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path
from typing import Any, NoReturn

import dj_database_url
from platformdirs import user_data_path

_SECRET_LENGTH = 50


def _value(name: str) -> str:
    return os.environ.get(name, "").strip()


def _wrong(name: str, advice: str) -> NoReturn:
    sys.exit(f"{name} {advice}")


def data_folder() -> Path:
    named = _value("BRIKWARS_DATA")
    usual = user_data_path("brikwars", appauthor=False)
    folder = Path(named).expanduser().resolve() if named else usual
    with suppress(OSError):  # Commands that store nothing must work without it.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def public_url() -> str:
    url = _value("BRIKWARS_PUBLIC_URL").rstrip("/").lower()
    if url and not re.fullmatch(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?", url):
        _wrong(
            "BRIKWARS_PUBLIC_URL",
            "should be an address without a path, like https://armies.example.org",
        )
    return url


def other_hosts() -> list[str]:
    hosts = _value("BRIKWARS_HOSTS").replace(",", " ").split()
    if any("/" in host or re.search(r":\d+$", host) for host in hosts):
        _wrong("BRIKWARS_HOSTS", "should be hosts without ports, like armies.example.org,10.0.0.5")
    return hosts


def proxy() -> str:
    address = _value("BRIKWARS_PROXY")
    if address in ("", "*"):
        return address
    try:
        return str(ip_address(address))
    except ValueError:
        _wrong("BRIKWARS_PROXY", "should be the proxy's IP address, like 127.0.0.1, or * for any.")


def limit_factor() -> float:
    typed = _value("BRIKWARS_LIMIT_FACTOR") or "1"
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", typed) or float(typed) == 0:
        _wrong("BRIKWARS_LIMIT_FACTOR", "should be a number above 0, like 2 or 0.5.")
    return float(typed)


def _sqlite_at(path: Path) -> dict[str, Any]:
    options = {
        "transaction_mode": "IMMEDIATE",  # Writers queue at the start, and never fail halfway.
        "timeout": 30,  # Seconds in that queue.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": options,
    }


def database(folder: Path) -> dict[str, Any]:
    url = _value("DATABASE_URL")
    if not url:
        return _sqlite_at(folder / "brikwars.sqlite3")
    advice = "should be like postgres://user:password@host/name. Leave it unset for SQLite."
    if not url.startswith(("postgres://", "postgresql://")):
        _wrong("DATABASE_URL", advice)
    if not find_spec("psycopg"):
        _wrong("DATABASE_URL", "needs psycopg: install this program with its postgres extra.")
    if not _value("BRIKWARS_SECRET"):
        _wrong("BRIKWARS_SECRET", "must be set when DATABASE_URL is, so that all servers share it.")
    try:
        return dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
    except ValueError:
        _wrong("DATABASE_URL", advice)


def configured_secret() -> str:
    secret = _value("BRIKWARS_SECRET")
    if secret and (len(secret) < _SECRET_LENGTH or len(set(secret)) < 5):
        _wrong("BRIKWARS_SECRET", "needs 50 random characters or more. Try: openssl rand -hex 32")
    return secret


def stored_secret(folder: Path) -> str:
    """Makes one on first use, under another name first, so that nobody reads half of it."""
    path = folder / "secret"
    if not path.exists() or not path.read_text().strip():
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as fresh:
            fresh.write(secrets.token_urlsafe(_SECRET_LENGTH))
        Path(fresh.name).replace(path)
    return path.read_text().strip()

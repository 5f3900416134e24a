"""The `brikwars` program in processes of its own, outside the checkout.

Each function takes the folder to run in, whose `data` is the program's data folder.
Keyword arguments in capitals are environment variables.
"""

import contextlib
import os
import re
import secrets
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import psycopg

# CI points this at an installed wheel.
PROGRAM = os.environ.get("BRIKWARS_PROGRAM") or str(Path(sys.executable).with_name("brikwars"))
_NOT_INHERITED = ("DJANGO_SETTINGS_MODULE", "PYTHONPATH", "DATABASE_URL", "BRIKWARS_SECRET")


class Server(subprocess.Popen[str]):
    url: str


def sqlite_file(folder: Path) -> Path:
    return folder / "data" / "brikwars.sqlite3"


def _environment(folder: Path, variables: dict[str, str]) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if name not in _NOT_INHERITED}
    return inherited | {"BRIKWARS_DATA": str(folder / "data")} | variables


def run(folder: Path, *arguments: object, **variables: str) -> subprocess.CompletedProcess[str]:
    """Runs a command to its end, whether or not it succeeds."""
    return subprocess.run(
        [PROGRAM, *map(str, arguments)],
        cwd=folder,
        env=_environment(folder, variables),
        capture_output=True,
        text=True,
        timeout=180,
    )


def manage(folder: Path, *arguments: str, **variables: str) -> None:
    """Runs one of Django's own commands, which `brikwars` does not offer."""
    subprocess.run(
        [sys.executable, "-m", "django", *arguments, "--settings=brikwars_site.settings"],
        cwd=folder,
        env=_environment(folder, variables),
        capture_output=True,
        check=True,
    )


@contextlib.contextmanager
def serving(
    folder: Path, *options: str, launcher: Sequence[str] = (), **variables: str
) -> Iterator[Server]:
    """Serves on a free port. A launcher is a command that starts the program in its turn."""
    command = [*launcher, PROGRAM, "serve", "--port", "0", "--no-browser", *options]
    environment = _environment(folder, variables)
    with Server(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = re.search(r"http://localhost:\d+", server.stdout.readline())
            assert address, "The server did not start."
            server.url = address[0]
            yield server
        finally:
            server.kill()


@contextlib.contextmanager
def empty_database(on_postgres: bool) -> Iterator[dict[str, str]]:
    """Yields the variables that point the program at it. SQLite needs none."""
    if not on_postgres:
        yield {}
        return
    url = os.environ["BRIKWARS_TEST_DATABASE"]
    host, _, _ = url.rpartition("/")
    name = f"program_{secrets.token_hex(4)}"
    with psycopg.connect(url, autocommit=True) as postgres:
        postgres.execute(f"CREATE DATABASE {name}")
        yield {"DATABASE_URL": f"{host}/{name}", "BRIKWARS_SECRET": secrets.token_hex(32)}
        postgres.execute(f"DROP DATABASE {name} WITH (FORCE)")

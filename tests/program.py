"""The `brikwars` program in processes of its own, outside the checkout."""

import contextlib
import os
import re
import secrets
import subprocess
import sys
from pathlib import Path

import psycopg

# CI points this at an installed wheel.
PROGRAM = os.environ.get("BRIKWARS_PROGRAM") or str(Path(sys.executable).with_name("brikwars"))
_OURS = ("DJANGO_SETTINGS_MODULE", "PYTHONPATH", "DATABASE_URL", "BRIKWARS_SECRET")


def _place(folder, variables):
    kept = {k: v for k, v in os.environ.items() if k not in _OURS}
    return {"cwd": folder, "env": kept | {"BRIKWARS_DATA": str(folder / "data")} | variables}


def run(folder, *arguments, **variables):
    command = [PROGRAM, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, timeout=180, **_place(folder, variables)
    )


def manage(folder, *arguments, **variables):
    """One of Django's own commands, which `brikwars` does not offer."""
    command = [sys.executable, "-m", "django", *arguments, "--settings=brikwars_site.settings"]
    subprocess.run(command, check=True, capture_output=True, **_place(folder, variables))


@contextlib.contextmanager
def serving(folder, *options, launcher=(), **variables):
    """Yields the server's process, with its address as `url`. A launcher starts it."""
    command = [*launcher, PROGRAM, "serve", "--port", "0", "--no-browser", *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, **_place(folder, variables)
    ) as server:
        try:
            server.url = re.search(r"http://localhost:\d+", server.stdout.readline())[0]
            yield server
        finally:
            server.kill()


@contextlib.contextmanager
def empty_database(on_postgres):
    if not on_postgres:
        yield {}
        return
    url, name = os.environ["BRIKWARS_TEST_DATABASE"], f"program_{secrets.token_hex(4)}"
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        yield {
            "DATABASE_URL": f"{url.rpartition('/')[0]}/{name}",
            "BRIKWARS_SECRET": secrets.token_hex(32),
        }
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")

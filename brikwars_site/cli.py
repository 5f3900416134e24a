"""The `brikwars` console script: a short front for our management commands."""

import os
import signal
import sys
from importlib.metadata import version
from types import FrameType
from typing import NoReturn

import django
from django.core.management import BaseCommand, get_commands, load_command_class

from creations.values.faults import likely_fix

WITHOUT_A_DATABASE = ("price", "print", "calibrate", "convert", "odds", "measure", "parts")
COMMANDS = (
    "serve",
    *WITHOUT_A_DATABASE,
    "import",
    "libraries",
    "backup",
    "restore",
    "prune",
    "check",
)


def main() -> None:
    signal.signal(signal.SIGTERM, _exit_cleanly)
    name, *arguments = _with_command(sys.argv[1:])
    os.environ["DJANGO_SETTINGS_MODULE"] = "brikwars_site.settings"
    if name in WITHOUT_A_DATABASE:
        os.environ.pop("DATABASE_URL", None)
    # NumPy would reserve memory for a thread on every core, and our sums are small.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    django.setup()
    if name == "--version":
        print(version("brikwars"))
    elif name in ("help", "--help", "-h"):
        print(_overview())
    elif name in COMMANDS:
        _command(name).run_from_argv(["brikwars", name, *arguments])
    else:
        sys.exit(f'Unknown command "{name}". {likely_fix(name, COMMANDS)}')


def _exit_cleanly(number: int, frame: FrameType | None) -> NoReturn:
    """Turns SIGTERM into an ordinary exit.

    By default it skips exit handlers, and does nothing to a container's first process.
    A running server takes this exit as its cue to finish, and then ends with status 0.
    """
    sys.exit(128 + number)


def _with_command(arguments: list[str]) -> list[str]:
    """Puts `serve` first if no command is named: `brikwars --lan` is `brikwars serve --lan`."""
    if not arguments:
        return ["serve"]
    first = arguments[0]
    if first.startswith("-") and first not in ("--help", "-h", "--version"):
        return ["serve", *arguments]
    return arguments


def _command(name: str) -> BaseCommand:
    app = get_commands()[name]
    return load_command_class(app, name)


def _overview() -> str:
    listing = "\n".join(f"  {name:<10} {_command(name).help}" for name in COMMANDS)
    return f"Usage: brikwars [COMMAND] [OPTIONS]\n\n{listing}\n\nEach command has its own --help."

"""What our commands share: plain errors, and reading an army file."""

import io
import sys
from argparse import SUPPRESS
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from armies.files.army_file import ArmyFile
from armies.files.errors import ArmyFileError
from armies.files.formats import read_one_army
from armies.files.json_text import MAX_BYTES
from armies.files.spreadsheets.corrections import Corrections
from creations.refusals import SaveRefusedError
from creations.rulesets import RULESETS

_DJANGO_OPTIONS = (
    "version",
    "verbosity",
    "settings",
    "pythonpath",
    "traceback",
    "no_color",
    "force_color",
)


class PlainCommand(BaseCommand):
    """Hides Django's own options, and ends with a plain message where Django would add to it."""

    requires_system_checks = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        for action in parser._actions:
            if action.dest in _DJANGO_OPTIONS:
                action.help = SUPPRESS
        return parser

    def execute(self, *args: Any, **options: Any) -> str | None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A console may lack a player's letters, but a file or a pipe can have them all.
            encoding = sys.stdout.encoding if sys.stdout.isatty() else "utf-8"
            sys.stdout.reconfigure(encoding=encoding, errors="replace")
        try:
            return super().execute(*args, **options)
        except (CommandError, SaveRefusedError) as error:
            if not self._called_from_command_line:  # type: ignore[attr-defined]
                raise
            sys.exit(str(error))


def add_file_arguments(parser: CommandParser, metavar: str = "FILE") -> None:
    """Those that `army_file_from` reads."""
    add = parser.add_argument
    kinds = "a spreadsheet (CSV, TSV, XLSX, ODS, XLS), or a digital model (.io, .ldr, .mpd, .dat)"
    add("file", metavar=metavar, help=f"an army file, an army generator's file, {kinds}")
    add("--ruleset", choices=RULESETS, type=str.lower, help="a spreadsheet's or a model's game")
    add("--sheet", metavar="NAME", default="", help="the worksheet that holds the army")


def army_file_from(options: dict[str, Any], with_pictures: bool = True) -> ArmyFile:
    """Reads the file at a path. Notices go to standard error, apart from the command's output."""
    file = str(options["file"])
    ruleset = options["ruleset"] or ""
    corrections = Corrections(worksheet=options["sheet"], ruleset=ruleset)
    try:
        with Path(file).open("rb") as stream:
            source = io.BytesIO(stream.read(MAX_BYTES + 1))  # A pipe cannot be read twice.
        army_file = read_one_army(source, file, corrections, with_pictures)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
    except ArmyFileError as error:
        raise CommandError(f"Cannot use {file}:\n{error}") from None
    if ruleset and ruleset != army_file.army.ruleset:
        game = army_file.army.game.title
        only_for = "--ruleset is only for a spreadsheet or a digital model."
        raise CommandError(f"{file} is a {game} army. {only_for}")
    recounted = army_file.recount.sentences if army_file.recount else []
    for notice in (*recounted, *army_file.notices):
        print(f"{file}: {notice}", file=sys.stderr)
    return army_file

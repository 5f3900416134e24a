import sqlite3
import tempfile
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import DatabaseError, connection

from brikwars_site.management.backups import back_up, move_file_aside, restore, safety_copy_path
from brikwars_site.management.base import PlainCommand
from brikwars_site.management.database import prepare_database
from creations.models import Library


class Command(PlainCommand):
    help = "Fill the database from a backup."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--replace", action="store_true", help="even if it holds libraries")

    def handle(self, *args: Any, file: str, replace: bool, **options: Any) -> str:
        if not Path(file).is_file():
            raise CommandError(f"Cannot read {file}: there is no such file.")
        try:
            self._prepare(replace)
            if Library.objects.exists():
                self._set_aside(replace)
            with tempfile.TemporaryDirectory() as scratch:
                restore(Path(file), Path(scratch))
        except (OSError, sqlite3.Error, DatabaseError) as error:
            raise CommandError(f"Cannot restore {file}, so nothing was changed: {error}") from None
        return f"Restored {file}. Libraries: {Library.objects.count()}"

    def _prepare(self, replace: bool) -> None:
        try:
            prepare_database()
        except CommandError:  # It is damaged, or from a release that is being rolled back.
            if not replace or connection.vendor != "sqlite":
                raise
            aside = move_file_aside()
            self.stdout.write(f"The database could not be opened. It is now {aside}")
            prepare_database()

    def _set_aside(self, replace: bool) -> None:
        if not replace:
            raise CommandError(
                "The database is not empty. Add --replace to replace all that it holds."
            )
        copy = safety_copy_path("restoring")
        back_up(copy)
        self.stdout.write(f"What it held is in {copy}")

import sqlite3
import tempfile
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import DatabaseError

from armies.management.base import PlainCommand
from armies.management.database import back_up, prepare_database, restore, safety_copy_path
from creations.models import Library


class Command(PlainCommand):
    help = "Fill the database from a backup."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--replace", action="store_true", help="even if it holds libraries")

    def handle(self, *args: Any, file: str, replace: bool, **options: Any) -> str:
        if not Path(file).is_file():
            raise CommandError(f"Cannot read {file}: there is no such file.")
        prepare_database()
        try:
            if Library.objects.exists():
                self._set_aside(replace)
            with tempfile.TemporaryDirectory() as scratch:
                restore(Path(file), Path(scratch))
        except (OSError, sqlite3.Error, DatabaseError) as error:
            raise CommandError(f"Cannot restore {file}, so nothing was changed: {error}") from None
        return f"Restored {file}. Libraries: {Library.objects.count()}"

    def _set_aside(self, replace: bool) -> None:
        if not replace:
            raise CommandError(
                "The database is not empty. Add --replace to replace all that it holds."
            )
        back_up(copy := safety_copy_path("restoring"))
        self.stdout.write(f"What it held is in {copy}")

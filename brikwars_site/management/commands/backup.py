import sqlite3
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import DatabaseError
from django.utils import timezone

from brikwars_site.management.backups import back_up
from brikwars_site.management.base import PlainCommand
from brikwars_site.management.database import holds_our_tables, whereabouts


class Command(PlainCommand):
    help = "Copy the whole database to one file, even while it is being served."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", metavar="FILE", nargs="?", help="default: brikwars-DATE.sqlite3"
        )

    def handle(self, *args: Any, file: str | None, **options: Any) -> str:
        target = Path(file or f"brikwars-{timezone.now():%Y%m%d-%H%M%S}.sqlite3")
        if target.exists():
            raise CommandError(f"{target} exists already. Choose another name.")
        try:
            if not holds_our_tables():  # An empty backup would pass for a good one.
                raise CommandError(f"There is no database {whereabouts()}, so nothing was copied.")
            back_up(target)
        except (OSError, sqlite3.Error, DatabaseError) as error:
            raise CommandError(f"Cannot write {target}: {error}") from None
        return f"Wrote {target} from the database {whereabouts()}"

from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from armies.files.army_file import ArmyFile, write_army
from armies.files.errors import ArmyFileError
from armies.files.spreadsheets.export_table import left_behind
from armies.files.spreadsheets.writing import write_csv, write_xlsx
from armies.rules.pricing import price_army
from brikwars_site.management.base import PlainCommand, add_file_arguments, army_file_from

_SPREADSHEET_WRITERS = {".csv": write_csv, ".xlsx": write_xlsx}


class Command(PlainCommand):
    help = "Turn an army file, a spreadsheet or a digital model into .json, .csv or .xlsx."

    def add_arguments(self, parser: CommandParser) -> None:
        add_file_arguments(parser, metavar="IN")
        parser.add_argument(
            "-o", "--output", metavar="OUT", required=True, help="its ending picks the format"
        )

    def handle(self, *args: Any, output: str, **options: Any) -> None:
        path = Path(output)
        ending = path.suffix.lower()
        if ending != ".json" and ending not in _SPREADSHEET_WRITERS:
            raise CommandError(f"Cannot write {output}: its name must end in .json, .csv or .xlsx.")
        if path.resolve() == Path(options["file"]).resolve():
            raise CommandError(f"{output} is the file to be read. Give the new one another name.")
        army_file = army_file_from(options)
        try:
            path.write_bytes(self._written(army_file, ending))
        except ArmyFileError as error:
            raise CommandError(f"Cannot write {output}: {error}") from None
        except OSError as error:
            raise CommandError(f"Cannot write {output}: {error.strerror}.") from None
        self.stdout.write(f"Wrote {output}")

    def _written(self, army_file: ArmyFile, ending: str) -> bytes:
        if ending == ".json":
            return write_army(army_file)
        lost = left_behind(army_file.army)
        if lost:
            self.stderr.write(f"A spreadsheet has no place for: {', '.join(lost)}.")
        return _SPREADSHEET_WRITERS[ending](price_army(army_file.army))

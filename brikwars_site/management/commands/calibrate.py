from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from brikwars_site.management.base import PlainCommand
from cards.printing.calibration import calibration_job
from cards.printing.errors import PrintError
from cards.printing.press import print_pdf
from cards.printing.sheets import PAPERS


class Command(PlainCommand):
    help = "Make the sheet that shows which --back-offset your printer needs."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("-o", "--output", metavar="OUT.pdf", required=True)
        add("--paper", choices=PAPERS, type=str.lower, default="a4", help="default: a4")

    def handle(self, *args: Any, output: str, paper: str, **options: Any) -> None:
        try:
            Path(output).write_bytes(print_pdf(calibration_job(paper)).pdf)
        except PrintError as error:
            raise CommandError(str(error)) from None
        except OSError as error:
            raise CommandError(f"Cannot write {output}: {error.strerror}.") from None
        self.stdout.write(f"Wrote {output}")

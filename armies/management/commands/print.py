from argparse import ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from armies.management.base import PlainCommand, army_from
from armies.printing import PARTS, PrintOptions, missing_characters_notice, print_job
from armies.rules.pricing import price_army
from cards.printing.errors import PrintError
from cards.printing.press import print_pdf
from cards.printing.sheets import PAPERS
from cards.sizes import SIZES, CardStyle
from creations.rules.faults import RefusedError
from creations.rules.fields import KeyWord


class Command(PlainCommand):
    help = "Make a PDF of an army file: a roster and stat cards."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("file", metavar="FILE")
        add("-o", "--output", metavar="OUT.pdf", required=True)
        add("--paper", choices=PAPERS, type=str.lower, default="a4", help="default: a4")
        add("--size", choices=SIZES, type=str.lower, default="poker", help="default: poker")
        add("--layout", choices=("fold",), type=str.lower, default="fold", help="default: fold")
        add("--parts", type=_parts, default=PARTS, help=f"any of {','.join(PARTS)}")

    def handle(self, *args: Any, file: str, output: str, **options: Any) -> None:
        priced = price_army(army_from(file))
        chosen = PrintOptions(options["paper"], CardStyle(SIZES[options["size"]]), options["parts"])
        if Path(output).resolve() == Path(file).resolve():
            raise CommandError(f"{output} is the army file itself. Give the PDF another name.")
        try:
            printed = print_pdf(print_job(priced, chosen))
            Path(output).write_bytes(printed.pdf)
        except PrintError as error:
            raise CommandError(str(error)) from None
        except OSError as error:
            raise CommandError(f"Cannot write {output}: {error.strerror}.") from None
        if printed.missing_characters:
            self.stderr.write(missing_characters_notice(printed.missing_characters))
        self.stdout.write(f"Wrote {output}")


def _parts(typed: str) -> tuple[str, ...]:
    try:
        return tuple(KeyWord(PARTS).read(part) for part in typed.split(","))
    except RefusedError as error:
        raise ArgumentTypeError(str(error)) from None

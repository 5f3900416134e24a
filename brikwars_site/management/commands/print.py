import re
from argparse import ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from armies.printing.back_offset import read_back_offset
from armies.printing.job import PARTS, USUAL_PARTS, PrintOptions, print_job
from armies.rules.pricing import price_army
from brikwars_site.management.base import PlainCommand, add_file_arguments, army_file_from
from cards.printing.errors import PrintError
from cards.printing.font_advice import missing_characters_notice
from cards.printing.press import print_pdf
from cards.printing.sheets import MAX_BACK_OFFSET, NO_OFFSET, PAPERS, BackOffset
from cards.sizes import SIZES, CardStyle
from creations.values.faults import RefusedError
from creations.values.fields import KeyWord


class Command(PlainCommand):
    help = "Make a PDF of an army: a roster and stat cards."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add_file_arguments(parser)
        add("-o", "--output", metavar="OUT.pdf", required=True)
        add("--paper", choices=PAPERS, type=str.lower, default="a4", help="default: a4")
        add("--size", choices=SIZES, type=str.lower, default="poker", help="default: poker")
        add(
            "--layout",
            choices=("fold", "duplex"),
            type=str.lower,
            default="fold",
            help="default: fold",
        )
        add("--bleed", action="store_true", help="with duplex: colour past the cut lines")
        add(
            "--back-offset",
            metavar="X,Y",
            type=_back_offset,
            help=f"with duplex: move the backs X mm right and Y mm down, up to {MAX_BACK_OFFSET} "
            "either way. The command calibrate finds both",
        )
        # Before Python 3.14, argparse takes a value such as -1.5,2 for an unknown option.
        parser._negative_number_matcher = re.compile(r"-\.?\d")
        add("--ink-saver", action="store_true", help="lines in place of solid colour")
        add("--simple", action="store_true", help="cards for children, with dice drawn as dice")
        add("--parts", type=_parts, default=USUAL_PARTS, help=f"any of {','.join(PARTS)}")
        add("--two-sided", action="store_true", help="give every card a back")
        add("--odds", action="store_true", help="the odds of each attack on its card")
        add("--bills", action="store_true", help="the itemised price on each card")
        add("--per-model", action="store_true", help="a card for each model, not each design")
        add("--no-squad-cards", action="store_true", help="leave out the card of each Squad")

    def handle(self, *args: Any, output: str, **options: Any) -> None:
        army_file = army_file_from(options)
        job = print_job(price_army(army_file.army), _chosen(options), lambda _: army_file.photos)
        if Path(output).resolve() == Path(options["file"]).resolve():
            raise CommandError(f"{output} is the army file itself. Give the PDF another name.")
        try:
            printed = print_pdf(job)
            Path(output).write_bytes(printed.pdf)
        except PrintError as error:
            raise CommandError(str(error)) from None
        except OSError as error:
            raise CommandError(f"Cannot write {output}: {error.strerror}.") from None
        if printed.missing_characters:
            self.stderr.write(missing_characters_notice(printed.missing_characters))
        self.stdout.write(f"Wrote {output}")


def _chosen(options: dict[str, Any]) -> PrintOptions:
    if options["bleed"] and options["layout"] != "duplex":
        raise CommandError("--bleed needs --layout duplex: folded cards share their edges.")
    if options["back_offset"] and options["layout"] != "duplex":
        raise CommandError("--back-offset needs --layout duplex: folded cards have no back pages.")
    return PrintOptions(
        paper=options["paper"],
        duplex=options["layout"] == "duplex",
        bleed=options["bleed"],
        back_offset=options["back_offset"] or NO_OFFSET,
        style=CardStyle(
            size=SIZES[options["size"]],
            ink_saver=options["ink_saver"],
            two_sided=options["two_sided"],
            bills=options["bills"],
            simple=options["simple"],
        ),
        parts=options["parts"],
        odds=options["odds"],
        per_model=options["per_model"],
        squad_cards=not options["no_squad_cards"],
    )


def _back_offset(typed: str) -> BackOffset:
    try:
        return read_back_offset(typed)
    except RefusedError as error:
        raise ArgumentTypeError(str(error)) from None


def _parts(typed: str) -> tuple[str, ...]:
    try:
        return tuple(KeyWord(PARTS).read(part) for part in typed.split(","))
    except RefusedError as error:
        raise ArgumentTypeError(str(error)) from None

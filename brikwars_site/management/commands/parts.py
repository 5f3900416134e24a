from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from brikwars_site.management.base import PlainCommand
from creations.ldraw.library.errors import FetchError
from creations.ldraw.library.fetching import SOURCES, fetch_library, usual_sources
from creations.ldraw.library.finding import find_library, named_location


class Command(PlainCommand):
    help = "Get the LDraw parts library for digital models, or say which one is in use."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--from",
            dest="source",
            choices=SOURCES,
            help="try only this way of getting it; default: apt where there is one, then zip",
        )

    def handle(self, *args: Any, source: str | None, **options: Any) -> str:
        location = find_library() or self._fetch(source)
        return f"The LDraw parts library is in {location}"

    def _fetch(self, source: str | None) -> Path:
        if named := named_location():
            raise CommandError(_why_not_a_library(named))
        self._report("Getting the LDraw parts library, for digital models. This is done once.")
        try:
            location = fetch_library([source] if source else usual_sources(), self._report)
        except FetchError as error:
            raise CommandError(
                f"{error}\nAll but LDraw files works without the parts library. Run “brikwars "
                "parts” to try again, or set LDRAWDIR to a copy of it or of its complete.zip."
            ) from None
        self._report("The parts library is ready.")
        return location

    def _report(self, progress: str) -> None:
        self.stderr.write(progress, style_func=str)  # It is no error, so it is not red.
        self.stderr.flush()


def _why_not_a_library(named: Path) -> str:
    try:
        named.stat()
        cause = "that is not a parts library"
    except OSError as error:
        cause = f"that cannot be opened: {error.strerror}"
    return (
        f"LDRAWDIR is {named}, but {cause}. Set it to the folder that holds “parts” and “p”, "
        "or to complete.zip. Or unset it, and this command gets the library."
    )

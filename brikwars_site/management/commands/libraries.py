from collections import defaultdict
from typing import Any

from django.core.management.base import CommandError, CommandParser

from armies.models import SavedArmy
from armies.pages.addresses import recovery_url
from brikwars_site.management.base import PlainCommand
from brikwars_site.management.database import prepare_database
from creations.access.keys import new_key, replace_recovery_key
from creations.models import Library


class Command(PlainCommand):
    help = "List the libraries, or issue a new recovery link for one."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--recover", metavar="ID", type=int, help="replace its recovery link")

    def handle(self, *args: Any, recover: int | None, **options: Any) -> str:
        prepare_database()
        if recover is None:
            return _listing()
        if not Library.objects.filter(pk=recover).exists():
            raise CommandError(
                f"There is no library {recover}. Run `brikwars libraries` for the list."
            )
        key = new_key()
        replace_recovery_key(recover, key)
        return f"recovery_url: {recovery_url(None, key)}"


def _listing() -> str:
    titles_by_library = defaultdict(list)
    for army in SavedArmy.objects.shelved().order_by("-updated_at"):
        title = f"{army.name} ({army.player})" if army.player else army.name
        titles_by_library[army.library_id].append(title)
    lines = [f"{'ID':>6}  {'Created':<10}  Armies, newest first"]
    for library in Library.objects.order_by("pk"):
        titles = "; ".join(titles_by_library[library.pk])
        lines.append(f"{library.pk:>6}  {library.created_at:%Y-%m-%d}  {titles}")
    return "\n".join(lines)

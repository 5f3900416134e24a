from typing import Any

from brikwars_site.management.base import PlainCommand
from brikwars_site.management.database import prepare_database
from brikwars_site.management.pruning import drop_old_tallies, drop_unused_photos, empty_old_bins


class Command(PlainCommand):
    help = "Empty bins of what has waited 30 days, and drop unused photos."

    def handle(self, *args: Any, **options: Any) -> str:
        prepare_database()
        drop_old_tallies()
        rows = empty_old_bins()
        photos = drop_unused_photos()  # Second, since those rows may have held some.
        return f"Rows from bins: {rows}. Unused photos: {photos}."

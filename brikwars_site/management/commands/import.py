import json
from typing import Any

from django.core.management.base import CommandParser
from django.db import transaction

from armies.pages.addresses import recovery_url, share_url
from armies.storage.armies import store_army
from armies.storage.links import live_link
from brikwars_site.management.base import PlainCommand, add_file_arguments, army_file_from
from brikwars_site.management.database import prepare_database
from creations.access.keys import new_key, replace_recovery_key
from creations.models import Library
from creations.photos import keep_photos


class Command(PlainCommand):
    help = "Store an army in a new library, and show its links."

    def add_arguments(self, parser: CommandParser) -> None:
        add_file_arguments(parser)
        parser.add_argument("--json", dest="as_json", action="store_true", help="the links as JSON")

    def handle(self, *args: Any, as_json: bool, **options: Any) -> str:
        army_file = army_file_from(options)
        key = new_key()
        prepare_database()
        with transaction.atomic():
            library = Library.objects.create()
            replace_recovery_key(library.pk, key)
            keep_photos(army_file.photos)
            link = live_link(store_army(library.pk, army_file.army))
        urls = {"share_url": share_url(None, link), "recovery_url": recovery_url(None, key)}
        if as_json:
            return json.dumps(urls)
        return "\n".join(f"{name}: {url}" for name, url in urls.items())

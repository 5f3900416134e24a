import json
from typing import Any

from django.core.management.base import CommandParser

from armies.files.terminal_table import price_table
from armies.rules.pricing import price_army
from armies.rules.report import price_report
from brikwars_site.management.base import PlainCommand, add_file_arguments, army_file_from


class Command(PlainCommand):
    help = "Show what an army costs, line by line."

    def add_arguments(self, parser: CommandParser) -> None:
        add_file_arguments(parser)
        parser.add_argument("--json", dest="as_json", action="store_true", help="the price report")

    def handle(self, *args: Any, as_json: bool, **options: Any) -> str:
        priced = price_army(army_file_from(options, with_pictures=False).army)
        if as_json:
            return json.dumps(price_report(priced), indent=2)
        return price_table(priced)

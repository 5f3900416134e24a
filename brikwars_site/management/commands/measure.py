import json
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from armies.files.digital_models.reading import read_digital_model
from armies.files.digital_models.report import measure_report, measure_text
from armies.files.errors import ArmyFileError
from brikwars_site.management.base import PlainCommand
from creations.rulesets import DEFAULT_RULESET, RULESETS


class Command(PlainCommand):
    help = "Show what is in a digital model: its parts, separate models and minifigs."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("model", metavar="MODEL", help="an LDraw file (.ldr, .mpd, .dat), or Studio's .io")
        add("--json", dest="as_json", action="store_true", help="the report as JSON")
        add(
            "--ruleset",
            choices=RULESETS,
            type=str.lower,
            default=DEFAULT_RULESET,
            help="the game whose kinds of gear to name",
        )

    def handle(self, *args: Any, model: str, as_json: bool, ruleset: str, **options: Any) -> str:
        try:
            with Path(model).open("rb") as source:
                survey = read_digital_model(source).survey
        except OSError as error:
            raise CommandError(f"Cannot read {model}: {error.strerror}.") from None
        except ArmyFileError as error:
            raise CommandError(f"Cannot use {model}:\n{error}") from None
        modeller = RULESETS[ruleset].modeller
        if as_json:
            return json.dumps(measure_report(survey, modeller), indent=2)
        return measure_text(survey, modeller)

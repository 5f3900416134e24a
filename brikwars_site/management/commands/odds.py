"""`brikwars odds`: the attack calculator, with a flag for each field of any game's form."""

import json
from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandError, CommandParser
from pydantic import ValidationError

from armies.odds.game_choice import GameChoice
from brikwars_site.management.base import PlainCommand
from creations.rules.attack_question import AttackQuestion
from creations.rules.question import QuestionField
from creations.rulesets import RULESETS
from creations.values.faults import Fault, faults_in


class Command(PlainCommand):
    help = "Work out the exact chances of an attack."

    def add_arguments(self, parser: CommandParser) -> None:
        for field in _fields().values():
            if field.kind == "checkbox":
                parser.add_argument(
                    _flag(field.name), action="store_true", default=None, help=field.flag_help
                )
                continue
            parser.add_argument(
                _flag(field.name),
                metavar="DICE" if field.kind == "dice" else "N",
                required=_every_game_needs(field.name),
                help=field.flag_help,
            )
        parser.add_argument("--ruleset", help=", or ".join(RULESETS))
        parser.add_argument(
            "--json", dest="as_json", action="store_true", help="chances from 0 to 1"
        )

    def handle(self, *args: Any, as_json: bool, **options: Any) -> str:
        try:
            question = _question(options)
        except ValidationError as error:
            raise CommandError("\n".join(_worded(fault) for fault in faults_in(error))) from None
        chances = asdict(question.answer())
        if as_json:
            return json.dumps(chances)
        lines = [f"{name:<6}{chance:.6f}  ({chance:.1%})" for name, chance in chances.items()]
        return "\n".join(lines)


def _fields() -> dict[str, QuestionField]:
    fields: dict[str, QuestionField] = {}
    for game in RULESETS.values():
        for name, field in game.combat.attack_question.form.fields.items():
            fields.setdefault(name, field)
    return fields


def _every_game_needs(name: str) -> bool:
    fields = [game.combat.attack_question.model_fields.get(name) for game in RULESETS.values()]
    return all(field is not None and field.is_required() for field in fields)


def _question(options: dict[str, Any]) -> AttackQuestion:
    game = RULESETS[GameChoice.model_validate({"ruleset": options["ruleset"]}).ruleset]
    question_type = game.combat.attack_question
    given = {name: options[name] for name in _fields() if options[name] is not None}
    for name in given:
        if name not in question_type.model_fields:
            raise CommandError(f"{_flag(name)}: is not for {game.title}. Leave it out.")
    return question_type.model_validate(given)


def _worded(fault: Fault) -> str:
    name, *_ = fault.place
    return f"{_flag(str(name))}: {fault.message}"


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")

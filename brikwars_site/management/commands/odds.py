import json
from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandError, CommandParser
from pydantic import ValidationError

from armies.odds.attack_question import AttackQuestion
from brikwars_site.management.base import PlainCommand
from creations.values.faults import faults_in


class Command(PlainCommand):
    help = "Work out the exact chances of an attack."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--skill", metavar="DICE", help="with --use; without them the attack always hits")
        add("--use", metavar="N")
        add("--damage", metavar="DICE", required=True, help="up to 500 dice of 2 to 100 sides")
        add("--armor", metavar="DICE", required=True)
        add("--modifier", metavar="N", help="added to the Skill roll")
        add("--attackers", metavar="N", help="combined: at most 100, with 500 dice between them")
        add("--crankiness", metavar="N", help="the attacker's")
        add("--target-crankiness", metavar="N")
        add("--ruleset", help="2005, or quikwars")
        add("--json", dest="as_json", action="store_true", help="chances from 0 to 1")

    def handle(self, *args: Any, as_json: bool, **options: Any) -> str:
        try:
            asked = AttackQuestion.model_validate(
                {k: options[k] for k in AttackQuestion.model_fields}
            )
        except ValidationError as error:
            faults = (
                f"--{str(f.place[0]).replace('_', '-')}: {f.message}" for f in faults_in(error)
            )
            raise CommandError("\n".join(faults)) from None
        chances = asdict(asked.answer())
        if as_json:
            return json.dumps(chances)
        return "\n".join(
            f"{name:<6}{chance:.6f}  ({chance:.1%})" for name, chance in chances.items()
        )

"""Which game a question is for, on the page and on the command line."""

from creations.rulesets import DEFAULT_RULESET, RulesetKey
from creations.values.document import Document


class GameChoice(Document):
    ruleset: RulesetKey = DEFAULT_RULESET

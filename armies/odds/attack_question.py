"""The default game's attack question, by the name that the benchmark imports."""

from creations.rulesets import DEFAULT_RULESET, RULESETS

AttackQuestion = RULESETS[DEFAULT_RULESET].combat.attack_question  # SHIM

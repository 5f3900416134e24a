"""The slowest questions that the limits allow."""

from creations.rules import odds
from creations.rulesets.brikwars2005.attack_question import Attack2005
from scripts.benchmarks.results import Results, seconds

EVERY_DIE = "+".join(f"5d{sides}" for sides in range(2, 101))
QUESTIONS = {
    "500d100 on each side": {
        "skill": "500d100",
        "use": 25_000,
        "damage": "500d100",
        "armor": "500d100",
    },
    "Every size of die on each side": {
        "skill": EVERY_DIE,
        "use": 9,
        "damage": EVERY_DIE,
        "armor": EVERY_DIE,
        "crankiness": 1,
    },
    "100 attackers with 5 large dice each": {
        "skill": "1d6",
        "use": 3,
        "damage": "d96+d97+d98+d99+d100",
        "armor": "500d100",
        "attackers": 100,
    },
}


def run(results: Results) -> None:
    for name, fields in QUESTIONS.items():
        for remembered in (odds.spread_of, odds.totals_of, odds.hit_chance, odds.wound_chance):
            remembered.cache_clear()
        question = Attack2005.model_validate(fields)
        results.at_most(f"{name}, seconds", seconds(question.answer), 1)

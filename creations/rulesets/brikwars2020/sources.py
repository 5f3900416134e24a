"""What players are told about where these rules come from."""

RULEBOOK_URL = "https://brikwars.com/rules/2020/"
CAVEAT = "These 2020 rules are a reconstruction, so check anything that matters in the rulebook."

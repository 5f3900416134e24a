"""House rules in the players' own words, from the Details page to wherever an army is shown."""

import json

import pytest

from armies.files.errors import ArmyFileError
from armies.rules.army import Army
from armies.rules.snapshot import frozen, thawed
from tests.builders import army, priced
from tests.paper import pdf_of, squeezed, text_of
from tests.player import saved, share_without_preview, words

TYPED = "- No <b>dragons</b> & no **wizards**\r\n\r\nFalling costs 1d6!"
RULES = ["No <b>dragons</b> & no **wizards**.", "Falling costs 1d6!"]


@pytest.fixture(params=["2005", "quikwars"])
def ruleset(request):
    return request.param


@pytest.fixture
def page(player, ruleset):
    details = player.owning(army(ruleset=ruleset)).follow("Details")
    return details.press("Save", {"house_rules.text": TYPED})


def test_the_opponent_reads_each_rule_as_it_was_typed(page, stranger):
    opponent = stranger.get(share_without_preview(page))
    listed = [words(item) for item in opponent.soup.select(".disclosure li")]
    assert listed == [f"Own rule: {rule}" for rule in RULES]


def test_the_reference_sheet_opens_with_them(page, player):
    topic = player.get(f"{page.url}reference/").soup.select_one(".topic")
    assert words(topic.h3.span) == "House rules"
    paragraphs = [paragraph.get_text() for paragraph in topic.select("p")]
    assert paragraphs == [f"Rule 1. {RULES[0]}", f"Rule 2. {RULES[1]}"]


def test_a_second_save_keeps_them_and_an_empty_box_takes_them_away(page):
    kept = page.follow("Details").press("Save")
    assert saved(kept).army.house_rules.written_rules == RULES
    emptied = page.follow("Details").press("Save", {"house_rules.text": " "})
    assert "house_rules" not in saved(emptied).army.as_json()


def test_they_survive_a_file_and_a_snapshot(ruleset):
    original = priced(ruleset=ruleset, house_rules={"Text": "No dragons"})
    written = json.loads(json.dumps(original.army.as_json()))
    assert written["house_rules"] == {"text": "No dragons"}
    assert Army.model_validate(written) == original.army
    assert thawed(frozen(original)).army.house_rules.text == "No dragons"


def test_too_much_text_is_refused_at_its_field_and_kept(player, ruleset):
    details = player.owning(army(ruleset=ruleset)).follow("Details")
    refused = details.press("Save", {"house_rules.text": "x" * 4001})
    assert "the limit is 4,000" in refused.text_of("#field-house_rules-text-error")
    assert refused.text_of("#field-house_rules-text") == "x" * 4001


def test_quikwars_still_refuses_a_house_price_beside_them():
    with pytest.raises(ArmyFileError, match="not for QuikWars"):
        army(ruleset="quikwars", house_rules={"text": "No dragons", "prices": {"shield": 2}})


@pytest.mark.slow
@pytest.mark.parametrize("part", ["roster", "reference"])
def test_paper_loses_none_of_many_rules(ruleset, part):
    rules = [f"Law <i>{number}</i> says that wide words may wander." for number in range(75)]
    with_rules = priced(ruleset=ruleset, house_rules={"text": "\n".join(rules)})
    printed = squeezed(text_of(pdf_of(with_rules, parts=(part,))))
    assert [rule for rule in rules if squeezed(rule) not in printed] == []

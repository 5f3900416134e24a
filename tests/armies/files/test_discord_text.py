"""The army as one Discord message."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armies.files.discord_text import as_discord_text
from armies.rules.pricing import price_army
from tests.builders import army, example, minifig, priced
from tests.player import share_without_preview


def length(text):
    return len(text.encode("utf-16-le")) // 2


def unit_lines(text):
    return text.splitlines()[1:]


def wordy(number, words, items=6):
    gear = [{"kind": "hand-weapon", "name": words}] * items
    design = minifig(*gear, name=f"{number} {words}"[:80])
    return {"design": design, "count": 999, "names": [words] * items}


def test_a_design_has_one_line_with_its_count_price_gear_names_and_stats():
    guard = minifig("hand-weapon", "shield", name="Guard")
    entries = [{"design": guard, "count": 2, "names": ["Edda"]}, {"design": guard, "squad": "A"}]
    heading, line = as_discord_text(priced(*entries, budget=50)).splitlines()
    assert heading.startswith("__**Test army**__ · 21 of 50 CP · 3 models")
    assert line.startswith("3× **Guard** · 21 CP · Hand Weapon, Shield · named Edda · Size 1")


def test_a_game_without_a_currency_has_no_prices():
    text = as_discord_text(priced({"name": "Guard", "type": "minifig"}, ruleset="quikwars"))
    assert unit_lines(text)[0].startswith("1× **Guard** · Armor")


@pytest.mark.slow
@settings(max_examples=15)
@given(st.text("W *_@\\🐉א\N{COMBINING ACUTE ACCENT}", min_size=60, max_size=78))
def test_fifteen_designs_fit_however_long_their_words(typed):
    words = f"x{typed}x"
    text = as_discord_text(priced(*(wordy(number, words) for number in range(15)), name=words))
    assert length(text) <= 2000
    assert len(re.findall(r"^999× .* · \d+ CP", text, re.MULTILINE)) == 15


def test_stats_go_first_and_then_the_longest_lines_give_way():
    plain = [minifig("shield", name=f"Guard {number}") for number in range(14)]
    lines = unit_lines(as_discord_text(priced(*plain, wordy(14, "Sword " * 12, items=50))))
    assert lines[0] == "1× **Guard 0** · 5 CP · Shield"
    assert re.search(r"Sword \+\d+ more", lines[14])


def test_an_army_too_large_for_a_message_loses_no_design_and_no_word():
    designs = [minifig("shield", name=f"{'Guard ' * 12}{number}") for number in range(300)]
    lines = unit_lines(as_discord_text(priced(*designs)))
    assert len(lines) == 300
    assert lines[-1].endswith("Guard 299** · 5 CP · Shield")


def test_a_usual_army_is_not_shortened():
    text = as_discord_text(price_army(example("medieval-host")))
    assert all("Armor" in line for line in unit_lines(text))
    assert "…" not in text


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("@everyone", "@\N{ZERO WIDTH SPACE}everyone"),
        ("<@&1> <#2>", "\\<@\N{ZERO WIDTH SPACE}&1\\> \\<\\#2\\>"),
        ("**a** _b_ ~~c~~", r"\*\*a\*\* \_b\_ \~\~c\~\~"),
        ("||a|| `b` c\\", r"\|\|a\|\| \`b\` c" + "\\\\"),
        ("[a](http://b) :skull:", r"\[a\](http\://b) \:skull\:"),
    ],
)
def test_players_words_stay_words_wherever_they_are(typed, sent):
    design = minifig({"kind": "shield", "name": typed}, name=typed)
    text = as_discord_text(priced({"design": design, "names": [typed]}, name=typed))
    assert text.count(sent) == 4


def test_the_share_page_and_a_link_give_it_without_the_bench(player, stranger):
    page = player.owning(army(minifig(), {"design": minifig(name="Spare"), "benched": True}))
    shown = page.follow("Share").soup.select_one("textarea[aria-label^=Discord]").text
    sent = stranger.get(f"{share_without_preview(page)}export/", {"as": "discord"}).response.text
    assert shown == sent
    assert len(unit_lines(sent)) == 1

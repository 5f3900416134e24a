"""Seeded nonsense gets a message, never a crash."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armies.files.army_file import read_army
from armies.files.json_text import ArmyFileError
from armies.rules.deck import full_deck
from armies.rules.pricing import price_army
from cards.markup import faces_html
from cards.sizes import CardStyle
from creations.values.dice import parse_dice
from tests.builders import EXAMPLES, example, example_names
from tests.player import form_fields, share

AWKWARD = [
    "",
    " ",
    "0",
    "-1",
    "1e9",
    "NaN",
    "9" * 30,
    "\0",
    "½",
    "²",
    "٣",
    "1d",
    "500d100",
    "custom",
    "a:b:c",
    "{}",
]
texts = st.sampled_from(AWKWARD) | st.text(st.characters(codec="utf-8"), max_size=12)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=500)
@given(st.text("0123456789dD+- −x") | texts)
def test_dice_parse_to_something_that_parses_again_or_are_refused(text):
    try:
        dice = parse_dice(text)
    except ValueError as error:
        assert "int(" not in str(error)  # noqa: PT017
    else:
        assert parse_dice(str(dice)) == dice


def places(value):
    keys = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


@settings(max_examples=400)
@given(st.sampled_from(example_names()), st.data())
def test_a_file_with_any_value_anywhere_is_read_or_refused(name, data):
    typed = json.loads((EXAMPLES / f"{name}.json").read_text())
    everywhere = list(places(typed))
    parent, key = everywhere[data.draw(st.integers(0, len(everywhere) - 1))]
    parent[key] = data.draw(anything)
    with suppress(ArmyFileError):
        cards = full_deck(price_army(read_army(json.dumps(typed).encode()).army))
        assert all(faces_html(card, CardStyle()) for card in cards)


@given(st.binary(max_size=40))
def test_arbitrary_bytes_are_refused(data):
    with pytest.raises(ArmyFileError):
        read_army(data)


def forms_of(player, name):
    """Each form as its method, address and fields, once for each kind of button."""
    page = player.owning(example(name))
    battle = page.follow("Play").follow("Start a battle")
    pages = [page.follow("Squad, aboard"), battle, battle.press("Start"), player.get(share(page))]
    pages += map(
        page.follow,
        ("Edit", "Details", "Cards", "Print", "Share", "Play", "Library", "Odds", "Recovery"),
    )
    pages += map(player.get, ("/", "/import/", "/odds/charge/", "/designs/new/"))
    found = {}
    for shown in pages:
        for form in shown.soup.select("form:not([method=dialog])"):
            buttons = shown.soup.select(f"button[form='{form.get('id')}']") + form.select(
                "button:not([form])"
            )
            for button in buttons or [{}]:
                url = (button.get("formaction") or form.get("action", "")).partition("#")[
                    0
                ] or shown.url.partition("?")[0]
                pressed = {button["name"]: button["value"]} if button.get("name") else {}
                kind = (
                    "".join(c for c in url if not c.isdigit()),
                    form.get("method"),
                    *pressed,
                    *form_fields(form),
                )
                found.setdefault(
                    kind, (form.get("method", "get"), url, form_fields(form) | pressed)
                )
    return list(found.values())


@pytest.mark.parametrize("name", ["house-rules", "quikwars"])
def test_no_form_answers_500(player, name):
    forms = forms_of(player, name)
    assert len(forms) > 25
    for method, url, fields in forms:
        typed = sorted(set(fields) - {"csrfmiddlewaretoken"})

        @settings(max_examples=min(30, 2 + 2 * len(typed)))
        @given(
            st.dictionaries(
                st.sampled_from(typed or ["x"]).flatmap(
                    lambda k: st.sampled_from([k, k, k, f"{k}.0"])
                ),
                texts,
                min_size=1,
                max_size=3,
            )
        )
        def sent(changes):
            assert getattr(player.client, method)(url, fields | changes).status_code < 500  # noqa: B023

        sent()

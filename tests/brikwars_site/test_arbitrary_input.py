"""Seeded nonsense in dice and in army files gets a message, never a crash."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armies.files.army_file import read_army
from armies.files.errors import ArmyFileError
from armies.rules.deck import full_deck
from armies.rules.pricing import price_army
from cards.markup import faces_html
from cards.sizes import CardStyle
from creations.values.dice import parse_dice
from tests.builders import EXAMPLES, example_names
from tests.strategies import awkward_texts

anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | awkward_texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(awkward_texts, inner, max_size=3),
    max_leaves=5,
)


@pytest.mark.slow
@settings(max_examples=500)
@given(st.text("0123456789dD+- −x") | awkward_texts)
def test_dice_parse_to_something_that_parses_again_or_are_refused(text):
    try:
        dice = parse_dice(text)
    except ValueError as error:
        assert "int(" not in str(error)  # noqa: PT017
    else:
        assert parse_dice(str(dice)) == dice


def places(value):
    """Each list or dict within a JSON value, with each of its indexes or keys."""
    if isinstance(value, list):
        children = enumerate(value)
    elif isinstance(value, dict):
        children = value.items()
    else:
        return
    for key, child in children:
        yield value, key
        yield from places(child)


@pytest.mark.slow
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

"""The print options are read as the rest of the site reads what is typed."""

import pytest

from armies.printing.form import PrintForm


def options_from(**typed):
    form = PrintForm(typed)
    assert form.is_valid(), form.problems()
    return form.options("a4", frozenset())


@pytest.mark.parametrize("no", ["0", "no", "false", ""])
def test_any_word_for_no_leaves_the_roster_out(no):
    assert options_from(roster=no).parts == ("cards",)


def test_a_size_is_read_in_any_case():
    assert options_from(size="Index").style.size.key == "index"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"size": "huge"}, "Size: unknown "),
        ({"ink_saver": "maybe"}, "Ink saver: should be true or false, not "),
    ],
)
def test_a_wrong_word_is_refused_in_the_sites_own_words(typed, message):
    assert PrintForm(typed).problems().startswith(message)

"""The editor's "Save and add another", in an army and in the library."""

import pytest
from django.urls import reverse

from tests.builders import army
from tests.libraries import designs_of
from tests.player import saved

ANOTHER = "Save and add another"


def names(page):
    return [entry.design.name for entry in saved(page).army.entries]


def chosen(editor, field):
    return editor.value_of(f"[name={field}][checked]")


def test_it_saves_and_opens_an_empty_form_with_a_note(player):
    second = player.start().follow("New minifig").press("Shield").press(ANOTHER, {"name": "Edda"})
    assert second.text_of("#saved-note").startswith("Saved Edda.")
    assert second.value_of("#field-name") == ""
    assert not second.soup.select("#gear .items > .item")
    page = second.press("Save", {"name": "Finn"})
    assert page.url == reverse("army", args=[saved(page).row.pk])
    assert names(page) == ["Edda", "Finn"]


@pytest.mark.parametrize(
    ("ruleset", "link", "field", "value"),
    [
        ("2005", "New minifig", "template", "minifig"),
        ("2005", "New from parts", "template", ""),
        ("quikwars", "New minifig", "type", "minifig"),
        ("quikwars", "New construction", "type", "construction"),
    ],
)
def test_the_next_form_is_of_the_same_kind(player, ruleset, link, field, value):
    editor = player.owning(army(ruleset=ruleset)).follow(link)
    assert chosen(editor.press(ANOTHER, {"name": "First"}), field) == value


def test_a_double_click_makes_one_unit(player):
    editor = player.start().follow("New minifig")
    editor.press(ANOTHER, {"name": "Once"})
    second = editor.press(ANOTHER, {"name": "Once"})
    assert second.text_of("h1") == "New unit"
    assert names(second) == ["Once"]


def test_a_later_save_of_that_form_goes_where_its_button_says(player):
    editor = player.start().follow("New minifig")
    editor.press(ANOTHER, {"name": "Once"})
    assert editor.submit("#editor", name="Typed on").text_of("h1") == "New unit"
    page = editor.press("Save", {"name": "Last"})
    assert not page.soup.select("#editor")
    assert names(page) == ["Last"]


def test_a_refused_unit_stays_in_its_form(player):
    refused = player.start().follow("New minifig").press(ANOTHER, {"notes": "Nameless"})
    assert refused.text_of("#field-notes") == "Nameless"
    assert not refused.soup.select("#saved-note")


def test_lone_designs_follow_each_other_in_their_game(player):
    editor = player.get(reverse("new-design"), {"ruleset": "quikwars"})
    editor.press(ANOTHER, {"name": "Edda"})
    second = editor.press(ANOTHER, {"name": "Edda"})
    assert second.text_of("#saved-note").startswith("Saved Edda.")
    second.press("Save", {"name": "Finn"})
    designs = [(str(row), row.ruleset) for row in designs_of(player)]
    assert designs == [("Edda", "quikwars"), ("Finn", "quikwars")]

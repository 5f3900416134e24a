"""The unit editor, opened from an army."""

import pytest
from django.urls import reverse
from hypothesis import given, settings

from creations.models import SavedDesign
from tests import strategies
from tests.builders import army, built, hero, minifig, part, weapon
from tests.player import form_fields, saved, share


def names(page):
    return [entry.design.name for entry in saved(page).army.entries]


@pytest.mark.slow
@settings(max_examples=40)
@given(design=strategies.designs)
def test_a_design_survives_the_form(player, design):
    original = army(design)
    editor = player.owning(original).follow("Edit")
    SavedDesign.objects.update(document=minifig(name="Overwritten"))
    assert saved(editor.press("Save")).army == original


def test_builds_a_tank_without_javascript(player):
    editor = player.start().follow("New from parts")
    typed = {"name": "Tank", "size": "6", "structure_level": "3", "move.ground": "8"}
    editor = editor.press("Rocket", typed).press("Gun").press("Remove weapon 1")
    assert not SavedDesign.objects.exists()
    page = editor.press("Save", {"weapons.0.size": "4"})
    assert page.text_of("#total") == "34"


def test_names_a_part_and_gives_a_weapon_a_rule_without_javascript(player):
    editor = player.start().follow("New from parts").press("Drawbridge").press("Gun")
    page = editor.press("Save", {"name": "Keep", "weapons.0.text": "Fires pies."})
    design = saved(page).army.entries[0].design.as_json()
    assert design["parts"] == [part("Drawbridge", "moving")]
    assert design["weapons"][0]["text"] == "Fires pies."


@pytest.mark.slow
def test_a_design_with_every_list_full_can_be_saved(player):
    text = "ж" * 200
    gear = [{"kind": "custom", "name": "Thing", "cost": 1, "text": text, "stowed": True}] * 50
    lists = {
        "weapons": [weapon("rocket", 1, turret=True, stowed=True, text=text)] * 50,
        "parts": [part("Wing", "surface")] * 50,
        "specialties": [{"kind": "piloting", "text": text}] * 50,
        "adjustments": [{"label": "x", "cost": 1}] * 50,
    }
    editor = player.owning(army(minifig(*gear, **lists))).follow("Edit")
    assert len(editor.press("Shield").soup.select("#gear .items > .item")) == 50
    assert names(editor.press("Save", {"name": "Full"})) == ["Full"]


@pytest.mark.parametrize("size", ["-1", str(2**31), "NaN", "1e9", "", "2.5"])
def test_a_bad_number_gets_a_message_at_its_field_and_loses_nothing(player, size):
    editor = player.start().follow("New from parts")
    refused = editor.press("Save", {"name": "Tower", "size": size, "notes": "Tall"})
    assert refused.status == 422
    assert refused.text_of("#field-size-error")
    assert refused.value_of("#field-size") == size
    assert refused.text_of("#field-notes") == "Tall"
    assert names(refused.press("Save", {"size": "4"})) == ["Tower"]


def test_an_illegal_unit_in_an_army_over_budget_saves_with_warnings(player):
    editor = player.owning(army(built(1, mind={}), budget=1)).follow("Edit").press("Gun")
    page = editor.press("Save", {"weapons.0.size": "9"})
    assert "9 inches of weapons" in page.text
    assert "CP over the budget" in page.text


@pytest.mark.parametrize(("count", "price"), [(1, "4 CP Army: 4 CP"), (2, "4 CP each Army: 8 CP")])
def test_the_price_says_each_only_of_several_models(player, count, price):
    editor = player.owning(army({"design": minifig(), "count": count})).follow("Edit")
    assert editor.text_of("#price") == price


@pytest.mark.slow
@pytest.mark.parametrize(("count", "last_line"), [(1, "Price 4"), (2, "Each 4")])
def test_every_bill_says_each_only_of_several_models(player, count, last_line):
    page = player.owning(army({"design": minifig(), "count": count}))
    opened = player.get(f"{page.url}?open={saved(page).entry_rows[0].pk}")
    for place in (opened, page.follow("Edit"), player.get(share(page))):
        assert place.text_of("table.price-lines:not(.odds) tfoot") == last_line


def test_the_preview_prices_in_the_army_and_writes_nothing(player):
    editor = player.owning(army(hero(), budget=30)).follow("New minifig")
    fields = form_fields(editor.soup.select_one("#editor")) | {"template": "hero"}
    before = SavedDesign.objects.count()
    preview_url = editor.soup.select_one("#refresher")["hx-post"]
    preview = player.post(preview_url, fields, HX_Request="true")
    assert preview.text_of("#price") == "10 CP Army: 20 CP, 10 left"
    assert "Crankiness §6.2 −1" in preview.text
    assert not preview.soup.select("form, input")
    assert SavedDesign.objects.count() == before


@pytest.mark.parametrize(("scope", "total"), [("everywhere", 10), ("here", 9)])
def test_the_preview_changes_other_entries_unless_it_is_only_here(player, scope, total):
    editor = player.owning(army(minifig(), minifig())).follow("Edit").press("Shield")
    fields = form_fields(editor.soup.select_one("#editor")) | {"scope": scope}
    preview_url = editor.soup.select_one("#refresher")["hx-post"]
    preview = player.post(preview_url, fields, HX_Request="true")
    assert f"Army: {total} CP" in preview.text_of("#price")


def new_unit_preview(page):
    return page.player.post(reverse("preview-new-unit", args=[saved(page).row.pk]), minifig())


def test_the_preview_follows_a_unit_that_another_tab_has_added(player):
    page = player.owning(army(minifig()))
    assert "Army: 8 CP" in new_unit_preview(page).text
    player.post(reverse("add-unit", args=[saved(page).row.pk]), {"design": "armoury:sword-guard"})
    assert f"Army: {saved(page).priced.total + 4} CP" in new_unit_preview(page).text
    assert len(names(page)) == 2


def test_the_preview_follows_a_design_that_was_revised_outside_the_army(player):
    page = player.owning(army(minifig()))
    assert "Army: 8 CP" in new_unit_preview(page).text
    SavedDesign.objects.get().revise(army(minifig("shield")).entries[0].design)
    assert "Army: 9 CP" in new_unit_preview(page).text


def test_the_bill_offers_once_to_set_your_own_prices(player):
    design = minifig(template="officer", specialties=[{"kind": "piloting"}])
    editor = player.owning(army(design)).follow("Edit")
    assert len([cell for cell in editor.soup.select("#preview td") if "≈" in cell.text]) > 2
    [link] = editor.soup.select("#preview a")
    assert link.text == "Set your own"
    assert link["href"].endswith("prices-officer")


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ({"gear.0.kind": "long-ranged-weapon"}, "Long-Ranged Weapon"),
        ({"gear.0.kind": "long-ranged-weapon", "gear.0.name": "Bow"}, "Bow"),
        ({"gear.0.kind": "custom", "gear.0.cost": "3"}, "Longsword"),
        ({"gear.0.stowed": "true"}, "Longsword"),
    ],
)
@pytest.mark.parametrize("first_button", ["Update", None])
def test_an_item_of_another_kind_loses_its_old_name(player, typed, title, first_button):
    knight = minifig({"kind": "heavy-weapon", "name": "Longsword"})
    editor = player.owning(army(knight)).follow("Edit")
    if first_button:
        page = editor.press(first_button, typed).press("Save")
    else:
        page = editor.press("Save", typed)
    assert saved(page).army.entries[0].design.equipment == [title]


def test_a_double_click_on_save_makes_one_unit(player):
    editor = player.start().follow("New minifig")
    editor.press("Save", {"name": "Once"})
    assert names(editor.press("Save", {"name": "Once"})) == ["Once"]


@pytest.mark.parametrize(
    ("choice", "kept"), [("Keep both", ["Newer", "Older"]), ("Replace it", ["Older"])]
)
def test_a_save_from_a_stale_tab_asks_first(player, choice, kept):
    page = player.owning(army(minifig()))
    older = page.follow("Edit")
    newer = page.follow("Edit")
    newer.press("Save", {"name": "Newer"})
    conflict = older.press("Save", {"name": "Older"})
    assert conflict.status == 409
    assert names(page) == ["Newer"]
    assert "changed in another tab" in conflict.text
    assert names(conflict.press(choice)) == kept


def test_saving_a_unit_that_another_tab_removed_brings_it_back(player):
    page = player.owning(army(minifig()))
    editor = page.follow("Edit")
    page.press("Remove")
    assert names(editor.press("Save", {"name": "Survivor"})) == ["Survivor"]


@pytest.mark.parametrize(("scope", "second"), [("everywhere", "Changed"), ("here", "Trooper")])
def test_a_design_in_several_entries_offers_only_here(player, scope, second):
    editor = player.owning(army(minifig(), minifig())).follow("Edit")
    assert "1 other entry uses this design" in editor.text
    assert names(editor.press("Save", {"name": "Changed", "scope": scope})) == ["Changed", second]


def test_an_only_here_edit_has_the_shared_design_as_its_previous_version(player):
    page = player.owning(army(minifig(), minifig()))
    page = page.follow("Edit").press("Save", {"name": "Changed", "scope": "here"})
    page = page.follow("Edit").follow("Go back to the previous").press("Save")
    assert names(page) == ["Trooper", "Trooper"]


@pytest.mark.slow
def test_a_design_in_the_bin_stays_there_with_its_link_closed_when_an_army_edits_it(
    player, stranger
):
    page = player.owning(army(minifig()))
    link = share(page.follow("Library"))
    assert stranger.get(link).status == 200
    page.follow("Library").press("Delete Trooper")
    edited = page.follow("Edit").press("Save", {"name": "Secret"})
    assert names(edited) == ["Secret"]
    assert stranger.get(link).status == 404
    assert "Secret" in page.follow("Library").text_of("#bin")

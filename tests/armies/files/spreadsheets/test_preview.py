"""The page on which a player checks a sheet, without JavaScript."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from armies.models import SavedArmy
from creations.models import Library
from tests import strategies
from tests.builders import army, minifig
from tests.player import form_fields, saved
from tests.sheets import CLEAN, UNTIDY, workbook

ADD = "Add to my library"
UPDATE = "Update the preview"


def pasting(player, text):
    return player.get(reverse("import")).press("Preview", {"pasted": text})


def uploading(player, data, name="army.csv"):
    return player.get(reverse("import")).press(
        "Preview", {"upload": SimpleUploadedFile(name, data)}
    )


def test_it_shows_the_price_and_what_was_passed_over_before_it_stores_anything(player):
    preview = uploading(player, UNTIDY.encode())
    assert "119 CP 13 models" in preview.text_of("#verdict")
    assert 'Column M "Points"' in preview.text_of("#passed-over")
    assert "Row 11: a total" in preview.text_of("#passed-over")
    assert "11 of 13 are read" in preview.text_of("#columns")
    assert not Library.objects.exists()
    stored = saved(preview.press(ADD))
    assert stored.army.name == "Harbour raiders"
    assert stored.priced.total == 119
    assert stored.priced.entries[5].carrier_name == "Land yacht"


def test_a_double_click_imports_once(player):
    preview = pasting(player, CLEAN)
    preview.press(ADD)
    preview.press(ADD)
    assert SavedArmy.objects.count() == 1


def test_a_slip_is_shown_with_its_fix_chosen(player):
    preview = pasting(player, "Name\tGear\nA\tLnogbow\nB\tlnogbow")
    assert "Lnogbow Gear in B2, B3" in preview.text_of("#settling")
    assert preview.text_of("#settling [selected]") == "longbow (Long-Ranged Weapon)"
    assert saved(preview.press(ADD)).army.entries[0].design.equipment == ["Longbow"]


@pytest.mark.parametrize(
    ("answer", "equipment"), [("kind:heavy-weapon", ["Kumquat"]), ("leave out", [])]
)
def test_an_unknown_word_must_be_settled(player, answer, equipment):
    refused = pasting(player, "Name,Gear\nA,Kumquat").press(ADD)
    assert refused.status == 422
    assert not SavedArmy.objects.exists()
    page = refused.press(ADD, {"word-gear-kumquat": answer})
    assert saved(page).army.entries[0].design.equipment == equipment


@pytest.mark.parametrize("typed", ["sword shield", "no shield", "Ranged weapon"])
def test_only_a_slip_is_guessed_at(player, typed):
    assert "1 to settle" in pasting(player, f"Name,Gear\nA,{typed}").text_of("#verdict")


def test_an_everyday_word_can_mean_something_else(player):
    preview = pasting(player, "Name,Gear\nA,Bow")
    preview = preview.press(UPDATE, {"word-gear-bow": "kind:long-ranged-weapon"})
    assert "9 CP" in preview.text_of("#verdict")


def test_corrections_add_up_and_outlive_a_reload(player):
    preview = pasting(player, "Wer;Anzahl;Waffe\nArcher;4;Longbow\nGuard;many;")
    assert "No row looks like a header" in preview.text
    preview = preview.press(UPDATE, {"column-0": "name", "column-1": "count", "column-2": "gear"})
    assert '"many" is not a number' in preview.text_of("#row-3")
    preview = preview.press(UPDATE, {"leave-out-1": "on"})
    preview = preview.press(UPDATE, {"cell-B3": "2", "name": "Mine"})
    stored = saved(player.get(preview.url).press(ADD))
    assert stored.army.name == "Mine"
    assert stored.priced.total == 44


def test_a_heading_that_was_read_as_a_unit_can_be_left_out(player):
    preview = pasting(player, "Name,Count\nLeft flank,\nGuard,2")
    assert "only a name" in preview.text_of("#row-2")
    assert saved(preview.press(ADD, {"leave-out-2": "on"})).priced.total == 8


def test_two_columns_cannot_both_be_the_count(player):
    preview = pasting(player, "Name,Count,CP\nA,2,8").press(UPDATE, {"column-2": "count"})
    assert "are both Count" in preview.text_of("#settling")


def test_a_tab_imports_what_it_shows(player):
    first = pasting(player, "Name,Count\nA,3")
    player.get(first.url).press(UPDATE, {"column-1": "passed over"})
    assert saved(first.press(ADD)).priced.models == 3


def test_another_game_reads_the_words_afresh(player):
    preview = pasting(player, "Name,Gear\nA,Spear").press(UPDATE, {"ruleset": "quikwars"})
    assert "CP" not in preview.text_of("#verdict")
    assert "7 CP" in preview.press(UPDATE, {"ruleset": "2005"}).text_of("#verdict")


@pytest.mark.slow
def test_another_worksheet_can_be_chosen_unless_it_is_past_a_limit(player):
    sheets = {
        "Reds": [["Name", "Count"], ["A", 2]],
        "Blues": [["Unit"], ["B"]],
        "Bricks": [[1]] * 1001,
    }
    preview = uploading(player, workbook(**sheets), "armies.xlsx")
    preview = preview.press(UPDATE, {"worksheet": "Bricks"})
    assert "the limit is 1,000" in preview.text_of("#refused")
    assert preview.press(UPDATE, {"worksheet": "Blues"}).text_of("#outcome h2") == "Blues"


def test_a_sheet_past_a_limit_is_refused_at_once_and_the_paste_is_kept(player):
    text = "Name" + "\nGuard" * 301
    refused = pasting(player, text)
    assert "the limit is 300" in refused.text
    assert refused.soup.select_one("#pasted").get_text().split() == text.split()


def test_a_draft_is_only_for_its_device_and_can_be_cancelled(player, stranger):
    preview = pasting(player, CLEAN)
    assert "That preview is gone" in stranger.get(preview.url).text
    preview.press("Cancel")
    assert "That preview is gone" in preview.press(ADD).text


def test_a_draft_cannot_pass_for_another_upload(player):
    token = pasting(player, CLEAN).url.partition("=")[2]
    assert player.post(reverse("import"), {"staged": token}).status == 410


def test_players_text_stays_text(player):
    preview = pasting(player, "<i>T\nName,Gear,Count,<i>H\n<i>A,<i>G,1,<i>x\nB,,<i>2,")
    assert preview.soup.select("main i") == []


def test_it_takes_few_queries(player, django_assert_max_num_queries):
    url = pasting(player, CLEAN).url
    with django_assert_max_num_queries(8):
        player.client.get(url)


def test_the_match_up_takes_a_sheet(player):
    upload = {"upload": SimpleUploadedFile("a.csv", CLEAN.encode())}
    assert (
        "Captain Maëlle"
        in player.owning(army(minifig())).follow("Play").press("Compare", upload).text
    )


@pytest.mark.slow
def test_no_answer_and_no_cell_breaks_the_page(player):
    header = CLEAN.splitlines()[0].replace(",", "\t")

    @given(st.lists(strategies.awkward_texts, min_size=11, max_size=11), st.data())
    def check(cells, data):
        preview = pasting(player, f"{header}\nA\t\t\tsheild\n" + "\t".join(cells))
        assert preview.status in (200, 422)
        fields = form_fields(preview.soup.select_one("main form"))
        name = data.draw(st.sampled_from(sorted(set(fields) - {"csrfmiddlewaretoken"})))
        assert player.post(preview.url, fields | {name: cells[0], "add": "yes"}).status in (
            200,
            422,
        )

    check()

"""The page "What we found", without JavaScript. Real workers read and draw the models."""

import io
import threading

import pytest
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from armies.files.digital_models.review import PLAIN_WIDTH
from armies.models import SavedArmy, StagedFile, StagedImport
from armies.rules.army import MAX_ENTRIES
from cards.pictures import is_cut_out
from creations.access import limits
from creations.ldraw import workers
from creations.models import Photo
from tests import ldraw_models as build
from tests.builders import army, minifig
from tests.libraries import zipped
from tests.model_uploads import key_of, model_upload, reviewed, text_about, updated
from tests.player import Player, form_fields, saved

pytestmark = pytest.mark.slow

RIDER = build.horse_with_rider()
BEAM = build.mpd({"Beam.ldr": build.place("2465")})  # 16 studs, which is 5.3 inches.


def picture_of(page, name):
    url = page.soup.find(id=key_of(page, name)).select_one(".portrait [src]")["src"]
    return page.player.get(url).response.content


def names_in(page):
    return [entry.name for entry in saved(page).priced.entries]


def pinned(page, name, x, y):
    """Presses the picture, at fractions of its width and height."""
    width, height = Image.open(io.BytesIO(picture_of(page, name))).size
    place = {"pin.x": round(x * PLAIN_WIDTH), "pin.y": round(y * PLAIN_WIDTH * height / width)}
    return updated(page, name, **place)


def test_one_press_adds_it_all_with_pictures(player):
    page = reviewed(player, RIDER, "red_knight.ldr").press("Add to my library")
    stored = saved(page)
    assert stored.army.name == "Red knight"
    assert [entry.carrier_name for entry in stored.priced.entries] == ["Horse", ""]
    assert Photo.objects.filter(digest__in=stored.army.photos).count() == 2
    assert all(is_cut_out(digest) for digest in stored.army.photos)


def test_the_model_is_not_kept(player):
    page = reviewed(player, RIDER)
    assert StagedFile.objects.filter(content=RIDER.encode()).exists()
    page.press("Add to my library")
    assert not StagedFile.objects.filter(content=RIDER.encode()).exists()


def test_a_double_click_adds_one_army(player):
    page = reviewed(player, RIDER)
    page.press("Add to my library")
    assert names_in(page.press("Add to my library")) == ["Lancer", "Horse"]
    assert SavedArmy.objects.count() == 1


def test_going_back_after_adding_shows_the_pictures_and_says_why_none_can_turn(player):
    page = reviewed(player, RIDER)
    page.press("Add to my library")
    again = player.get(page.url)
    assert picture_of(again, "Horse").startswith(b"\x89PNG")
    assert "choose the file again" in again.press("Turn Horse").text_of("#refused")


def test_going_back_after_adding_says_so_and_leads_to_the_army(player):
    page = reviewed(player, BEAM)
    assert "already" not in page.text
    army_page = page.press("Add to my library")
    again = player.get(page.url)
    assert "You have already added this model to Beam" in again.text
    assert again.text_of("#add").startswith("Add a second time")
    assert again.follow("Beam").url == army_page.url


def test_choices_outlive_a_reload(player):
    page = updated(reviewed(player, BEAM), "Beam", name="Wall", rounding="6", material="3")
    assert "18 CP" in text_about(player.get(page.url), "Wall")


def test_an_unticked_find_is_left(player):
    page = updated(reviewed(player, RIDER), "Horse", keep=None)
    assert names_in(page.press("Add to my library")) == ["Lancer"]


def test_with_nothing_ticked_nothing_is_added(player):
    page = updated(reviewed(player, BEAM), "Beam", keep=None).press("Add to my library")
    assert "Nothing is ticked" in page.text_of("#refused")
    assert not SavedArmy.objects.exists()


def test_a_size_that_is_no_number_is_refused_and_stays_as_typed(player):
    page = updated(reviewed(player, BEAM), "Beam", size="big").press("Add to my library")
    assert page.text_of("#refused") == 'The Size of Beam: "big" is not a number.'
    assert page.value_of(".size .typed") == "big"


def test_a_name_stays_text(player):
    page = updated(reviewed(player, BEAM), "Beam", name="<b>Wall</b>")
    assert page.value_of(".find-head .typed") == "<b>Wall</b>"
    assert "<b>Wall" not in page.response.text


def test_the_game_can_be_changed(player):
    page = reviewed(player, RIDER).press("Update", {"ruleset": "quikwars"})
    assert "CP" not in page.text
    entries = saved(page.press("Add to my library")).army.entries
    assert [entry.design.type for entry in entries] == ["minifig", "steed"]


def test_the_turned_picture_is_the_one_that_is_kept(player):
    page = reviewed(player, RIDER).press("Draw the pictures")
    before = picture_of(page, "Horse")
    page = page.press("Turn Horse")
    turned = picture_of(page, "Horse")
    horse = saved(page.press("Add to my library")).army.entries[1].design
    assert turned != before
    assert bytes(Photo.objects.get(digest=horse.photo).jpeg) == turned


def test_two_points_measure_a_size_that_outlasts_a_turn_and_can_be_undone(player):
    page = pinned(reviewed(player, BEAM).press("Draw the pictures"), "Beam", 0.25, 0.4)
    assert "Now pick the other end" in page.text
    page = pinned(page, "Beam", 0.75, 0.55).press("Turn Beam")
    assert float(page.text_of(".measure b").removesuffix("″")) == pytest.approx(2.9, abs=0.3)
    assert page.press("Undo that").text_of(".measure b") == "5.3″"


def test_a_new_measure_is_rounded_anew_unless_a_rounding_was_chosen(player):
    page = pinned(reviewed(player, BEAM).press("Draw the pictures"), "Beam", 0.12, 0.4)
    page = pinned(page, "Beam", 0.85, 0.55)
    assert 4 < float(page.text_of(".measure b").removesuffix("″")) < 4.5
    assert page.value_of(".size [checked]") == "4"
    page = updated(page, "Beam", rounding="5")
    assert page.press("Update").value_of(".size [checked]") == "5"


def test_a_typed_size_stays_until_a_rounding_is_chosen(player):
    page = updated(reviewed(player, BEAM), "Beam", size="9").press("Update")
    assert "9 CP" in text_about(page, "Beam")
    assert "6 CP" in text_about(updated(page, "Beam", rounding="6"), "Beam")


def test_a_bare_baseplate_says_why_it_measures_nothing(player):
    page = reviewed(player, build.place("3811"))
    assert "baseplates do not count" in page.text_of(".measure")


def test_a_point_beside_the_model_is_refused(player):
    page = pinned(reviewed(player, BEAM).press("Draw the pictures"), "Beam", 0.98, 0.02)
    assert "beside the model" in page.text_of("#refused")


def test_pictures_come_in_turns_with_progress(player, monkeypatch):
    monkeypatch.setattr(workers, "TURN_SECONDS", 0)
    page = reviewed(player, RIDER)
    assert page.text_of("[data-draw]").endswith("0 of 2")
    player.post(page.soup.select_one("[data-draw]")["data-draw"], HX_Request="true")
    assert player.get(page.url).text_of("[data-draw]").endswith("1 of 2")


def test_a_picture_that_takes_too_long_does_not_stop_the_import(player, monkeypatch):
    page = reviewed(player, RIDER)
    monkeypatch.setattr(workers.WORKERS, "timeout", 0.001)
    page = page.press("Draw the pictures")
    assert "No picture. The model takes too long" in text_about(page, "Horse")
    assert names_in(page.press("Add to my library")) == ["Lancer", "Horse"]


def test_missing_parts_are_named_and_do_not_stop_the_import(player):
    page = reviewed(player, RIDER + build.place("nowhere"))
    assert "nowhere.dat" in page.text_of("#omissions")
    assert names_in(page.press("Add to my library")) == ["Lancer", "Horse"]


def test_the_page_credits_the_parts_library(player):
    assert "LDraw.org (CC BY" in reviewed(player, BEAM).text


def test_it_joins_an_army_under_that_armys_house_rules(player):
    cheap_shields = {"prices": {"shield": 0}}
    home = player.owning(army(minifig(name="Guard"), house_rules=cheap_shields))
    revision = saved(home).row.revision
    for _ in range(2):
        page = home.follow("Add a digital model").press("Preview", {"upload": model_upload(RIDER)})
        assert "8 CP" in text_about(page, "Lancer")
        assert page.press("Add to the army").url == home.url
    stored = saved(home)
    assert stored.army.carriers == [None, 2, None, 4, None]
    assert len({entry.id for entry in stored.army.entries if entry.id}) == 2
    assert stored.row.revision > revision


def test_an_army_without_room_takes_none_of_it(player):
    home = player.owning(army(*[minifig()] * (MAX_ENTRIES - 1)))
    page = reviewed(player, RIDER).press("Add to my library", {"into": saved(home).row.pk})
    assert "has room for 1 more" in page.text_of("#refused")
    assert len(saved(home).entry_rows) == MAX_ENTRIES - 1


def test_it_cannot_join_a_strangers_army(player, stranger):
    theirs = stranger.owning(army(minifig()))
    page = reviewed(player, RIDER).press("Add to my library", {"into": saved(theirs).row.pk})
    assert "no longer in your library" in page.text_of("#refused")
    assert len(saved(theirs).entry_rows) == 1


def test_another_browser_sees_neither_the_page_nor_its_pictures(player, stranger):
    page = reviewed(player, BEAM).press("Draw the pictures")
    assert "That model is gone" in stranger.get(page.url).text
    assert stranger.get(page.soup.select_one(".portrait [src]")["src"]).status == 404


def test_the_picture_route_does_not_give_the_model(player):
    url = reviewed(player, BEAM).url.replace("model/", "model/picture/")
    assert player.get(f"{url}&name=model").status == 404


def test_cancel_leaves_nothing(player):
    reviewed(player, BEAM).press("Draw the pictures").press("Cancel")
    assert not StagedImport.objects.exists()
    assert not StagedFile.objects.exists()
    assert not Photo.objects.exists()


def test_uploads_and_turns_count_against_the_hourly_limit(player, monkeypatch):
    monkeypatch.setitem(limits.PER_HOUR, "uploads", 1)
    assert reviewed(player, BEAM).press("Turn Beam").status == 429
    assert reviewed(player, BEAM).status == 429


def test_its_pictures_count_against_the_librarys_photos(player, monkeypatch):
    page = reviewed(player, BEAM)
    monkeypatch.setattr(limits, "most_photo_bytes", lambda: 100)
    assert "MB of photos" in page.press("Add to my library").text_of("#refused")
    assert not SavedArmy.objects.exists()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (build.mpd({"loop.ldr": build.place("loop.ldr")}), "contains itself"),
        (zipped({"IMAGE100.LXFML": "<LXFML/>"}), "Import it in Studio"),
    ],
    ids=["loop", "lxf"],
)
def test_the_import_page_names_why_a_model_is_refused(player, data, cause):
    assert cause in reviewed(player, data).text_of(".notice-error")


def test_busy_workers_are_no_fault_of_the_file(player, monkeypatch):
    monkeypatch.setattr(workers, "_WAITING", threading.Semaphore(0))
    upload = {"upload": model_upload(BEAM, "beam.mpd")}
    for_an_army = player.start().follow("Add a digital model").press("Preview", upload)
    for page in (reviewed(player, BEAM), for_an_army):
        assert page.response.status_code == 429
        assert "Try again in a moment" in page.text_of(".notice-error")


def test_an_armys_page_for_models_says_when_a_file_is_none(player):
    page = player.start().follow("Add a digital model")
    refused = page.press("Preview", {"upload": model_upload("Name\nGuard", "army.csv")})
    assert "not a digital model" in refused.text_of(".notice-error")


def test_without_the_library_the_page_says_what_to_run(player, monkeypatch, tmp_path):
    monkeypatch.setenv("LDRAWDIR", str(tmp_path / "nowhere"))
    assert "brikwars parts" in player.get(reverse("import")).text
    assert "brikwars parts" in reviewed(player, BEAM).text_of(".notice-error")


def test_whatever_is_posted_gets_a_page_or_a_refusal(db):
    player = Player()
    page = reviewed(player, build.mech()).press("Draw the pictures")
    fields = [*form_fields(page.soup.select_one("#review")), "thing-0.pin.x", "thing-0.pin.y"]
    fields = sorted({*fields, "shown_width", "into", "unpin"} - {"csrfmiddlewaretoken"})
    odd = st.sampled_from(["", "0", "-1", "nan", "inf", "1e999", "\0", "9" * 5000, "thing-0"])

    @settings(max_examples=60)
    @given(st.dictionaries(st.sampled_from(fields), odd | st.text(max_size=5)))
    def post(typed):
        assert page.submit("#review", **typed).status in (200, 422)

    post()

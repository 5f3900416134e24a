"""A digital model as the picture and measure of one design."""

import pytest
from django.urls import reverse

from cards.pictures import is_cut_out
from creations.models import Photo, SavedDesign
from tests import ldraw_models as build
from tests.model_uploads import model_upload

pytestmark = pytest.mark.slow


def dialog_for(player, text, ruleset="2005"):
    url = reverse("model-for-design", query={"ruleset": ruleset})
    return player.post(url, {"upload": model_upload(text, "cart.ldr")})


def saved_with(player, text, **typed):
    form = {"name": "Mine", "model": model_upload(text), **typed}
    return player.get(reverse("new-design")).press("Save", form)


def test_without_scripts_the_largest_thing_gives_the_picture_and_the_size(player):
    saved_with(player, build.wagon_with_driver())
    design = SavedDesign.objects.get().design
    assert design.size == 3
    assert is_cut_out(design.photo)


def test_a_minifig_gives_only_the_picture(player):
    saved_with(player, build.minifig(), template="hero")
    design = SavedDesign.objects.get().design
    assert design.template == "hero"
    assert is_cut_out(design.photo)


def test_a_refused_model_loses_nothing_that_was_typed(player):
    page = saved_with(player, build.mpd({"loop.ldr": build.place("loop.ldr")}))
    assert "contains itself" in page.text_of("#photo-error")
    assert page.value_of("[name=name]") == "Mine"


def test_the_dialog_gives_the_editor_a_stored_picture_and_the_chosen_size(player):
    dialog = dialog_for(player, build.wagon())
    values = dialog.press("Use this", {"thing-0.rounding": "2"}).response.json()
    assert values == {"name": "Cart", "photo": Photo.objects.get().pk, "template": "", "size": "2"}


def test_a_game_without_sizes_gets_only_the_picture(player):
    values = dialog_for(player, build.wagon(), "quikwars").press("Use this").response.json()
    assert set(values) == {"name", "photo"}

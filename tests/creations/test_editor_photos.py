from django.urls import reverse

from creations.models import SavedDesign


def test_a_photo_that_was_pruned_under_a_draft_is_asked_for_again(player):
    editor = player.get(reverse("new-design"))
    refused = editor.press("Save", {"name": "Guard", "photo": "a" * 64})
    assert refused.status == 422
    assert "no longer here" in refused.text_of("#photo-error")
    assert not SavedDesign.objects.exists()

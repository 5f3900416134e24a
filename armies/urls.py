from django.urls import URLPattern, URLResolver, include, path

from armies.views import army, editor, entries, pdf, recovery, shared, sharing

_entry = [
    path("", editor.edit, name="edit-unit"),
    path("preview/", editor.preview, name="preview-unit"),
    path("count/", entries.count, name="count"),
    path("place/", entries.place, name="place"),
    path("move/", entries.move, name="move"),
    path("split/", entries.split, name="split"),
    path("duplicate/", entries.duplicate, name="duplicate-unit"),
    path("remove/", entries.remove, name="remove-unit"),
    path("restore/", entries.restore, name="restore-unit"),
]
_army: list[URLPattern | URLResolver] = [
    path("", army.page, name="army"),
    path("heading/", army.heading, name="army-heading"),
    path("cards/", army.cards, name="army-cards"),
    path("pdf/", pdf.own, name="army-pdf"),
    path("share/", sharing.page, name="share"),
    path("units/add/", entries.add, name="add-unit"),
    path("units/new/", editor.edit, name="new-unit"),
    path("units/new/preview/", editor.preview, name="preview-unit"),
    path("units/<int:entry_id>/", include(_entry)),
]
urlpatterns = [
    path("armies/new/", army.start, name="start"),
    path("armies/<int:army_id>/", include(_army)),
    path("s/<slug:token>/", shared.page, name="shared"),
    path("s/<slug:token>/pdf/", pdf.shared, name="shared-pdf"),
    path("recovery/", recovery.offer, name="recovery"),
    path("recover/<slug:key>/", recovery.recover, name="recover"),
]

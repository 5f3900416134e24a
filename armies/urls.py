from django.urls import URLPattern, URLResolver, include, path

from armies.views import army, editor, entries, printing, recovery, shared, sharing
from armies.views.viewing import for_opponent, for_owner

# An army's owner and anyone with its link both have these.
_VIEWING = {
    "print/": printing.page,
    "print/sheets/": printing.sheets,
    "print/progress/": printing.progress,
    "pdf/": printing.pdf,
    "png/": printing.png,
}
_entry = [
    path("", editor.edit, name="edit-unit"),
    path("preview/", editor.preview, name="preview-unit"),
    path("count/", entries.count, name="count"),
    path("place/", entries.place, name="place"),
    path("crew/", entries.crew, name="crew"),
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
    *(path(route, for_owner(view)) for route, view in _VIEWING.items()),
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
    *(path(f"s/<slug:token>/{route}", for_opponent(view)) for route, view in _VIEWING.items()),
    path("recovery/", recovery.offer, name="recovery"),
    path("recover/<slug:key>/", recovery.recover, name="recover"),
]

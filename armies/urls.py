from django.urls import URLPattern, URLResolver, include, path

from armies.battle import starting as battles
from armies.battle import views as tracker
from armies.files import api, exports, imports
from armies.library import designs, recovery
from armies.library import views as library
from armies.odds import calculator, match_up
from armies.pages.viewing import for_opponent, for_owner
from armies.printing import pickup
from armies.printing import views as printing
from armies.reference import views as reference
from armies.sharing import opponent as shared
from armies.sharing import owner as sharing
from armies.workbench import army_page as army
from armies.workbench import details, editor, entries

# An army's owner and anyone with its link both have these.
_VIEWING = {
    "print/": printing.page,
    "print/sheets/": printing.sheets,
    "print/progress/": printing.progress,
    "pdf/": printing.pdf,
    "png/": printing.png,
    "export/": exports.army,
    "reference/": reference.page,
}
_entry = [
    path("", editor.edit, name="edit-unit"),
    path("preview/", editor.preview, name="preview-unit"),
    path("count/", entries.count),
    path("place/", entries.place),
    path("squad/", entries.rename_squad, name="rename-squad"),
    path("crew/", entries.crew),
    path("mount/", entries.mount),
    path("move/", entries.move, name="move"),
    path("split/", entries.split),
    path("duplicate/", entries.duplicate),
    path("remove/", entries.remove),
    path("restore/", entries.restore, name="restore-unit"),
]
_army: list[URLPattern | URLResolver] = [
    path("", army.page, name="army"),
    path("heading/", army.heading),
    path("details/", details.page, name="details"),
    path("cards/", army.cards),
    path("share/", sharing.army),
    path("play/", match_up.page),
    path("duplicate/", library.duplicate_army, name="duplicate-army"),
    path("other-side/", library.other_side),
    path("delete/", library.delete_army, name="delete-army"),
    path("restore/", library.restore_army, name="restore-army"),
    path("units/add/", entries.add),
    path("units/new/", editor.edit, name="new-unit"),
    path("units/new/preview/", editor.preview, name="preview-unit"),
    path("units/<int:entry_id>/", include(_entry)),
    path("download/", for_owner(pickup.fetch), name="army-download"),
    *(path(route, for_owner(view)) for route, view in _VIEWING.items()),
]
_design = [
    path("", designs.edit, name="design"),
    path("share/", sharing.design),
    path("duplicate/", library.duplicate_design),
    path("delete/", library.delete_design),
    path("restore/", library.restore_design, name="restore-design"),
]
_shared = [
    path("", shared.page, name="shared"),
    path("preview.jpg", shared.preview),
    path("copy/", shared.copy),
    path("download/", for_opponent(pickup.fetch), name="shared-download"),
    *(path(route, for_opponent(view)) for route, view in _VIEWING.items()),
]
_battle = [
    path("", tracker.page, name="battle"),
    path("poll/", tracker.poll),
    path("tap/", tracker.tap),
    path("card/<int:army>/<int:entry>/", tracker.card),
]
urlpatterns = [
    path("armies/new/", army.start, name="start"),
    path("armies/<int:army_id>/", include(_army)),
    path("designs/new/", designs.new, name="new-design"),
    path("designs/preview/", designs.preview, name="preview-design"),
    path("designs/<int:design_id>/", include(_design)),
    path("library/", library.page, name="library"),
    path("library/export/", exports.library, name="export-library"),
    path("import/", imports.page, name="import"),
    path("s/<slug:token>/", include(_shared)),
    path("odds/", calculator.attack, name="odds"),
    path("odds/charge/", calculator.charge, name="charge"),
    path("battles/new/", battles.new, name="new-battle"),
    path("battles/<int:battle_id>/close/", battles.close, name="close-battle"),
    path("b/<slug:token>/", include(_battle)),
    path("recovery/", recovery.offer, name="recovery"),
    path("recover/<slug:key>/", recovery.recover, name="recover"),
    path("api/v1/price", api.price),
    path("api/v1/army-file.schema.json", api.schema, name="schema"),
]

"""The addresses of the army page and its buttons, below that of their army."""

from django.urls import URLPattern, URLResolver, include, path

from armies.workbench import army_page, bulk, details, editor, engagements, entries, fit, giving
from creations.access.routes import kept_page

_entry_routes = [
    path("", editor.edit_unit, name="edit-unit"),
    path("preview/", editor.preview_unit, name="preview-unit"),
    path("count/", entries.change_count, name="change-count"),
    path("names/", entries.name_models, name="name-models"),
    path("bench/", entries.bench_entry, name="bench-entry"),
    path("pin/", fit.pin_entry, name="pin-entry"),
    path("place/", entries.place_entry, name="place-entry"),
    path("squad/", entries.rename_squad, name="rename-squad"),
    path("crew/", entries.add_crew, name="add-crew"),
    path("mount/", entries.add_mount, name="add-mount"),
    path("move/", entries.move_entry, name="move-entry"),
    path("split/", entries.split_entry, name="split-entry"),
    path("give/", giving.give_gear, name="give-gear"),
    path("duplicate/", entries.duplicate_entry, name="duplicate-entry"),
    path("remove/", entries.remove_entry, name="remove-entry"),
    path("restore/", entries.restore_entry, name="restore-entry"),
]

workbench_routes: list[URLPattern | URLResolver] = [
    path("", kept_page(army_page.show_army), name="army"),
    path("heading/", army_page.change_heading, name="change-heading"),
    path("details/", details.edit_details, name="details"),
    path("cards/", kept_page(army_page.show_cards), name="cards"),
    path("fit/", fit.confirm_fit, name="confirm-fit"),
    path("terms/<int:seat_id>/", engagements.take_terms, name="take-terms"),
    path("undo/<int:step_id>/", bulk.undo_change, name="undo"),
    path("units/selected/", bulk.change_selection, name="change-selection"),
    path("units/add/", entries.add_unit, name="add-unit"),
    path("units/new/", editor.edit_unit, name="new-unit"),
    path("units/new/preview/", editor.preview_unit, name="preview-new-unit"),
    path("units/<int:entry_id>/", include(_entry_routes)),
]

"""Every address of the app. Share, battle and recovery links are public, and never change."""

from collections.abc import Callable

from django.urls import URLPattern, URLResolver, include, path

from armies.battle.deleting import close_battle
from armies.battle.report.urls import report_routes
from armies.battle.starting.views import start_battle
from armies.battle.tracker import views as battle
from armies.battle.tracker.more_view import show_more
from armies.files import api, exports, imports
from armies.files.digital_models import uploading
from armies.files.digital_models import views as digital_models
from armies.files.spreadsheets.views import check_sheet
from armies.library import designs, other_game, recovery
from armies.library import views as library
from armies.library.bin import confirm_and_empty
from armies.nights.urls import night_routes
from armies.odds import calculator, match_up
from armies.pages.guards import View
from armies.pages.viewing import ViewingView, for_opponent, for_owner
from armies.printing import pickup
from armies.printing import views as printing
from armies.reference.views import show_reference
from armies.sharing import opponent, owner
from armies.sharing.comparing import show_comparison
from armies.workbench.army_page import start_army
from armies.workbench.urls import workbench_routes
from creations.access.routes import kept_page, plain_download


def _viewing_routes(prefix: str, guard: Callable[[ViewingView], View]) -> list[URLPattern]:
    """An army's owner has these as "army-…", and anyone with its link as "shared-…"."""
    return [
        path("print/", guard(printing.show_print_page), name=f"{prefix}-print"),
        path("print/sheets/", guard(printing.show_sheets), name=f"{prefix}-sheets"),
        path("print/progress/", guard(printing.report_progress), name=f"{prefix}-progress"),
        path("calibration/", guard(printing.download_calibration), name=f"{prefix}-calibration"),
        path("pdf/", guard(printing.download_pdf), name=f"{prefix}-pdf"),
        path("png/", guard(printing.download_png), name=f"{prefix}-png"),
        path("poster/", guard(printing.download_poster), name=f"{prefix}-poster"),
        path("poster/progress/", guard(printing.report_poster_progress), name=f"{prefix}-drawing"),
        path("zip/", guard(printing.download_zip), name=f"{prefix}-zip"),
        path("zip/progress/", guard(printing.report_zip_progress), name=f"{prefix}-zipping"),
        path("export/", plain_download(guard(exports.export_army)), name=f"{prefix}-export"),
        path("reference/", kept_page(guard(show_reference)), name=f"{prefix}-reference"),
    ]


_army_routes: list[URLPattern | URLResolver] = [
    *workbench_routes,
    path("share/", owner.share_army, name="share-army"),
    path("model/", uploading.upload_for_army, name="model-for-army"),
    path("compare/", show_comparison, name="compare"),
    path("play/", match_up.compare_armies, name="play"),
    path("duplicate/", library.duplicate_army, name="duplicate-army"),
    path("other-side/", library.make_other_side, name="make-other-side"),
    path("copy-to/", other_game.copy_to_game, name="copy-to-game"),
    path("copy-notes/", other_game.show_copy_notes, name="copy-notes"),
    path("delete/", library.delete_army, name="delete-army"),
    path("restore/", library.restore_army, name="restore-army"),
    path("download/", plain_download(pickup.fetch_owners_file), name="army-download"),
    *_viewing_routes("army", for_owner),
]

_design_routes = [
    path("", designs.edit_design, name="design"),
    path("share/", owner.share_design, name="share-design"),
    path("duplicate/", library.duplicate_design, name="duplicate-design"),
    path("delete/", library.delete_design, name="delete-design"),
    path("restore/", library.restore_design, name="restore-design"),
]

_shared_routes = [
    path("", kept_page(opponent.show_shared), name="shared"),
    path("preview.jpg", opponent.send_preview, name="shared-preview"),
    path("copy/", opponent.copy_to_library, name="copy-shared"),
    path("download/", plain_download(for_opponent(pickup.fetch_file)), name="shared-download"),
    *_viewing_routes("shared", for_opponent),
]

_battle_routes = [
    path("", kept_page(battle.show_battle), name="battle"),
    path("poll/", battle.poll_battle, name="poll-battle"),
    path("tap/", battle.record_tap, name="record-tap"),
    path("card/<int:army>/<int:entry>/", battle.show_card, name="battle-card"),
    path("more/", show_more, name="battle-more"),
]

urlpatterns = [
    path("armies/new/", start_army, name="start"),
    path("armies/<int:army_id>/", include(_army_routes)),
    path("designs/new/", designs.create_design, name="new-design"),
    path("designs/preview/", designs.preview_design, name="preview-design"),
    path("designs/model/", uploading.upload_for_design, name="model-for-design"),
    path("designs/<int:design_id>/", include(_design_routes)),
    path("library/", library.show_library, name="library"),
    path("library/export/", plain_download(exports.export_library), name="export-library"),
    path("library/bin/empty/", confirm_and_empty, name="empty-bin"),
    path("import/", imports.import_file, name="import"),
    path("import/sheet/", check_sheet, name="check-sheet"),
    path("import/model/", digital_models.review_model, name="review-model"),
    path("import/model/draw/", digital_models.draw_pictures, name="draw-model"),
    path("import/model/picture/", digital_models.send_picture, name="model-picture"),
    path("s/<slug:token>/", include(_shared_routes)),
    path("odds/", calculator.calculate_attack, name="odds"),
    path("odds/charge/", calculator.calculate_charge, name="charge"),
    path("battles/new/", start_battle, name="new-battle"),
    path("battles/<int:battle_id>/close/", close_battle, name="close-battle"),
    path("b/<slug:token>/", include(_battle_routes)),
    path("r/<slug:token>/", include(report_routes)),
    *night_routes,
    path("recovery/", recovery.offer_recovery_link, name="recovery"),
    path("recover/<slug:key>/", recovery.recover_library, name="recover"),
    path("api/v1/price", api.price_army_file, name="api-price"),
    path("api/v1/army-file.schema.json", api.send_schema, name="schema"),
]

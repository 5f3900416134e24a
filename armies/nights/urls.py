"""The addresses of game nights. An invitation is public, and never changes."""

from collections.abc import Callable

from django.urls import URLPattern, include, path
from django.views.decorators.http import require_POST, require_safe

from armies.nights import adding, arranging, guests, hosting, page, printing, running
from armies.nights.guards import at_the_night, invited
from armies.pages.guards import View
from creations.access.routes import kept_page


def _page(view: View) -> View:
    return kept_page(require_safe(view))


def _visiting_routes(prefix: str, guard: Callable[[View], View]) -> list[URLPattern]:
    """Whoever has the link has these as "invitation-…", and those at the night as "night-…"."""
    return [
        path("poll/", require_safe(guard(page.poll_night)), name=f"{prefix}-poll"),
        path("join/", require_POST(guard(guests.join)), name=f"{prefix}-join"),
        path("lists/<int:seat_id>/", _page(guard(page.show_list)), name=f"{prefix}-list"),
    ]


_invitation_routes = [
    path("", _page(invited(page.show_night)), name="night"),
    *_visiting_routes("invitation", invited),
]

_own_routes = [
    path("", _page(at_the_night(page.show_night)), name="night-table"),
    *_visiting_routes("night", at_the_night),
    path("seats/<int:seat_id>/hand-in/", guests.hand_in, name="hand-in"),
    path("seats/<int:seat_id>/withdraw/", guests.withdraw, name="withdraw"),
    path("seats/<int:seat_id>/leave/", guests.leave, name="leave-night"),
    path("seats/", arranging.arrange_seats, name="arrange-night"),
    path("add/", adding.add_army, name="add-to-night"),
    path("terms/", hosting.edit_terms, name="night-terms"),
    path("invitation/", running.change_invitation, name="change-invitation"),
    path("reveal/", running.reveal_lists, name="reveal-lists"),
    path("start/", running.start_battle, name="start-night"),
    path("pdf/", printing.download_pdf, name="night-pdf"),
    path("progress/", printing.report_progress, name="night-progress"),
    path("download/", printing.fetch_file, name="night-download"),
    path("close/", running.close_night, name="close-night"),
]

night_routes = [
    path("nights/new/", hosting.host_night, name="new-night"),
    path("nights/<int:night_id>/", include(_own_routes)),
    path("n/<slug:token>/", include(_invitation_routes)),
]

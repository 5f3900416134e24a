"""The addresses that belong to no army, and the pages for errors."""

from django.urls import include, path, re_path

from brikwars_site import views
from brikwars_site.offline import views as offline
from cards.views import send_figure, send_livery_art
from creations import photos
from creations.access.routes import kept_page, kept_picture, public

urlpatterns = [
    path("", views.show_home, name="home"),
    path("help/", kept_page(views.show_help), name="help"),
    path("help/<slug:topic>/", kept_page(views.show_help), name="help-topic"),
    path("healthz", views.report_health, name="health"),
    path("robots.txt", views.send_robots_txt, name="robots"),
    path("manifest.webmanifest", offline.send_manifest, name="manifest"),
    # A worker serves only the addresses beside its own. site.js knows this one.
    path("worker.js", offline.send_worker, name="worker"),
    path("offline/", offline.show_offline_page, name="offline"),
    path("offline/check/", offline.check_copies, name="check-copies"),
    re_path(
        r"^figures/(?P<name>[a-z-]+)/(?P<color>[0-9a-f]{6})\.svg$",
        kept_picture(public(send_figure)),
        name="figure",
    ),
    re_path(
        r"^liveries/(?P<name>[a-z-]+)/(?P<color>[0-9a-f]{6})-(?P<second_color>[0-9a-f]{6})\.svg$",
        kept_picture(public(send_livery_art)),
        name="livery-art",
    ),
    path("photos/", photos.upload_photo, name="upload-photo"),
    re_path(
        r"^photos/(?P<digest>[0-9a-f]{64})\.jpg$", kept_picture(photos.send_photo), name="photo"
    ),
    re_path(
        r"^photos/(?P<digest>[0-9a-f]{64})\.png$", kept_picture(photos.send_photo), name="cut-out"
    ),
    re_path(
        r"^photos/(?P<digest>[0-9a-f]{64})/outlined\.png$",
        kept_picture(photos.send_outlined),
        name="outlined-cut-out",
    ),
    re_path(
        r"^photos/(?P<digest>[0-9a-f]{64})/emblem/(?P<color>[0-9a-f]{6})\.jpg$",
        kept_picture(photos.send_emblem),
        name="uploaded-emblem",
    ),
    path("", include("armies.urls")),
]

handler400 = views.bad_request
handler403 = views.forbidden
handler404 = views.not_found
handler500 = views.server_error

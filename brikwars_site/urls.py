"""The addresses that belong to no army, and the pages for errors."""

from django.urls import include, path, re_path

from brikwars_site import views
from cards.views import send_figure, send_livery_art
from creations import photos
from creations.access.routes import public

urlpatterns = [
    path("", views.show_home, name="home"),
    path("help/", views.show_help, name="help"),
    path("help/<slug:topic>/", views.show_help, name="help-topic"),
    path("healthz", views.report_health, name="health"),
    path("robots.txt", views.send_robots_txt, name="robots"),
    re_path(
        r"^figures/(?P<name>[a-z-]+)/(?P<color>[0-9a-f]{6})\.svg$",
        public(send_figure),
        name="figure",
    ),
    re_path(
        r"^liveries/(?P<name>[a-z-]+)/(?P<color>[0-9a-f]{6})-(?P<second_color>[0-9a-f]{6})\.svg$",
        public(send_livery_art),
        name="livery-art",
    ),
    path("photos/", photos.upload_photo, name="upload-photo"),
    re_path(r"^photos/(?P<digest>[0-9a-f]{64})\.jpg$", photos.send_photo, name="photo"),
    re_path(r"^photos/(?P<digest>[0-9a-f]{64})\.png$", photos.send_photo, name="cut-out"),
    re_path(
        r"^photos/(?P<digest>[0-9a-f]{64})/outlined\.png$",
        photos.send_outlined,
        name="outlined-cut-out",
    ),
    re_path(
        r"^photos/(?P<digest>[0-9a-f]{64})/emblem/(?P<color>[0-9a-f]{6})\.jpg$",
        photos.send_emblem,
        name="uploaded-emblem",
    ),
    path("", include("armies.urls")),
]

handler400 = views.bad_request
handler403 = views.forbidden
handler404 = views.not_found
handler500 = views.server_error

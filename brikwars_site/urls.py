from django.urls import include, path, re_path

from armies.library import bin as emptying_the_bin
from brikwars_site import views
from cards.views import figure
from creations import photos
from creations.access.routes import public

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", views.health, name="health"),
    path("robots.txt", views.robots, name="robots"),
    re_path(r"^figures/(?P<name>[a-z-]+)/(?P<color>[0-9a-f]{6})\.svg$", public(figure)),
    path("photos/", photos.upload, name="upload-photo"),
    re_path(r"^photos/(?P<digest>[0-9a-f]{64})\.jpg$", photos.photo),
    path("library/bin/empty/", emptying_the_bin.page, name="empty-bin"),
    path("", include("armies.urls")),
]

handler400 = views.bad_request
handler403 = views.forbidden
handler404 = views.not_found
handler500 = views.server_error

"""The log and robots.txt take in a route that they have never heard of."""

import logging

import pytest
from django.http import HttpResponse
from django.urls import include, path
from protego import Protego

from brikwars_site.logs import KeylessFormatter
from brikwars_site.robots import robots_txt
from creations.access.routes import declare


def view_for(rule):
    return declare(lambda request, **values: HttpResponse(), rule)


urlpatterns = [
    path("", include("brikwars_site.urls")),
    path("night/<slug:token>/", view_for("night")),
    path("s/<slug:token>/poster/", view_for("link")),
    path("trophies/", view_for("public")),
]


@pytest.fixture(autouse=True)
def with_later_routes(settings):
    settings.ROOT_URLCONF = __name__


def logged(address):
    record = logging.makeLogRecord({"msg": "Error: %s", "args": (address,)})
    return KeylessFormatter().format(record).removeprefix("Error: ")


@pytest.mark.parametrize("folder", ["recover", "s", "b", "night"])
def test_a_secret_in_an_address_stays_out_of_the_log(folder):
    assert logged(f"/{folder}/se-cr_et/more/") == f"/{folder}/…/more/"


def test_an_address_without_a_secret_is_logged_whole():
    assert logged("/armies/12/print/") == "/armies/12/print/"


@pytest.mark.parametrize("address", ["/night/abc/", "/s/abc/poster/", "/trophies/"])
def test_a_new_route_is_closed_to_crawlers(address):
    assert not Protego.parse(robots_txt()).can_fetch(address, "bot")


@pytest.mark.parametrize("address", ["/", "/s/abc/", "/static/brikwars_site/site.css"])
def test_what_was_open_to_crawlers_stays_open(address):
    assert Protego.parse(robots_txt()).can_fetch(address, "bot")

"""A browser without JavaScript: it reads pages, and submits forms as they are rendered."""

from functools import cached_property
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup
from django.test import Client
from django.urls import resolve, reverse

from armies.models import SavedArmy
from armies.storage.armies import load, store_army
from armies.storage.links import live_link
from creations.access.keys import COOKIE, digest, new_key
from creations.models import Library, LibraryKey

CSRF_COOKIE = "brikwars_csrf"


def words(element):
    """The text of an element, with one space between its words."""
    return " ".join(element.get_text(" ").split())


class Page:
    """One answer, after any redirects. It is parsed only when a test reads it."""

    def __init__(self, player, response):
        self.player = player
        self.response = response
        self.status = response.status_code
        self.url = response.wsgi_request.get_full_path()

    @cached_property
    def soup(self):
        is_html = self.response.get("Content-Type", "").startswith("text/html")
        return BeautifulSoup(self.response.text if is_html else "", "lxml")

    @cached_property
    def text(self):
        return words(self.soup)

    def text_of(self, selector):
        return words(self.soup.select_one(selector))

    def value_of(self, selector):
        return self.soup.select_one(selector)["value"]

    def follow(self, label):
        """Follows the first link whose label starts so."""
        link = self._control("a", label)
        return self.player.get(urljoin(self.url, link["href"]))

    def press(self, label, typed=None):
        """Presses the first button whose label starts so. A field typed as None is left out."""
        button = self._control("button", label)
        fields = button_fields(button) | (typed or {})
        return self._send(self.form_of(button), button.get("formaction"), fields)

    def submit(self, selector, **typed):
        return self._send(self.soup.select_one(selector), None, typed)

    def form_of(self, button):
        if button.get("form"):
            return self.soup.find(id=button["form"])
        return button.find_parent("form")

    def _control(self, tag, label):
        controls = _live(self.soup, tag)
        for control in controls:
            if (control.get("aria-label") or words(control)).startswith(label):
                return control
        raise AssertionError(f"no {tag} {label!r} among {[words(other) for other in controls]}")

    def _send(self, form, action, typed):
        url, _, _ = urljoin(self.url, action or form.get("action", "")).partition("#")
        fields = form_fields(form) | typed
        data = {name: value for name, value in fields.items() if value is not None}
        if form.get("method") == "post":
            return self.player.post(url, data)
        return self.player.get(url, data)


def _live(element, *tags):
    """The tags within an element, but for those in a <template>, which only a script can use."""
    return [
        found
        for found in element.descendants
        if found.name in tags and not any(parent.name == "template" for parent in found.parents)
    ]


def button_fields(button):
    """What pressing a button adds to its form."""
    if button.get("name"):
        return {button["name"]: button["value"]}
    return {}


def form_fields(form):
    """What a browser would send for an untouched form: a list of values for each name."""
    fields = {}
    for control in _live(form, "input", "select", "textarea"):
        if control.has_attr("name"):
            fields.setdefault(control["name"], []).extend(_values_of(control))
    return fields


def _values_of(control):
    if control.name == "textarea":
        return [control.get_text().removeprefix("\n").replace("\n", "\r\n")]
    if control.name == "select":
        chosen = control.find("option", selected=True) or control.option
        return [chosen["value"]]
    if control.get("type") in ("checkbox", "radio"):
        return [control.get("value", "on")] if control.has_attr("checked") else []
    if control.get("type") == "file":
        return []
    return [control.get("value", "")]


class Player:
    def __init__(self):
        self.client = Client(enforce_csrf_checks=True)

    def get(self, url, data=None, **headers):
        return Page(self, self.client.get(url, data, follow=True, headers=headers))

    def post(self, url, data=None, **headers):
        if CSRF_COOKIE not in self.client.cookies:
            self.get(reverse("home"))
        data = {"csrfmiddlewaretoken": self.client.cookies[CSRF_COOKIE].value} | (data or {})
        return Page(self, self.client.post(url, data, follow=True, headers=headers))

    @property
    def library_id(self):
        return LibraryKey.objects.get(digest=digest(self.client.cookies[COOKIE].value)).library_id

    def start(self):
        """The page of a new, empty army."""
        return self.get(reverse("home")).press("Start an army")

    def owning(self, army):
        """The page of `army`, stored in this player's library."""
        self._ensure_library()
        row = store_army(self.library_id, army)
        return self.get(reverse("army", args=[row.pk]))

    def _ensure_library(self):
        """Leaves what a first save would, without the cost of its pages."""
        if COOKIE not in self.client.cookies:
            self.client.cookies[COOKIE] = new_key()
        key_digest = digest(self.client.cookies[COOKIE].value)
        if not LibraryKey.objects.filter(digest=key_digest).exists():
            LibraryKey.objects.create(digest=key_digest, library=Library.objects.create())


def saved(page):
    """What the database holds for the army that a page belongs to."""
    route = resolve(urlsplit(page.url).path)
    return load(SavedArmy.objects.get(pk=route.kwargs["army_id"]))


def share(page):
    """The address of a live link to the army of `page`.

    A print worker draws the link's preview, so a test that calls this is slow.
    """
    return page.follow("Share").press("Make a link").value_of(".copy input")


def share_without_preview(page):
    """The path of a live link to the army of `page`, for a test that only needs one to exist."""
    return reverse("shared", args=[live_link(saved(page).row).token])

"""A browser without JavaScript: it reads pages, and submits forms as they are rendered."""

from urllib.parse import urljoin

from bs4 import BeautifulSoup
from django.test import Client

from armies.models import SavedArmy
from armies.storage.armies import load, store_army
from creations.access.keys import COOKIE, digest
from creations.models import LibraryKey


def words(element):
    return " ".join(element.get_text(" ").split())


class Page:
    def __init__(self, player, response):
        self.player, self.response, self.status = player, response, response.status_code
        self.url = response.wsgi_request.get_full_path()
        is_html = response.get("Content-Type", "").startswith("text/html")
        self.soup = BeautifulSoup(response.content if is_html else "", "html.parser")
        self.text = words(self.soup)

    def text_of(self, selector):
        return words(self.soup.select_one(selector))

    def value_of(self, selector):
        return self.soup.select_one(selector)["value"]

    def _control(self, tag, label):
        controls = self.soup.select(f"{tag}:not(template *)")
        found = [c for c in controls if (c.get("aria-label") or words(c)).startswith(label)]
        assert found, f"no {tag} {label!r} among {[words(c) for c in controls]}"
        return found[0]

    def follow(self, label):
        return self.player.get(urljoin(self.url, self._control("a", label)["href"]))

    def press(self, label, typed=None):
        button = self._control("button", label)
        form = (
            self.soup.find(id=button["form"]) if button.get("form") else button.find_parent("form")
        )
        pressed = {button["name"]: button["value"]} if button.get("name") else {}
        return self._send(form, button.get("formaction"), pressed | (typed or {}))

    def submit(self, selector, **typed):
        return self._send(self.soup.select_one(selector), None, typed)

    def _send(self, form, action, typed):
        url = urljoin(self.url, action or form.get("action", "")).partition("#")[0]
        data = {k: v for k, v in (form_fields(form) | typed).items() if v is not None}
        send = self.player.post if form.get("method") == "post" else self.player.get
        return send(url, data)


def form_fields(form):
    fields = {}
    for control in form.select(":is(input, select, textarea)[name]:not(template *)"):
        if control.name == "textarea":
            values = [control.get_text().removeprefix("\n").replace("\n", "\r\n")]
        elif control.name == "select":
            values = [(control.select_one("[selected]") or control.option)["value"]]
        elif control.get("type") in ("checkbox", "radio"):
            values = [control.get("value", "on")] if control.has_attr("checked") else []
        else:
            values = [control.get("value", "")] if control.get("type") != "file" else []
        fields.setdefault(control["name"], []).extend(values)
    return fields


class Player:
    def __init__(self):
        self.client = Client(enforce_csrf_checks=True)

    def get(self, url, data=None, **headers):
        return Page(self, self.client.get(url, data, follow=True, headers=headers))

    def post(self, url, data=None, **headers):
        if "brikwars_csrf" not in self.client.cookies:
            self.get("/")
        data = {"csrfmiddlewaretoken": self.client.cookies["brikwars_csrf"].value} | (data or {})
        return Page(self, self.client.post(url, data, follow=True, headers=headers))

    @property
    def library_id(self):
        return LibraryKey.objects.get(digest=digest(self.client.cookies[COOKIE].value)).library_id

    def start(self):
        return self.get("/").press("Start an army")

    def owning(self, army):
        """The page of `army`, stored in this player's library."""
        SavedArmy.objects.filter(pk=saved(self.start()).row.pk).delete()
        return self.get(f"/armies/{store_army(self.library_id, army).pk}/")


def saved(page):
    """What the database holds for the army that a page belongs to."""
    return load(SavedArmy.objects.get(pk=page.url.split("/")[2]))


def share(page):
    """The address of a live link to the army of `page`."""
    return page.follow("Share").press("Make a link").value_of(".copy input")

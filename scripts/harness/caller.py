"""A player over real HTTP, on one persistent connection to a server on this machine.

Addresses are written out here: the server may be an installed wheel, and they are public.
"""

import gzip
import re
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from typing import Self
from urllib.parse import urlencode, urlsplit

_CSRF_COOKIE = "brikwars_csrf"


@dataclass
class Answer:
    status: int
    headers: dict[str, str]
    raw: bytes

    @property
    def text(self) -> str:
        body = self.raw
        if self.headers.get("Content-Encoding") == "gzip":
            body = gzip.decompress(body)
        return body.decode(errors="replace")

    def find(self, pattern: str) -> str:
        """What the pattern's group matches in the text."""
        match = re.search(pattern, self.text)
        assert match, f"nothing matches {pattern} in an answer with status {self.status}"
        return match[1]


class Caller:
    """Headers are keyword arguments, with _ for -. Redirects are not followed."""

    def __init__(self, url: str) -> None:
        self.cookies = SimpleCookie()
        self.connect(url)

    def connect(self, url: str) -> None:
        self.connection = HTTPConnection("127.0.0.1", urlsplit(url).port, timeout=120)

    def new_tab(self, url: str) -> Self:
        """The same player, on a second connection."""
        tab = copy(self)
        tab.connect(url)
        return tab

    def get(self, path: str, **headers: str) -> Answer:
        return self._send("GET", path, None, headers)

    def post(self, path: str, fields: Mapping[str, object] | None = None, **headers: str) -> Answer:
        if _CSRF_COOKIE not in self.cookies:
            self.get("/")
        token = self.cookies[_CSRF_COOKIE].value
        body = urlencode({"csrfmiddlewaretoken": token, **(fields or {})})
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        return self._send("POST", path, body, headers)

    def _send(self, method: str, path: str, body: str | None, headers: dict[str, str]) -> Answer:
        cookie = "; ".join(f"{name}={morsel.coded_value}" for name, morsel in self.cookies.items())
        sent = {"Cookie": cookie, "Accept-Encoding": "gzip"}
        for name, value in headers.items():
            sent[name.replace("_", "-")] = value
        self.connection.request(method, path, body, sent)
        response = self.connection.getresponse()
        for header in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(header)
        return Answer(response.status, dict(response.headers), response.read())

    def start(self, **fields: str) -> str:
        """Starts an army, and returns its address."""
        return self.post("/armies/new/", fields).headers["Location"]

    def add_unit(self, army_url: str, armoury_key: str) -> str:
        """Adds a ready design, and returns the id of its entry."""
        answer = self.post(f"{army_url}units/add/", {"design": f"armoury:{armoury_key}"})
        _, _, entry_id = answer.headers["Location"].partition("#entry-")
        return entry_id

    def total(self, army_url: str) -> str:
        return self.get(army_url).find(r'id="total">([^<]*)')

    def share(self, army_url: str) -> str:
        """Makes a live link, and returns its path."""
        self.post(f"{army_url}share/", {"make": "live"})
        return self.get(f"{army_url}share/").find(r'value="https?://[^/]+(/s/[^"]+)')

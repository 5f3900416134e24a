"""A player over real HTTP, on one persistent connection to a server on this machine."""

import gzip
import re
from dataclasses import dataclass
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit


@dataclass
class Answer:
    status: int
    headers: dict
    raw: bytes

    @property
    def text(self):
        packed = self.headers.get("Content-Encoding") == "gzip"
        return (gzip.decompress(self.raw) if packed else self.raw).decode(errors="replace")

    def find(self, pattern):
        return re.search(pattern, self.text)[1]


class Caller:
    def __init__(self, url):
        self.cookies = SimpleCookie()
        self.connect(url)

    def connect(self, url):
        self.connection = HTTPConnection("127.0.0.1", urlsplit(url).port, timeout=120)

    def get(self, path, **headers):
        return self._send("GET", path, None, headers)

    def post(self, path, fields=(), **headers):
        if "brikwars_csrf" not in self.cookies:
            self.get("/")
        body = urlencode(
            {"csrfmiddlewaretoken": self.cookies["brikwars_csrf"].value, **dict(fields)}
        )
        return self._send(
            "POST", path, body, headers | {"Content-Type": "application/x-www-form-urlencoded"}
        )

    def _send(self, method, path, body, headers):
        cookie = "; ".join(f"{name}={morsel.coded_value}" for name, morsel in self.cookies.items())
        usual = {"Cookie": cookie, "Accept-Encoding": "gzip"}
        self.connection.request(
            method, path, body, usual | {k.replace("_", "-"): v for k, v in headers.items()}
        )
        response = self.connection.getresponse()
        for header in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(header)
        return Answer(response.status, dict(response.headers), response.read())

    def start(self, **fields):
        """The address of a new army."""
        return self.post("/armies/new/", fields).headers["Location"]

    def total(self, army_url):
        return self.get(army_url).find(r'id="total">([^<]*)')

    def share(self, army_url):
        self.post(f"{army_url}share/", {"make": "live"})
        return self.get(f"{army_url}share/").find(r'value="https?://[^/]+(/s/[^"]+)')

"""A line between a browser and the server, which a test can cut, or leave hanging.

Playwright's own offline mode and routes do not cover all that a service worker fetches.
"""

import contextlib
import socket
import threading
import time
from urllib.parse import urlsplit


class Line:
    def __init__(self, server_url):
        self.server_url = server_url  # A test may start another server behind the same line.
        self._state = "up"
        self._delays = {}  # In seconds, by the start of a request.
        self._sockets = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://localhost:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self._state = "cut"
        self._drop_connections()

    def hang(self):
        """Connections stay open, and nothing gets through."""
        self._state = "hanging"

    def delay(self, path, seconds):
        """As if the server took that long over one page."""
        self._delays[f"GET {path}".encode()] = seconds

    def mend(self):
        self._drop_connections()
        self._state = "up"

    def close(self):
        self.cut()
        _close(self._listener)

    def _drop_connections(self):
        while self._sockets:
            _close(self._sockets.pop())

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                self._connect(browser)

    def _connect(self, browser):
        if self._state == "cut":
            _close(browser)
            return
        server = socket.create_connection(("127.0.0.1", urlsplit(self.server_url).port))
        self._sockets += [browser, server]
        for ends in ((browser, server), (server, browser)):
            threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                time.sleep(self._delays.get(data.partition(b" HTTP/")[0], 0))
                if self._state == "up":
                    target.sendall(data)
        _close(target)


def _close(connection):
    with contextlib.suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()

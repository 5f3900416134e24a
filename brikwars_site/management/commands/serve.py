import os
import socket
import threading
import webbrowser
from typing import Any

import segno
from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.core.wsgi import get_wsgi_application
from django.db import connection

from armies.files.formats import MAX_UPLOAD
from brikwars_site.management.base import PlainCommand
from brikwars_site.management.database import prepare_database
from brikwars_site.management.pruning import drop_unused_photos, empty_old_bins
from brikwars_site.network import network_addresses
from brikwars_site.server import Server


class Command(PlainCommand):
    help = "Serve the site. This is what plain `brikwars` does."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument("--lan", action="store_true", help="serve the local network too")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def handle(self, *args: Any, port: int, lan: bool, no_browser: bool, **options: Any) -> None:
        prepare_database()
        empty_old_bins()
        drop_unused_photos()
        listener = _listen("0.0.0.0" if lan else options["host"], port)
        port = listener.getsockname()[1]
        server = Server(
            get_wsgi_application(), listener, max_request_body_size=MAX_UPLOAD, **_proxy_options()
        )
        url = f"http://localhost:{port}/"
        self.stdout.write(f"BrikWars Army Builder is at {url} (Ctrl+C stops it)")
        place = settings.DATA_FOLDER if connection.vendor == "sqlite" else "PostgreSQL"
        self.stdout.write(f"Armies are kept in {place}")
        if lan:
            self._open_to_the_network(port)
        self.stdout.flush()
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.run()

    def _open_to_the_network(self, port: int) -> None:
        addresses = network_addresses()
        name = socket.gethostname().lower()
        settings.ALLOWED_HOSTS += [*addresses, name, f"{name}.local"]
        if not addresses:
            self.stdout.write("This computer is on no network, so nobody else can reach it.")
            return
        url = f"http://{addresses[0]}:{port}"
        settings.PUBLIC_URL = settings.PUBLIC_URL or url
        self.stdout.write(f"On the local network it is at {url}/")
        segno.make(url, micro=False).terminal(compact=True, border=2)
        if others := addresses[1:]:
            self.stdout.write("If phones cannot reach it, try this computer's other addresses:")
            for address in others:
                self.stdout.write(f"  http://{address}:{port}")
            self.stdout.write("To put one of them into links, set BRIKWARS_PUBLIC_URL to it.")


def _proxy_options() -> dict[str, Any]:
    """Tells Waitress which proxy to trust. Without that, it strips forwarded headers."""
    if not settings.PROXY:
        return {}
    return {
        "trusted_proxy": settings.PROXY,
        "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto",
    }


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"--port {port} is out of range: a port is 0 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        # A name that cannot be looked up has a negative number.
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise CommandError(
            f"Cannot use {host}:{port}: {cause}. Choose another with --port."
        ) from None

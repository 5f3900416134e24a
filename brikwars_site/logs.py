"""Keeps recovery keys and tokens out of the log. They are in paths, and a failure logs its path."""

import logging
import re

from django.apps import apps

from creations.access.routes import all_routes


class KeylessFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        if not apps.ready:  # The routes cannot be loaded yet, so no request has come either.
            return line
        for prefix in _prefixes_of_secrets():
            line = re.sub(re.escape(prefix) + r"[\w-]+", f"{prefix}…", line)
        return line


def _prefixes_of_secrets() -> set[str]:
    """What stands before a secret, which is always the first value in an address: /s/."""
    addresses = [route.address for route in all_routes() if route.holds_a_secret]
    return {address[: address.index("*")] for address in addresses if "*" in address}

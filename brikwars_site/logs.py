import logging
import re


class KeylessFormatter(logging.Formatter):
    """Recovery keys and share tokens are in paths, and a failed request logs its path."""

    def format(self, record: logging.LogRecord) -> str:
        return re.sub(r"/(recover|s|b)/[\w-]+", r"/\1/…", super().format(record))

"""Waitress, kept within the number of files that the system lets a process open."""

import socket
import sys
import time
from contextlib import suppress
from typing import Any, cast

from django.core.handlers.wsgi import WSGIHandler
from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer

_THREADS = 16
_MOST_CONNECTIONS = 1000  # Browsers keep several open each.
_FEWEST_CONNECTIONS = 16
_WINDOWS_CONNECTIONS = 500  # Its select() watches at most 512 sockets.
_FILES_PER_CONNECTION = 2  # Its socket, and a file that it sends or receives.
_OTHER_FILES = 96  # Each thread's database, the print workers' pipes, templates and the cache.
_SPARE_CONNECTIONS = 8
_MOST_UNSENT_BYTES = 4 * 1024 * 1024  # A streamed answer then waits for the browser.
_IDLE_SECONDS = 1  # A newer connection's request may still be on its way.
_STALLED_SECONDS = 60


class Server(TcpWSGIServer):
    """Waitress, but idle connections and paused downloads cannot keep newcomers waiting."""

    def __init__(self, application: WSGIHandler, listener: socket.socket, **options: Any) -> None:
        super().__init__(
            application,
            _sock=listener,
            bind_socket=False,
            sockinfo=(listener.family, listener.type, listener.proto, listener.getsockname()),
            sockets=[listener],
            threads=_THREADS,
            connection_limit=_connection_limit(),
            asyncore_use_poll=True,
            # Waitress would move a long answer to the temporary folder, and hang if that is full.
            outbuf_overflow=sys.maxsize,
            outbuf_high_watermark=_MOST_UNSENT_BYTES,
            **options,
        )

    def readable(self) -> bool:
        """Waitress asks this on each turn of its loop, before it accepts a connection."""
        # Waitress's type stubs take this dictionary for a single channel.
        channels = list(cast(dict[int, HTTPChannel], self.active_channels).values())
        self._make_room(channels)
        for channel in channels:
            _cut_if_stalled(channel)
        return super().readable()

    def _make_room(self, channels: list[HTTPChannel]) -> None:
        """When nearly full, closes the connections that have been idle for longest."""
        excess = len(channels) + _SPARE_CONNECTIONS - self.adj.connection_limit
        if excess > 0:
            idle = sorted(filter(_is_idle, channels), key=lambda channel: channel.last_activity)
            for channel in idle[:excess]:
                channel.will_close = True  # A browser opens another when it needs one.


def _is_idle(channel: HTTPChannel) -> bool:
    is_busy = channel.request or channel.requests or channel.total_outbufs_len
    return not is_busy and time.time() - channel.last_activity > _IDLE_SECONDS


def _cut_if_stalled(channel: HTTPChannel) -> None:
    """Ends a download that the browser has stopped reading, which frees the thread that feeds it.

    Waitress never times out a channel with a request. Nor would `will_close` do, since that is
    only looked at when the socket can be written to.
    """
    # A thread holds this lock while it sends. Its first bytes after long work are no stall.
    if not channel.requests or not channel.outbuf_lock.acquire(blocking=False):
        return
    try:
        is_stalled = time.time() - channel.last_activity > _STALLED_SECONDS
        if is_stalled and channel.total_outbufs_len and channel.socket:
            with suppress(OSError):  # The browser may just have closed it.
                channel.socket.shutdown(socket.SHUT_RDWR)
    finally:
        channel.outbuf_lock.release()


def _connection_limit() -> int:
    if sys.platform == "win32":
        return _WINDOWS_CONNECTIONS
    files = _allow_open_files(_OTHER_FILES + _FILES_PER_CONNECTION * _MOST_CONNECTIONS)
    return max(_FEWEST_CONNECTIONS, (files - _OTHER_FILES) // _FILES_PER_CONNECTION)


def _allow_open_files(wanted: int) -> int:
    """Raises this process's limit, which macOS starts at 256. Returns how many it may open."""
    import resource  # Windows has no such module.

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        return raised
    return soft

"""This computer's addresses on its networks. Finding them sends nothing."""

import re
import subprocess
import sys
from dataclasses import dataclass
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

# Adapter, destination, gateway, flags, references, uses, metric, mask.
_LINUX_ROUTE = re.compile(
    r"^(?P<adapter>\S+)\s+0{8}\s+\S+\s+\S+\s+\d+\s+\d+\s+(?P<metric>\d+)\s+0{8}\s", re.MULTILINE
)
# Destination, mask, gateway, the adapter's address, metric. Only the headings are translated.
_WINDOWS_ROUTE = re.compile(
    r"^ *0\.0\.0\.0 +0\.0\.0\.0 +.+? +(?P<adapter>[\d.]+) +(?P<metric>\d+) *$", re.MULTILINE
)
# Destination, gateway, flags, adapter. The best comes first, and a VPN's has no gateway address.
_MACOS_ROUTE = re.compile(r"^default +[\d.]+ +\S+ +(?P<adapter>\S+)", re.MULTILINE)


@dataclass(frozen=True)
class _Address:
    ip: str
    adapter: str


def network_addresses() -> list[str]:
    """The IPv4 addresses, first the one that other players most likely reach.

    That is the default route's. Adapters of virtual machines and VPNs have addresses too.
    """
    route = _default_route()

    def rank(address: _Address) -> tuple[bool, bool, bool]:
        is_default = route in (address.adapter, address.ip)
        # Without a default route, as on a hotspot with no internet, home ranges come first.
        return is_default, address.ip.startswith("192.168."), address.ip.startswith("10.")

    return [address.ip for address in sorted(_addresses(), key=rank, reverse=True)]


def _addresses() -> list[_Address]:
    return [
        _Address(ip.ip, adapter.name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_reachable(IPv4Address(ip.ip))
    ]


def _is_reachable(ip: IPv4Address) -> bool:
    return not ip.is_loopback and not ip.is_link_local


def _default_route() -> str | None:
    """Its adapter's name or, on Windows, its address, from the system's routing table."""
    try:
        if sys.platform == "linux":
            return _cheapest(_LINUX_ROUTE, Path("/proc/net/route").read_text())
        if sys.platform == "win32":
            return _cheapest(_WINDOWS_ROUTE, _output_of("route", "print", "-4"))
        first = _MACOS_ROUTE.search(_output_of("netstat", "-rn", "-f", "inet"))
        return first["adapter"] if first else None
    except (OSError, subprocess.SubprocessError):
        return None


def _cheapest(route: re.Pattern[str], table: str) -> str | None:
    best = min(route.finditer(table), key=lambda found: int(found["metric"]), default=None)
    return best["adapter"] if best else None


def _output_of(*command: str) -> str:
    return subprocess.run(
        command, capture_output=True, text=True, errors="replace", timeout=5, check=True
    ).stdout

"""Tells clients apart for the hourly limits, without storing their addresses."""

from ipaddress import IPv6Address, ip_address, ip_network

from django.http import HttpRequest
from django.utils.crypto import salted_hmac


def client_of(request: HttpRequest) -> str:
    """A name that is the same for every device of one household."""
    return salted_hmac("client", _household_of(_address_of(request))).hexdigest()[:24]


def _address_of(request: HttpRequest) -> str:
    address = str(request.META.get("REMOTE_ADDR", ""))
    port = str(request.META.get("REMOTE_PORT", ""))
    # Waitress cuts a forwarded ::ffff:203.0.113.7 at its last colon, and calls the rest a port.
    return f"{address}:{port}" if "." in port else address


def _household_of(written: str) -> str:
    """In IPv6 a household has a whole /64, unless the address only wraps an IPv4 one."""
    try:
        address = ip_address(written)
    except ValueError:
        return written
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address, 64), strict=False))
    return str(address)

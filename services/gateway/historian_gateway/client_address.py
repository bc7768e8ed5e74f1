"""Who sent a request. The server has already applied a trusted proxy's X-Forwarded-For."""

from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from starlette.requests import HTTPConnection

_UNKNOWN = "unknown"


def client_address(request: HTTPConnection) -> str:
    """An IPv4 address, an IPv6 /64 (one subscriber has all of it), or `unknown`."""
    return _counted_as(request.client.host[:64]) if request.client else _UNKNOWN


@lru_cache(maxsize=4096)
def _counted_as(host: str) -> str:
    try:
        address = ip_address(host)
    except ValueError:
        return _UNKNOWN
    if isinstance(address, IPv6Address) and not address.ipv4_mapped:
        return str(IPv6Network((int(address), 64), strict=False))
    return str(IPv4Address(address.packed[-4:]))

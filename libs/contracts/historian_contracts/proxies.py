"""The proxies whose word on a client's address and scheme is taken."""

from ipaddress import IPv4Network, ip_network

from historian_contracts.errors import HistorianError

TRUSTED_PROXIES = "HISTORIAN_TRUSTED_PROXIES"
_LOOPBACK = "127.0.0.1, ::1"


def trusted_networks(setting: str) -> list[str]:
    """In CIDR form. An IPv4 range is also given as a socket that takes both families sees it."""
    if setting.strip() == "none":
        return []
    networks = []
    for entry in (setting.strip() or _LOOPBACK).replace(",", " ").split():
        try:
            network = ip_network(entry)
        except ValueError:
            raise HistorianError(
                f"{TRUSTED_PROXIES} holds {entry!r}. It must be `none`, or addresses and ranges "
                "with commas between, such as 192.0.2.7, 10.0.0.0/8. A range starts at its "
                "first address."
            ) from None
        if network.prefixlen == 0:
            raise HistorianError(
                f"{TRUSTED_PROXIES} holds {entry!r}, which would let anyone forge their address. "
                "Name only the proxies' own range."
            )
        networks.append(str(network))
        if isinstance(network, IPv4Network):
            networks.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return networks

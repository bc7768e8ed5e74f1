"""TCP ports: the one the person asks for, and free ones for the servers."""

import errno
import random
import socket

from historian_contracts.errors import HistorianError

LOOPBACK = "127.0.0.1"
# Below the range that the kernel hands to outgoing connections, one of which could otherwise
# take a server's port in the moment when it restarts.
_QUIET_PORTS = range(20_000, 32_000)


def check_port(host: str, port: int) -> None:
    listen(host, port).close()


def listen(host: str, port: int) -> socket.socket:
    try:
        return _bind(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise HistorianError(
                f"Port {port} is taken by another program. Stop it, or choose another with --port."
            ) from None
        raise HistorianError(
            f"Can't listen on {host} port {port}: {error.strerror}. Check --host and --port."
        ) from None


def free_ports(count: int, besides: int = 0) -> list[int]:
    found: list[int] = []
    for port in random.sample(_QUIET_PORTS, 1_000):
        if port != besides and _is_free(port):
            found.append(port)
        if len(found) == count:
            return found
    raise HistorianError(f"Can't find a free port on {LOOPBACK}. Is the loopback interface up?")


def url_of(host: str, port: int) -> str:
    """Where this machine reaches a gateway that listens on `host`."""
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _is_free(port: int) -> bool:
    try:
        _bind(LOOPBACK, port).close()
    except OSError:
        return False
    return True


def _bind(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(2048)
    except OSError:
        listener.close()
        raise
    return listener

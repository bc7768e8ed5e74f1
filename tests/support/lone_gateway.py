"""One more gateway on a running stack, with settings of its own."""

import socket
import subprocess
from contextlib import contextmanager

import httpx

from tests.support.stack import HISTORIAN, PLAIN_HTTP


@contextmanager
def lone_gateway(stack, env):
    """Gives its URL."""
    with socket.create_server(("127.0.0.1", 0), backlog=2048) as listener:
        own = {
            "HISTORIAN_DATABASE_URL": stack.admin_database_url,
            "HISTORIAN_NATS_URL": stack.nats_url,
            "HISTORIAN_REDIS_URL": stack.redis_url,
            "HISTORIAN_LISTEN_FD": str(listener.fileno()),
        }
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        with (stack.data_dir / "logs" / "lone-gateway.log").open("ab") as log:
            process = subprocess.Popen(
                [*HISTORIAN, "serve", "gateway"],
                env=stack.env | own | env,
                pass_fds=[listener.fileno()],
                stdout=log,
                stderr=log,
            )
    try:
        httpx.get(f"{url}/healthz", timeout=90, **PLAIN_HTTP).raise_for_status()
        yield url
    finally:
        process.kill()
        process.wait()

import subprocess
from contextlib import suppress

import httpx
import pytest
from typer.testing import CliRunner

from historian_cli.local.ports import free_ports
from historian_cli.main import app
from tests.support.stack import HISTORIAN, PLAIN_HTTP, clean_environment, wait_for


@pytest.fixture
def run(stack, tmp_path):
    """A command on the stack's data folder. It runs in this process, for speed."""
    env = {"HISTORIAN_CONFIG_DIR": str(tmp_path), "HISTORIAN_DATA_DIR": str(stack.data_dir)}

    def run(*words, stdin=None, **more):
        done = CliRunner().invoke(app, words, stdin, env | more, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done

    return run


@pytest.fixture(scope="module")
def closed(stack, tmp_path_factory):
    """A client of a second gateway on the stack, where sign-up is closed and Redis is down."""
    stack.account()
    (port,), folder = free_ports(1), tmp_path_factory.mktemp("closed")
    env = clean_environment() | {
        "HISTORIAN_DATABASE_URL": stack.admin_database_url,
        "HISTORIAN_NATS_URL": stack.nats_url,
        "HISTORIAN_REDIS_URL": f"unix://{folder}/none",
        "HISTORIAN_PORT": str(port),
    }
    gateway = subprocess.Popen([*HISTORIAN, "serve", "gateway"], env=env)

    def is_up():
        assert gateway.poll() is None
        with suppress(httpx.TransportError):
            return client.get("/healthz").is_success

    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, **PLAIN_HTTP) as client:
            wait_for(is_up)
            yield client
    finally:
        gateway.kill()
        gateway.wait()

"""The real system for tests: `historian up` in a process of its own."""

import json
import os
import signal
import ssl
import subprocess
import sys
import time
import uuid
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx

from tests.support.accounts import opened

HISTORIAN = (sys.executable, "-m", "historian_cli")
PASSWORD = "correct horse battery"
# Otherwise each client loads every root certificate, to speak plain HTTP. This trusts none.
PLAIN_HTTP = {"trust_env": False, "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}
_CALLERS_OWN = ("HISTORIAN_", "OPENAI_", "GOOGLE_", "GEMINI_", "AI_MAX_", "OTEL_")


def is_callers_own(name):
    """Whether a variable could point a test at the caller's keys, servers or proxy."""
    return name.startswith(_CALLERS_OWN) or name.upper() in ("HTTP_PROXY", "ALL_PROXY")


def clean_environment():
    return {name: value for name, value in os.environ.items() if not is_callers_own(name)}


def wait_for(condition, timeout=60):
    """Returns the first true value that `condition()` gives."""
    deadline, pause = time.monotonic() + timeout, 0.02
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{condition.__qualname__} was still false after {timeout} s")
        time.sleep(pause)
        # Asking takes processor time from what is waited for.
        pause = min(pause * 1.3, 0.2)
    return value


class Stack:
    """Can be entered again after it has stopped, on the same data."""

    def __init__(self, data_dir, env=None, port=0, command="up", scale=None):
        self.data_dir = Path(data_dir)
        # Someone who has pulled the small model must get the same turns as CI does.
        self.env = clean_environment() | {"HISTORIAN_PERCEPTION_MODEL": "off"} | dict(env or {})
        self._command = [*HISTORIAN, command, "--data-dir", str(data_dir), "--port", str(port)]
        self._command += [f"--scale={name}={count}" for name, count in (scale or {}).items()]
        self._output = self.data_dir.with_name(f"{self.data_dir.name}.out")
        self._clients = []

    def __enter__(self):
        self._output.parent.mkdir(parents=True, exist_ok=True)
        with self._output.open("wb") as output:
            self.process = subprocess.Popen(
                self._command, env=self.env, stdin=subprocess.DEVNULL, stdout=output, stderr=output
            )
        try:
            self.wait_for_output("ready: ")
        except BaseException:
            self.stop()
            raise
        running = self._running()
        self.url = running["url"]
        self.admin_database_url = running["databaseUrl"]
        self.nats_url = running["natsUrl"]
        self.redis_url = running["redisUrl"]
        return self

    def __exit__(self, *error):
        self.stop()

    def stop(self):
        while self._clients:
            self._clients.pop().close()
        self.process.terminate()
        try:
            return self.process.wait(40)
        finally:
            self.process.kill()

    def output(self):
        """What the supervisor itself has printed."""
        return self._output.read_text(errors="replace")

    def wait_for_output(self, text):
        wait_for(lambda: text in self.output() or self.process.poll() is not None, timeout=170)
        assert text in self.output(), self.output()

    def logs(self, name="*"):
        files = sorted((self.data_dir / "logs").glob(f"{name}.log*"))
        return "".join(f"== {file.name}\n{file.read_text(errors='replace')}" for file in files)

    def pids(self):
        return self._running()["pids"]

    def pid(self, name):
        """None while it waits to be restarted."""
        return self._running()["pids"][name]

    def replicas(self, service=None):
        """The names of its processes, or of all."""
        return [n for n in self._running()["pids"] if service in (None, n.partition(".")[0])]

    def kill(self, name, sig=signal.SIGKILL):
        """Returns the pid that was signalled; after SIGKILL, once the supervisor has noticed."""
        pid = wait_for(lambda: self.pid(name))
        os.kill(pid, sig)
        if sig == signal.SIGKILL:
            wait_for(lambda: self.pid(name) != pid)
        return pid

    def is_ready(self):
        try:
            return httpx.get(f"{self.url}/readyz", timeout=10, **PLAIN_HTTP).is_success
        except httpx.TransportError:
            return False

    def wait_ready(self):
        wait_for(self.is_ready, timeout=90)

    def anonymous(self):
        self._clients.append(httpx.Client(base_url=self.url, timeout=60, **PLAIN_HTTP))
        return self._clients[-1]

    def account(self, *, registered=False, **ai_settings):
        """A client signed in to a new account; it also has `.email`, `.token` and `.user_id`.

        Only a `registered` one is made through the gateway, which is slow on purpose.
        """
        client = self.anonymous()
        client.email = f"{uuid.uuid4().hex}@example.com"
        if registered:
            given = {"email": client.email, "password": PASSWORD}
            made = client.post("/api/auth/register", json=given)
            assert made.is_success, made.text
            client.token, client.user_id = made.json()["token"], made.json()["userId"]
        else:
            client.token, client.user_id = opened(self.admin_database_url, client.email, PASSWORD)
        client.headers["Authorization"] = f"Bearer {client.token}"
        if ai_settings:
            changed = client.put("/api/settings/ai", json=ai_settings)
            assert changed.is_success, changed.text
        return client

    def _running(self):
        return json.loads((self.data_dir / "running.json").read_text())


def _docker_answers():
    try:
        return subprocess.run(["docker", "info"], capture_output=True, timeout=20).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


@contextmanager
def container_servers():
    """The variables that name three servers in containers; none, where there is no Docker."""
    if os.environ.get("TEST_SERVERS") == "native" or not _docker_answers():
        yield {}
        return

    from testcontainers.nats import NatsContainer
    from testcontainers.postgres import PostgresContainer
    from testcontainers.redis import RedisContainer

    with ExitStack() as started:
        postgres = started.enter_context(PostgresContainer("postgres:16", driver=None))
        nats = started.enter_context(NatsContainer("nats:2.10").with_command("-js -m 8222"))
        redis = started.enter_context(RedisContainer("redis:7"))
        redis_address = f"{redis.get_container_host_ip()}:{redis.get_exposed_port(redis.port)}"
        yield {
            "HISTORIAN_DATABASE_URL": postgres.get_connection_url(),
            "HISTORIAN_NATS_URL": nats.nats_uri(),
            "HISTORIAN_REDIS_URL": f"redis://{redis_address}/0",
        }

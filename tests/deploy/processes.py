"""Runs containers' commands as local processes, with only hosts and mount paths mapped.

Each container has a loopback address of its own, so every port stays as it is written.
"""

import json
import os
import random
import re
import shlex
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import httpx

from historian_cli.local.programs import NATS, POSTGRES, REDIS, usable
from tests.deploy.files import DEPLOY, MOUNT, SERVERS
from tests.support.stack import PLAIN_HTTP, wait_for

_NOBODY = 65534
_PORTS = (4222, 5432, 6379, 8080, 8081, 8222, 9090)


@dataclass
class Container:
    name: str
    image: str
    entrypoint: list[str] | None
    arguments: list[str]
    env: dict[str, str]
    # From a path in the container to a volume's name.
    mounts: dict[str, str]
    # Each is a command, or the port and path of a GET.
    checks: list = field(default_factory=list)


@contextmanager
def local_host():
    # Not pytest's folder, which the servers' own users could not enter.
    with tempfile.TemporaryDirectory(prefix="historian-deploy-") as folder:
        Path(folder).chmod(0o755)
        host = Host(Path(folder))
        try:
            yield host
        finally:
            for name in reversed(list(host.running)):
                host.stop(name)


class Host:
    def __init__(self, folder):
        self.folder, self.running = folder, {}
        self._subnet = f"127.{random.randrange(64, 255)}.{random.randrange(256)}"
        self._addresses = {}

    def address(self, name):
        if name not in self._addresses:
            self._addresses[name] = f"{self._subnet}.{len(self._addresses) + 1}"
            # Fails if someone else's server listens on every address, so none is ever asked.
            for port in _PORTS:
                socket.create_server((self._addresses[name], port)).close()
        return self._addresses[name]

    def volume(self, name):
        (self.folder / "volumes" / name).mkdir(parents=True, exist_ok=True)
        return self.folder / "volumes" / name

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    def run(self, container, *arguments, stdin=b""):
        """As `docker compose run` does: arguments take the place of the container's own."""
        command, options = self._prepare(container, list(arguments) or container.arguments)
        done = subprocess.run(command, **options, input=stdin, capture_output=True, timeout=120)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout

    def start(self, container):
        command, options = self._prepare(container, container.arguments)
        if container.image.startswith("postgres:"):
            _set_up_postgres(options)
        with (self.folder / f"{container.name}.log").open("wb") as log:
            process = subprocess.Popen(command, **options, stdout=log, stderr=log)
        self.running[container.name] = process, container, options

    def stop(self, name):
        process, container, _ = self.running.pop(name)
        # That image's STOPSIGNAL.
        is_postgres = container.image.startswith("postgres:")
        process.send_signal(signal.SIGINT if is_postgres else signal.SIGTERM)
        try:
            return process.wait(80)
        finally:
            process.kill()

    def wait_healthy(self, name):
        process, container, options = self.running[name]
        assert container.checks, f"{name} has no health check"
        wait_for(lambda: process.poll() is not None or all(self.check(container, options)), 170)
        assert process.poll() is None, self.log(name)

    def check(self, container, options):
        for check in container.checks:
            if isinstance(check, list):
                command = [self._mapped(part, container) for part in check]
                yield subprocess.run(command, **options, capture_output=True).returncode == 0
                continue
            try:
                url = f"http://{self.address(container.name)}:{check['port']}{check['path']}"
                yield httpx.get(url, **PLAIN_HTTP).is_success
            except httpx.TransportError:
                yield False

    def _prepare(self, container, arguments):
        is_ours = container.image.startswith("health-historian:")
        # Postgres refuses root, and root may have this checkout where no one else can read it.
        user = _NOBODY if os.geteuid() == 0 and not is_ours else None
        for target in container.mounts:
            self._place(container, target).mkdir(parents=True, exist_ok=True)
            if user:
                os.chown(self._place(container, target), user, user)
        if MOUNT in container.mounts:
            self._copy_secrets(container)
        entrypoint, env = _image() if is_ours else ([], {})
        env = self._mapped_variables(env | container.env, container)
        command = [self._mapped(p, container) for p in (container.entrypoint or entrypoint)]
        command += [self._mapped(part, container) for part in arguments]
        temporary = {"TMPDIR": self._mapped("/tmp", container)}
        options = {"env": env | _this_machine() | temporary, "cwd": self.folder}
        return command, options | ({"user": user, "group": user} if user else {})

    def _place(self, container, target):
        if target == MOUNT:
            return self.folder / "mapped" / container.name
        return self.volume(container.mounts[target])

    def _copy_secrets(self, container):
        for file in self.volume(container.mounts[MOUNT]).iterdir():
            text = file.read_text()
            if file.name == "variables.json":
                text = json.dumps(self._mapped_variables(json.loads(text), container))
            elif file.suffix == ".conf":
                text = self._mapped(text, container)
            (self._place(container, MOUNT) / file.name).write_text(text)

    def _mapped_variables(self, variables, container):
        if variables.pop("HISTORIAN_QDRANT_URL", None):
            # No Qdrant server can be installed, so the embedded one stands in.
            variables["HISTORIAN_INDEX_DIR"] = "/tmp/index"
        # A loopback address among the settings is the fake model server's.
        return {
            name: text if "//127.0.0.1:" in text else self._mapped(text, container)
            for name, text in variables.items()
        }

    def _mapped(self, text, container):
        if targets := "|".join(map(re.escape, sorted(container.mounts, key=len, reverse=True))):
            mounted = rf"(?<![\w/])({targets})(?![\w-])"
            text = re.sub(mounted, lambda found: str(self._place(container, found[1])), text)
        text = re.sub(r"0\.0\.0\.0|127\.0\.0\.1\b", self.address(container.name), text)
        servers = rf"(?<=[@/])({'|'.join(SERVERS)})(?=:\d+(/|$))"
        return re.sub(servers, lambda found: self.address(found[1]), text)


def _image():
    """The entry point and the variables that the Dockerfile's last stage adds."""
    last = (DEPLOY / "Dockerfile").read_text().rpartition("\nFROM ")[2]
    settings = " ".join(re.findall(r"^ENV (.*)", last, re.MULTILINE))
    entrypoint = json.loads(re.search(r"^ENTRYPOINT (.*)", last, re.MULTILINE)[1])
    return entrypoint, dict(each.split("=") for each in shlex.split(settings))


def _this_machine():
    """Where the programs and the models are, in place of where the images have them."""
    programs = [Path(sys.executable), *(usable(each)[0].path for each in (POSTGRES, NATS, REDIS))]
    folders = [*(str(program.parent) for program in programs), os.environ["PATH"]]
    kept = ("PYTHONPATH", "HOME", "HF_HOME", "HF_HUB_CACHE", "TIKTOKEN_CACHE_DIR")
    return {name: os.environ[name] for name in kept if name in os.environ} | {
        "PATH": ":".join(folders)
    }


def _set_up_postgres(options):
    """What the image's entry point does with its variables, on a volume that is empty."""
    env = options["env"]
    if Path(env["PGDATA"]).exists():
        return
    initdb = ["initdb", "--username=postgres", f"--pwfile={env['POSTGRES_PASSWORD_FILE']}"]
    subprocess.run([*initdb, *env["POSTGRES_INITDB_ARGS"].split()], **options, check=True)
    with Path(env["PGDATA"], "pg_hba.conf").open("a") as rules:
        rules.write("host all all all scram-sha-256\n")
    create = f"CREATE DATABASE {env['POSTGRES_DB']}".encode()
    subprocess.run(["postgres", "--single", "postgres"], **options, input=create, check=True)

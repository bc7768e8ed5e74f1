"""The data folder: all that an installation keeps, readable by its owner alone."""

import fcntl
import hashlib
import hmac
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from historian_cli.private_file import write_private
from historian_contracts.base import Model
from historian_contracts.errors import HistorianError


class Running(Model):
    """What a supervisor tells `historian status`. A server of the person's own has no pid."""

    supervisor: int
    url: str
    nats_url: str
    database_url: str
    redis_url: str
    pids: dict[str, int | None]
    external: tuple[str, ...]
    signing_key_file: Path | None = None
    public_url: str | None = None


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @classmethod
    def at(cls, path: Path | None, default_name: str = "health-historian") -> Self:
        return cls((path or user_data_path(default_name)).expanduser().resolve())

    @cached_property
    def secret(self) -> str:
        file = self.path / "secret"
        if not file.exists() or not file.read_text().strip():
            write_private(file, secrets.token_hex(32))
        return file.read_text().strip()

    def password(self, purpose: str) -> str:
        return hmac.new(self.secret.encode(), purpose.encode(), hashlib.sha256).hexdigest()

    def signing_key(self) -> Path:
        """The file of the key that signs the archive, made the first time."""
        from historian_episodes.keys import new_key

        file = self.path / "signing.key"
        if not file.exists():
            write_private(file, new_key())
        return file

    def log(self, name: str) -> Path:
        return self.path / "logs" / f"{name}.log"

    def announce(self, running: Running) -> None:
        write_private(self.path / "running.json", running.model_dump_json())

    def running(self) -> Running | None:
        """None unless a supervisor holds the folder now, whatever a killed one left behind."""
        try:
            with (self.path / "lock").open("rb") as lock:
                if take_lock(lock.fileno(), shared=True):
                    return None
            return Running.model_validate_json((self.path / "running.json").read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None

    @contextmanager
    def claimed(self) -> Iterator[None]:
        try:
            self._make()
            lock = os.open(self.path / "lock", os.O_RDWR | os.O_CREAT, 0o600)
        except OSError as error:
            raise HistorianError(
                f"Can't use {self.path} as the data folder: {error.strerror}. "
                "Name a folder that you own with --data-dir."
            ) from None
        try:
            # `historian status` holds the lock for an instant.
            if not take_lock(lock, patience=1):
                running = self.running()
                where = f" at {running.url} (pid {running.supervisor})" if running else ""
                raise HistorianError(
                    f"Health Historian is already running on {self.path}{where}. "
                    "Stop it, or give this one another --data-dir."
                )
            (self.path / "running.json").unlink(missing_ok=True)
            try:
                yield
            finally:
                (self.path / "running.json").unlink(missing_ok=True)
        finally:
            os.close(lock)

    def _make(self) -> None:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A folder such as /tmp or a home is not ours to close to everyone else.
        if not (self.path / "lock").exists() and any(self.path.iterdir()):
            mode = self.path.stat().st_mode
            if mode & 0o1000 or self.path in (Path.home(), *Path.home().parents):
                raise HistorianError(
                    f"{self.path} is a shared or home folder. Give the data a folder of its own, "
                    f"such as --data-dir {self.path / 'health-historian'}."
                )
        self.path.chmod(0o700)
        (self.path / "logs").mkdir(mode=0o700, exist_ok=True)


def take_lock(descriptor: int, patience: float = 0, shared: bool = False) -> bool:
    deadline = time.monotonic() + patience
    while True:
        try:
            fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
        except BlockingIOError:
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.05)
        else:
            return True

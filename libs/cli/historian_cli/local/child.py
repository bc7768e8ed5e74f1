"""One supervised process and its log."""

import os
import signal
import subprocess
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from historian_cli.local.orphans import Offspring, dying_with_parent
from historian_cli.private_file import replacing

MAX_LOG_BYTES = 5_000_000
_STEADY_SECONDS = 20
_LONGEST_PAUSE = 10.0


def _bare_environment() -> dict[str, str]:
    kept = ("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
    return {name: os.environ[name] for name in kept if name in os.environ} | {"LC_ALL": "C"}


@dataclass(frozen=True)
class Launch:
    name: str
    command: tuple[str, ...]
    env: Mapping[str, str] = field(default_factory=_bare_environment)
    cwd: Path | None = None
    stop_signal: signal.Signals = signal.SIGTERM
    orphan_signal: signal.Signals = signal.SIGKILL
    user: tuple[int, int] | None = None
    descriptors: tuple[int, ...] = ()


def pause_after(failures: int) -> float:
    """At once the first time, then doubling, so that a crash loop doesn't take the machine."""
    return 0 if failures == 0 else min(_LONGEST_PAUSE, 0.25 * 2.0 ** min(failures, 10))


class Child:
    def __init__(self, launch: Launch, log: Path) -> None:
        self.launch = launch
        self.log = log
        self.restart_at: float | None = None
        self._failures = 0
        self._start()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process.poll() is None else None

    @property
    def exit_code(self) -> int | None:
        return self._process.poll()

    @property
    def ending(self) -> str:
        code = self._process.returncode
        return f"was ended by signal {-code}" if code < 0 else f"exited with status {code}"

    def schedule_restart(self) -> None:
        now = time.monotonic()
        if now - self._started_at > _STEADY_SECONDS or self.exit_code == 0:
            self._failures = 0
        self.restart_at = now + pause_after(self._failures)
        self._failures += 1

    def restart(self) -> None:
        self.restart_at = None
        self._start()

    def ask_to_stop(self) -> None:
        self._process.send_signal(self.launch.stop_signal)
        self._process.send_signal(signal.SIGCONT)

    def wait_or_kill(self, deadline: float) -> None:
        try:
            self._process.wait(max(0, deadline - time.monotonic()))
        except subprocess.TimeoutExpired:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def last_lines(self, count: int = 15) -> list[str]:
        with self.log.open("rb") as log:
            log.seek(self._log_start)
            return log.read().decode(errors="replace").splitlines()[-count:]

    def _start(self) -> None:
        launch = self.launch
        self._started_at = time.monotonic()
        self.log.touch(0o600)
        with self.log.open("ab") as log:
            self._log_start = log.tell()
            self._process = subprocess.Popen(
                launch.command,
                env=launch.env,
                cwd=launch.cwd,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=launch.descriptors,
                user=launch.user[0] if launch.user else None,
                group=launch.user[1] if launch.user else None,
                extra_groups=[] if launch.user else None,
                umask=0o077,
                # Ctrl-C then reaches the supervisor alone, which stops things in order.
                start_new_session=True,
                preexec_fn=dying_with_parent(launch.orphan_signal),
            )
        self.offspring = Offspring(self._process.pid)


def rotate(log: Path, limit: int = MAX_LOG_BYTES) -> None:
    """Copies and truncates, because the process keeps appending to the file that it has open."""
    with suppress(OSError):
        if log.stat().st_size > limit:
            with log.open("r+b") as current:
                current.seek(-limit, os.SEEK_END)
                newest = current.read()
                current.truncate(0)
            with replacing(log.with_suffix(".log.1")) as older:
                older.write(newest)

"""Processes end with their parent, even one that was killed before it could tell them."""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

_PR_SET_PDEATHSIG = 1
_WATCH = """
while read -r line; do children=$line; done
for child in $children; do kill -s "${child%:*}" "${child#*:}"; done
"""


def dying_with_parent(death: signal.Signals) -> Callable[[], None] | None:
    """A `preexec_fn` for Linux. Popen calls it after changing user, which would clear it."""
    if sys.platform != "linux":
        return None
    prctl = ctypes.CDLL(None).prctl
    parent = os.getpid()

    def ask_kernel() -> None:
        prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(death))
        if os.getppid() != parent:
            os._exit(1)

    return ask_kernel


class Offspring:
    """On Linux, what a process has started. Postgres can't start while an old backend runs."""

    def __init__(self, parent: int) -> None:
        self._listing = Path(f"/proc/{parent}/task/{parent}/children")
        self._born: dict[int, str | None] = {}

    def look(self) -> None:
        with suppress(OSError):
            # A parent that has just died lists none.
            if pids := [int(pid) for pid in self._listing.read_text().split()]:
                self._born = {pid: self._born.get(pid) or _birth(pid) for pid in pids}

    def kill(self) -> None:
        for pid, born in self._born.items():
            # Another process may have been given the pid since.
            if born and _birth(pid) == born:
                with suppress(OSError):
                    os.kill(pid, signal.SIGKILL)
        self._born = {}


def _birth(pid: int) -> str | None:
    try:
        return Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()[19].decode()
    except (OSError, IndexError):
        return None


class Watchdog:
    """For any Unix: a shell that signals the children last named to it when our pipe closes."""

    def __init__(self) -> None:
        self._shell = subprocess.Popen(
            ["/bin/sh", "-c", _WATCH],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            env={},
            start_new_session=True,
        )

    def watch(self, children: Mapping[int, signal.Signals]) -> None:
        line = " ".join(f"{death.name[3:]}:{pid}" for pid, death in children.items())
        assert self._shell.stdin
        with suppress(BrokenPipeError):
            self._shell.stdin.write(f"{line}\n".encode())

    def close(self) -> None:
        self._shell.communicate()

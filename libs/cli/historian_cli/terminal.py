"""Writing to a terminal, where text from a record must stay text."""

import re
import shlex
import shutil
import sys
from contextlib import suppress
from pathlib import Path

# C0 and C1 controls but tab and newline, and the marks that reverse the order of what follows.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def inert(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return inert(" ".join(text.split()))


def sendable(argument: str) -> str:
    """Bytes that the shell passed in another encoding can't be written as UTF-8."""
    return argument.encode(errors="replace").decode()


def say(text: str = "") -> None:
    print(inert(text), flush=True)


def note(text: str) -> None:
    """Progress and errors. Nobody reading them is no reason to stop."""
    with suppress(OSError):
        print(inert(text), file=sys.stderr, flush=True)


def password_from_stdin() -> str:
    return sys.stdin.readline().rstrip("\r\n")


def own_command() -> str:
    """What to type to run this program, which under `make` is not on the PATH."""
    script = Path(sys.executable).with_name("historian")
    return "historian" if shutil.which("historian") else shlex.quote(str(script))

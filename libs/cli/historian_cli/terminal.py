"""Writing to a terminal, where text from a record must stay text."""

import re
import sys
from contextlib import suppress

# C0 and C1 controls but tab and newline, and the marks that reverse the order of what follows.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def inert(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return inert(" ".join(text.split()))


def say(text: str = "") -> None:
    print(inert(text), flush=True)


def note(text: str) -> None:
    """Progress and errors. Nobody reading them is no reason to stop."""
    with suppress(OSError):
        print(inert(text), file=sys.stderr, flush=True)

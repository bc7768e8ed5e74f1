"""A file that can be read again from its start, wherever it is kept."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import IO


@dataclass(frozen=True)
class Stored:
    # Its path within a zip. Otherwise empty, since a format is never told by a file's name.
    name: str
    size: int
    open: Callable[[], IO[bytes]]

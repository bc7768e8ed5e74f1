"""A file that can be read again from its start, wherever it is kept."""

import io
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, Any


@dataclass(frozen=True)
class Stored:
    # Its path within a zip. Otherwise empty, since a format is never told by a file's name.
    name: str
    size: int
    open: Callable[[], IO[bytes]]


def stored_in(file: IO[bytes], name: str = "") -> Stored:
    """For a temporary file that has just been written. Each opening has its own position."""
    file.flush()
    size = file.tell()
    return Stored(name, size, lambda: io.BufferedReader(_View(file, size), 64 * 1024))


class _View(io.RawIOBase):
    """The file has no name to be opened by, so that a crash leaves no health data behind."""

    def __init__(self, file: IO[bytes], size: int) -> None:
        self._file, self._size, self._position = file, size, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        position = offset + (0, self._position, self._size)[whence]
        if position < 0:
            raise OSError("That is before the start of the file.")
        self._position = position
        return position

    def readinto(self, buffer: Any) -> int:
        block = os.pread(self._file.fileno(), len(buffer), self._position)
        buffer[: len(block)] = block
        self._position += len(block)
        return len(block)

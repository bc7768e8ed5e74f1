"""A download that is written whole before any of it is sent."""

from collections.abc import AsyncIterator
from tempfile import SpooledTemporaryFile
from typing import IO

_BLOCK = 256 * 1024


def scratch_file() -> IO[bytes]:
    """`blocks` closes it."""
    return SpooledTemporaryFile(max_size=16 * _BLOCK)


async def blocks(file: IO[bytes]) -> AsyncIterator[bytes]:
    with file:
        file.seek(0)
        while block := file.read(_BLOCK):
            yield block

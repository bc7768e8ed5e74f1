"""A file as the formats see it, and what a format is."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import IO, Any

from historian_contracts.errors import HistorianError
from historian_contracts.imports import ImportOptions, Parsed
from historian_extraction.formats import archives
from historian_extraction.formats.decoding import decode
from historian_extraction.formats.json_text import read_json, starts_like_json
from historian_extraction.formats.stored import Stored

_HEAD_BYTES = 64 * 1024
MAX_WHOLE_BYTES = 200 * 1024 * 1024


class Upload:
    """Recognise a format by `head` or `members`. `content` and `text` read the whole file."""

    def __init__(
        self,
        content: bytes | Stored,
        options: ImportOptions,
        time_zone: str | None,
        on_progress: Callable[[float], None] = lambda share: None,
    ) -> None:
        if isinstance(content, bytes):
            whole = content
            content = Stored("", len(whole), lambda: io.BytesIO(whole))
        self.name, self.size, self._open = content.name, content.size, content.open
        self.options = options
        self.time_zone = time_zone
        self.on_progress = on_progress

    def open(self) -> IO[bytes]:
        return self._open()

    def forget(self) -> None:
        """Frees what was read, since a zip may hold many thousands of files."""
        for name in ("head", "head_text", "content", "text", "json", "members"):
            self.__dict__.pop(name, None)

    @cached_property
    def head(self) -> bytes:
        with self.open() as file:
            return file.read(_HEAD_BYTES)

    @cached_property
    def head_text(self) -> str:
        return decode(self.head)

    @cached_property
    def content(self) -> bytes:
        if self.size > MAX_WHOLE_BYTES:
            raise HistorianError(
                f"A file of this kind can be {MAX_WHOLE_BYTES >> 20} MB at most, and this one is "
                f"{self.size >> 20:,} MB. Split it.",
                "too_large",
            )
        with self.open() as file:
            return file.read()

    @cached_property
    def text(self) -> str:
        return decode(self.content)

    @cached_property
    def json(self) -> list[Any]:
        """The values at the top: one, or one a line. Empty if the file isn't JSON at all."""
        return read_json(self.text) if starts_like_json(self.head_text) else []

    @cached_property
    def members(self) -> list["Upload"]:
        """The files in a zip. Empty if this is no zip."""
        if not self.head.startswith(archives.SIGNATURES):
            return []
        inside = archives.members(self.open(), self.size)
        return [Upload(each, self.options, self.time_zone, self.on_progress) for each in inside]


@dataclass(frozen=True)
class Format:
    description: str
    recognises: Callable[[Upload], bool]
    read: Callable[[Upload], Parsed]

"""Walks a JSON file of any size, one value at a time, with the checks of `json_text`."""

import json
import re
from collections.abc import Iterator
from typing import Any, NoReturn

from historian_contracts.errors import HistorianError
from historian_extraction.formats import json_text
from historian_extraction.formats.json_text import Corner

_SPACE = re.compile(r"[\s\ufeff\x00\x1a]*")
_MAX_VALUE_CHARACTERS = 100 * 1024 * 1024
# A number that stops this near the end of what has been read may go on: "1", "1e", "1e-".
_NUMBER_MARGIN = 3


class JsonStream:
    """Built on the standard decoder, which gives lines and columns and allows raw controls."""

    def __init__(self, blocks: Iterator[str]) -> None:
        self._blocks = blocks
        self._text, self._position, self._corner = "", 0, Corner()

    def next_character(self) -> str:
        """Looks past white space. Empty at the end of the file."""
        while True:
            space = _SPACE.match(self._text, self._position)
            end = space.end() if space else self._position
            if end < len(self._text):
                self._position = end
                return self._text[end]
            if not self._read_more():
                return ""

    def value(self) -> Any:
        self.next_character()
        while True:
            try:
                value, end = json_text.value_at(self._text, self._position, self._corner)
            except json.JSONDecodeError as error:
                if not (json_text.is_cut(error) and self._read_more()):
                    json_text.refuse_syntax(error, self._corner)
            else:
                length = end - self._position
                if len(self._text) - end >= _NUMBER_MARGIN or not self._read_more():
                    self._position += length
                    return value

    def keys(self) -> Iterator[str]:
        """An object's keys. Read each one's value before asking for the next."""
        for _ in self._within("{", "}"):
            if self.next_character() != '"':
                self._refuse("Expecting property name enclosed in double quotes")
            key: str = self.value()
            self._take(":")
            yield key

    def items(self) -> Iterator[Any]:
        return (self.value() for _ in self._within("[", "]"))

    def place(self) -> str:
        return json_text.place(self._text, self._position, self._corner)

    def _within(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.next_character() != closing:
            yield
            while self.next_character() != closing:
                self._take(",")
                yield
        self._take(closing)

    def _take(self, expected: str) -> None:
        if self.next_character() != expected:
            self._refuse(f"Expecting '{expected}' delimiter")
        self._position += 1

    def _refuse(self, fault: str) -> NoReturn:
        error = json.JSONDecodeError(fault, self._text, self._position)
        json_text.refuse_syntax(error, self._corner)

    def _read_more(self) -> bool:
        """Doubles what is unread, so that a long value is not parsed again for each block."""
        unread = len(self._text) - self._position
        if unread > _MAX_VALUE_CHARACTERS:
            raise HistorianError(
                f"The value at {self.place()} is over {_MAX_VALUE_CHARACTERS >> 20} MB, which no "
                "event is. The file may be damaged: export it again.",
                "too_large",
            )
        blocks, size = [], 0
        while size <= unread and (block := next(self._blocks, None)) is not None:
            blocks.append(block)
            size += len(block)
        if size:
            self._corner = self._corner.after(self._text, self._position)
            self._text, self._position = self._text[self._position :] + "".join(blocks), 0
        return size > 0

"""Checks an exported archive, with no server."""

import io
import json
import re
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from historian_contracts.errors import HistorianError
from historian_episodes import heads
from historian_episodes.chain import Line
from historian_episodes.verification import EarlierHead, Verdict, Verifier, listed_forgotten

_ID = re.compile(r'"id"\s*:\s*"([0-9a-f-]{36})"')


@dataclass(frozen=True)
class FileVerdict:
    verdict: Verdict
    # The line of the file on which the first bad episode starts.
    line: int | None


@dataclass(frozen=True)
class _Entry:
    number: int
    text: str
    # None if the text is not one plain JSON object.
    line: Line | None

    @property
    def is_head(self) -> bool:
        return self.line is not None and heads.is_head(self.line)


def verify_file(
    path: Path, trusted: Collection[str] = (), earlier: EarlierHead | None = None
) -> FileVerdict:
    verifier = Verifier(trusted, earlier=earlier)
    numbers: list[int] = []
    head: _Entry | None = None
    is_an_export = False
    for entry in _entries(path):
        is_an_export = is_an_export or entry.is_head or '"previousHash"' in entry.text
        if entry.is_head and head is None:
            head = entry
            continue
        numbers.append(entry.number)
        if entry.is_head:
            verifier.add_unreadable(None, "There is a second head. An export has one.")
        elif entry.line is None:
            named = _ID.search(entry.text)
            reason = "The line is not a JSON object, or names a field twice."
            verifier.add_unreadable(named and named[1], reason)
        elif head:
            verifier.add_unreadable(entry.line.get("id"), "The episode comes after the head.")
        else:
            verifier.add(entry.line)
    if not is_an_export:
        raise _no_export(path)
    if head:
        _check_format(path, head)
    verdict = verifier.finish(head.line if head else None)
    bad = verdict.fault.number if verdict.fault else None
    return FileVerdict(verdict, numbers[bad - 1] if bad else None)


def read_head(path: Path) -> EarlierHead:
    """From a whole export, or from its last line alone."""
    last = deque(_entries(path), maxlen=1)
    if not last or not last[0].line or not last[0].is_head:
        raise HistorianError(f"{path} does not end with the signed head of an export.")
    _check_format(path, last[0])
    signed = heads.opened(last[0].line)
    forgotten = listed_forgotten(last[0].line, signed) if signed else None
    if signed is None or forgotten is None:
        raise HistorianError(f"{path}, line {last[0].number}: the head is not as it was signed.")
    return EarlierHead(signed, forgotten)


def _check_format(path: Path, head: _Entry) -> None:
    written = str((head.line or {}).get("format"))
    if written != heads.FORMAT and re.fullmatch(r"historian-msp-\d{1,4}", written):
        raise HistorianError(
            f"{path} says that its format is {written}, and this release reads {heads.FORMAT}. "
            "Check it with a newer Health Historian."
        )


def _no_export(path: Path, why: str = "it has no episodes and no signed head") -> HistorianError:
    return HistorianError(
        f"{path} is not an export of the archive: {why}. Make one with `historian msp export`."
    )


def _entries(path: Path) -> Iterator[_Entry]:
    with path.open("rb") as file:
        encoding = json.detect_encoding(file.peek(4)[:4])
        try:
            for number, text in _values(io.TextIOWrapper(file, encoding)):
                if text.startswith("[") and number == 1:
                    raise _no_export(path, "it is one JSON list, not one episode a line")
                yield _Entry(number, text, _parsed(text))
        except UnicodeError:
            raise _no_export(path, "it is not text in UTF-8 or UTF-16") from None


def _values(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each line, or each indented object as `jq` prints them, with the number of its first line."""
    start = 0
    indented: list[str] = []
    for number, line in enumerate(lines, 1):
        if indented or line.rstrip() == "{":
            start = start if indented else number
            indented.append(line)
            if line.rstrip() == "}":
                yield start, "".join(indented)
                indented = []
        elif line.strip():
            yield number, line.strip()
    if indented:
        yield start, "".join(indented)


def _parsed(text: str) -> Line | None:
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _without_repeats(pairs: list[tuple[str, Any]]) -> Line:
    # Readers differ on which of two values counts, so the hashed one may not be the one shown.
    value = dict(pairs)
    if len(value) < len(pairs):
        raise ValueError("a field is named twice")
    return value

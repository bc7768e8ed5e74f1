"""CSV whose writer put JSON lists into cells without quoting them."""

import json
import re
from collections.abc import Collection, Iterator

from historian_contracts.errors import HistorianError

_QUOTED = re.compile(r' *"([^"]*+(?:""[^"]*+)*+)"')
_OPENS = re.compile(r' *"')
_LINE_END = re.compile(r"[\r\n]|\Z")
_LIST = re.compile(r'\[\s*["{]')
_STRINGS = re.compile(r'"(?:[^"\\]|\\.)*+"')
_DECODER = json.JSONDecoder()


def split_rows(text: str, separator: str) -> Iterator[list[str]]:
    """As a CSV reader gives them, but a JSON list is one cell, and a cell has any length.

    `separator` is one character, and a space if the file has one after it.
    """
    parting = re.escape(separator[0]) + (" ?" if separator[1:] else "")
    ending = re.compile(rf"({parting})|\r\n?|\n|\Z")
    row: list[str] = []
    place, number = 0, 1
    while place < len(text) or row:
        enclosed, place = _enclosed(text, place, number)
        end = ending.search(text, place)
        assert end
        rest = text[place : end.start()]
        row.append(enclosed + rest.rstrip() if enclosed else rest)
        place = end.end()
        if not end[1]:
            yield row
            row, number = [], number + 1


def _enclosed(text: str, place: int, number: int) -> tuple[str, int]:
    """The quoted text or the list that a cell opens with, and where that ends."""
    if quoted := _QUOTED.match(text, place):
        return quoted[1].replace('""', '"'), quoted.end()
    if _OPENS.match(text, place):
        raise HistorianError(
            f"Row {number} opens a quotation mark that is never closed: the file may have been "
            "cut short. Export the record again.",
            "truncated_file",
        )
    # Only its line is tried, since a fault in the whole text would cost a pass over it.
    if _LIST.match(text, place) and (line_end := _LINE_END.search(text, place)):
        end = place + (_json_length(text[place : line_end.start()]) or 0)
        return text[place:end], end
    return "", place


def _json_length(text: str) -> int | None:
    try:
        return _DECODER.raw_decode(text)[1]
    except (ValueError, RecursionError):
        return None


def rejoined(row: list[str], places: Collection[int]) -> list[str]:
    """Mends the lists, in these columns, that a spreadsheet cut at each comma and saved again."""
    mended: list[str] = []
    pieces = iter(row)
    for cell in pieces:
        if len(mended) in places and _LIST.match(cell):
            cell = _whole_list(cell, pieces)
        mended.append(cell)
    return mended


def _whole_list(text: str, pieces: Iterator[str]) -> str:
    of_objects = text[1:].lstrip().startswith("{")
    while not (text.endswith("]") and _json_length(text) == len(text)):
        if (piece := next(pieces, None)) is None:
            break
        # A piece that began with a quotation mark was read as a quoted cell, and lost that pair.
        if '"' in _STRINGS.sub("", text):
            text += f",{piece}"
        elif of_objects:
            text += "," + re.sub(r"^(\w+):", r'"\1":', piece)
        else:
            item = piece.removesuffix("]")
            text += f',"{item}"{piece[len(item) :]}'
    return text

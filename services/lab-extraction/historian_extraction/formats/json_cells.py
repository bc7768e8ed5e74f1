"""CSV whose writer put JSON lists into cells without quoting them."""

import json
import re
from collections.abc import Collection, Iterator

from historian_contracts.errors import HistorianError

_QUOTED = re.compile(r' *"([^"]*+(?:""[^"]*+)*+)"([^,\r\n]*)')
_BARE = re.compile(r"[^,\r\n]*")
_OPENS = re.compile(r' *"')
_AFTER = re.compile(r",|\r\n?|\n|\Z")
_LIST = re.compile(r'\[\s*["{]')
_STRINGS = re.compile(r'"(?:[^"\\]|\\.)*+"')
_DECODER = json.JSONDecoder()


def comma_rows(text: str) -> Iterator[list[str]]:
    """As a CSV reader gives them, but a JSON list is one cell, and a cell has any length."""
    row: list[str] = []
    place, number = 0, 1
    while place < len(text) or row:
        cell, place = _cell(text, place, number)
        row.append(cell)
        after = _AFTER.match(text, place)
        assert after
        place = after.end()
        if after[0] != ",":
            yield row
            row, number = [], number + 1


def _cell(text: str, place: int, number: int) -> tuple[str, int]:
    if quoted := _QUOTED.match(text, place):
        return quoted[1].replace('""', '"') + quoted[2].rstrip(), quoted.end()
    if _OPENS.match(text, place):
        raise HistorianError(
            f"Row {number} opens a quotation mark that is never closed: the file may have been "
            "cut short. Export the record again.",
            "truncated_file",
        )
    bare = _BARE.match(text, place)
    assert bare
    if _LIST.match(bare[0]):
        # JSON is written on one line, and a fault in the whole text would cost a pass over it.
        line_end = text.find("\n", place)
        length = _json_length(text[place : line_end if line_end > 0 else None])
        if length and _AFTER.match(text, place + length):
            return text[place : place + length], place + length
    return bare[0], bare.end()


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

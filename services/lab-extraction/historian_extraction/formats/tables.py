"""The cells of a delimited text file, whatever its separator."""

import csv
import io
import re
from itertools import takewhile

from historian_contracts.errors import HistorianError
from historian_extraction.formats.upload import Upload

Rows = list[list[str]]

_SEPARATORS = "\t;|,"
_SAMPLE = 16_000
_DECLARED = re.compile(r'\s*"?sep=([^\w\r\n"])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_NO_TABLE = re.compile(
    r'\s*(<[?!a-z]|\{|\[\s*[{\["]|%PDF-|MSH\||```)'
    # JSON under a comment, and bytes that are not text.
    r'|(?:\s*+(?://.*+|#.*+|/\*(?s:.*?)\*/))++\s*(?:\{\s*"|\[\s*[{\["])'
    r'|(?:.*\n){1,3} *\{\s*"|[^\x00\n]*\x00|(?:[^\x00]*\x00){8}',
    re.IGNORECASE,
)
_MISCUT = re.compile(r'[\t;|]|^"|[,]"')
# Read after the file's text. It is a row of its own unless a quote was left open.
_END = "\uffff"


def rows_of(upload: Upload) -> Rows:
    """Trimmed cells, with an empty line as `[]`. No rows if the file is not delimited text.

    A file that is visibly cut short is refused.
    """
    if _NO_TABLE.match(upload.head_text):
        return []
    try:
        *rows, last = _split(f"{upload.text}\n{_END}")
    except csv.Error:
        raise HistorianError(
            "A cell of this file is too long to be read: a quotation mark may have been left open. "
            "Close it, or save the file again as CSV.",
            "invalid_csv",
        ) from None
    if last != [_END]:
        raise HistorianError(
            f"Row {len(rows) + 1} opens a quotation mark that is never closed: the file may have "
            "been cut short. Save or download it again, or close the quotation mark.",
            "truncated_file",
        )
    if not upload.text.endswith(("\n", "\r")) and _ends_short(rows):
        raise HistorianError(
            f"Row {len(rows)} stops before its last column: the file looks cut short. Save or "
            "download it again. If it is whole, add a line end after that row.",
            "truncated_file",
        )
    while rows and not rows[-1]:
        rows.pop()
    return rows


def first_rows(upload: Upload) -> Rows:
    """The same from the head alone, for recognising a file. It never raises."""
    if _NO_TABLE.match(upload.head_text):
        return []
    try:
        rows = _split(upload.head_text)
    except csv.Error:
        return []
    return rows if upload.size <= len(upload.head) else rows[:-1]


def separator_of(upload: Upload) -> str:
    declared = _DECLARED.match(upload.head_text)
    return declared[1] if declared else _separator(upload.head_text)


def _split(text: str) -> Rows:
    if declared := _DECLARED.match(text):
        # Excel shows no row for this line, and rows are numbered as Excel shows them.
        return _cells(text[declared.end() :].removeprefix("\r").removeprefix("\n"), declared[1])
    rows = _cells(text, _separator(text))
    if re.match(r'\s*"', text) and not any(any(row[1:]) for row in rows):
        # Opened with the wrong separator and saved again, each line is one quoted cell.
        inner = "\n".join(row[0] if row else "" for row in rows)
        return _cells(inner, _separator(inner))
    return rows


def _separator(text: str) -> str:
    """The one that gives the most cells that don't look cut in the wrong place."""

    def clean_cells(separator: str) -> int:
        rows = _cells(text[:_SAMPLE], separator)
        return sum(not _MISCUT.search(cell) for row in rows if row[1:] for cell in row)

    return max(_SEPARATORS, key=clean_cells)


def _cells(text: str, separator: str) -> Rows:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    return [[cell.strip() for cell in row] for row in reader]


def _ends_short(rows: Rows) -> bool:
    """Shorter than every row of its table. A line of words under a table is a footnote."""
    if not rows or not any(last := rows[-1]):
        return False
    above = [len(row) for row in takewhile(bool, reversed(rows[-21:-1])) if row[1:]]
    is_footnote = len(last) == 1 and not last[0][:1].isdigit()
    return bool(above) and len(last) < min(above) and not is_footnote

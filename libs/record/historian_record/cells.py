"""Text as a cell that a spreadsheet neither runs nor changes, and such a cell as text again."""

import json
import re
from collections.abc import Sequence

# The `type` of a row that holds the rest of a text too long for one cell.
CONTINUED = "continued"

_FORMULA = re.compile(r"['\t\r\n]|\s*[=+\-@＝＋－＠]")
# Where the list separator is not a comma, a spreadsheet starts a new cell in the middle of ours.
_INNER = r"(?='*\"?(?:[=@]|[+-]\S))"
_INNER_FORMULA = re.compile(rf"(?<=[;\t\r\n]){_INNER}")
_INNER_GUARD = re.compile(rf"(?<=[;\t\r\n])'{_INNER}")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_NUMBER_OR_DATE = re.compile(rf"(?:[\d\s.,:/%()$€£+-]|{_MONTH}|[ap]m?|e)+", re.IGNORECASE)
# A longer one would be shown, and saved, as 4.28041E+14.
_SAFE_INTEGER = re.compile(r"0|[1-9][0-9]{0,10}")
_LONGEST_DATE = 40


def guarded(text: str) -> str:
    cell = _INNER_FORMULA.sub("'", text)
    return f"'{cell}" if _FORMULA.match(text) or _would_be_converted(text) else cell


def unguarded(cell: str) -> str:
    return _INNER_GUARD.sub("", cell.removeprefix("'"))


def _would_be_converted(text: str) -> bool:
    """The titre 1:80 would become a time, 3-5 a day in March, and the code 2093-3 a month."""
    if len(text) > _LONGEST_DATE or _SAFE_INTEGER.fullmatch(text):
        return False
    if text.strip().lower() in ("true", "false"):
        return True
    return any(map(str.isdigit, text)) and _NUMBER_OR_DATE.fullmatch(text) is not None


def joined(items: Sequence[str]) -> str:
    """With semicolons, or as JSON where those would not give the items back."""
    text = "; ".join(items)
    return text if parted(text) == list(items) else json.dumps(items, ensure_ascii=False)


def parted(text: str) -> list[str]:
    try:
        items = json.loads(text) if text.startswith('["') or text == "[]" else None
    except (ValueError, RecursionError):
        items = None
    if isinstance(items, list):
        return items
    return [item.strip() for item in text.split(";") if item.strip()]

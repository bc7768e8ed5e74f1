"""Turns `--drop` and `--set` into the rows to save."""

import datetime as dt
import re
from collections.abc import Sequence
from typing import Any

from historian_contracts.errors import HistorianError

Row = dict[str, Any]

_CHANGE = re.compile(r"(\d{1,9})\.(name|value|unit|min|max|date)=(.*)", re.S)
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)"
_VALUE = re.compile(rf"([<>]=?)? *({_NUMBER})")
# 1,200 is a thousand times more in one country than in another.
_MARKED_NUMBER = re.compile(r"[<>=\d .,+-]*,[\d .,]*")


def edited_rows(rows: Sequence[Row], drops: Sequence[int], changes: Sequence[str]) -> list[Row]:
    """Rows are numbered from 1, as `historian uploads show` prints them."""
    numbered = dict(enumerate(rows, 1))
    parsed = [_parsed(change) for change in changes]
    for number in (*drops, *(number for number, _ in parsed)):
        if number not in numbered:
            raise HistorianError(f"There is no row {number}: this upload has {len(rows)}.")
    for number, fields in parsed:
        if number in drops:
            raise HistorianError(f"Row {number} is both dropped and set. Give one or the other.")
        numbered[number] = numbered[number] | fields
    return [row for number, row in numbered.items() if number not in drops]


def _parsed(change: str) -> tuple[int, Row]:
    if not (parts := _CHANGE.fullmatch(change)):
        raise HistorianError(
            f"--set {change!r}: write ROW.FIELD=TEXT, such as 3.value=4.2. The fields are name, "
            "value, unit, min, max and date."
        )
    try:
        return int(parts[1]), _fields(parts[2], parts[3].strip())
    except ValueError:
        form = "a date as YYYY-MM-DD" if parts[2] == "date" else "a number as 1200.5, with no comma"
        raise HistorianError(f"--set {change!r}: write {form}.") from None


def _fields(field: str, text: str) -> Row:
    if field == "value":
        if number := _VALUE.fullmatch(text):
            return {"value": float(number[2]), "comparator": number[1]}
        if not text or _MARKED_NUMBER.fullmatch(text):
            raise ValueError
        return {"value": text, "comparator": None}
    if field in ("min", "max"):
        if text and not re.fullmatch(_NUMBER, text):
            raise ValueError
        return {f"reference{field.title()}": float(text) if text else None, "referenceText": None}
    if field == "date":
        return {"date": dt.date.fromisoformat(text).isoformat()}
    return {field: text or None}

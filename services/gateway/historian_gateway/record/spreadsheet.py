"""Events as CSV rows: one for each result, and one for any other event."""

import csv
import io
import json
from collections.abc import Iterable
from typing import get_args

from pydantic.alias_generators import to_camel

from historian_contracts.events import Biomarker, Draft, Event

_FIRST = ("id", "type", "date", "title", "name", "comparator", "value", "unit")
_FIELDS = (
    name for kind in (Biomarker, *get_args(get_args(Draft)[0])) for name in kind.model_fields
)
COLUMNS = tuple(
    name for name in dict.fromkeys([*_FIRST, *map(to_camel, _FIELDS)]) if name != "biomarkers"
)


def header() -> str:
    # Without the byte-order mark, Excel reads µ as two other characters.
    return "\ufeff" + _lines([COLUMNS])


def rows(event: Event) -> str:
    fields = event.model_dump(mode="json")
    merged = [fields | result for result in fields.get("biomarkers") or [{}]]
    return _lines([_cell(row.get(column)) for column in COLUMNS] for row in merged)


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, list):
        value = "; ".join(value)
    # A spreadsheet would run text that starts like a formula.
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value


def _lines(table: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(table)
    return text.getvalue()

"""Events as CSV rows: one for each result, and one for any other event."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from typing import get_args

from pydantic.alias_generators import to_camel

from historian_contracts.events import Biomarker, Draft, Event
from historian_record.cells import CONTINUED, guarded, joined

_FIRST = ("id", "type", "date", "title", "name", "comparator", "value", "unit")
_FIELDS = (
    name for kind in (Biomarker, *get_args(get_args(Draft)[0])) for name in kind.model_fields
)
COLUMNS = tuple(
    name for name in dict.fromkeys([*_FIRST, *map(to_camel, _FIELDS)]) if name != "biomarkers"
)
# A spreadsheet is right to read these as dates and times.
_MOMENTS = frozenset({"date", "time", "startDate", "endDate"})
# Excel's cells hold 32,767 UTF-16 units, and it spills the rest, unguarded, into a new row.
_LONGEST_CELL = 16_000


def header() -> str:
    # Without the byte-order mark, Excel reads µ as two other characters.
    return "\ufeff" + _lines([COLUMNS])


def rows(event: Event) -> str:
    fields = event.model_dump(mode="json")
    merged = [fields | result for result in fields.get("biomarkers") or [{}]]
    return _lines(row for fields in merged for row in _rows(fields))


def _rows(fields: dict[str, object]) -> Iterator[list[object]]:
    values = {column: _value(fields.get(column)) for column in COLUMNS}
    while True:
        yield [_cell(column, values.get(column)) for column in COLUMNS]
        rest = {
            column: value[_LONGEST_CELL:]
            for column, value in values.items()
            if isinstance(value, str) and len(value) > _LONGEST_CELL
        }
        if not rest:
            return
        values = {"id": fields["id"], "type": CONTINUED, **rest}


def _value(value: object) -> object:
    return joined([str(item) for item in value]) if isinstance(value, list) else value


def _cell(column: str, value: object) -> object:
    if isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, str) and column not in _MOMENTS:
        return guarded(value[:_LONGEST_CELL])
    return value


def _lines(table: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(table)
    return text.getvalue()

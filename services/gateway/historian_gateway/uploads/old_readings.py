"""Opens a stored reading. One that predates the date's fields has its doubts only as words.

These patterns are what was written then. They do not follow the reader's present wording.
"""

import datetime as dt
import re
from typing import Any

import orjson

from historian_contracts.extraction import DateChoices, DateDoubt, ExtractionResult

_ROW_DOUBT = "Its date"
_PRINTED = re.compile(r'Its date, "(.*)", ')
_EITHER_WAY = re.compile(
    r'"\D*(\d\d?)\D+(\d\d?)\D+(\d{4}|\d\d)[^"]*", (?:may be|can\'t be settled)'
)


def stored_reading(json: str) -> ExtractionResult:
    fields = orjson.loads(json)
    if "dateReasons" not in fields:
        warnings = fields.get("warnings", ())
        fields["contradictsOrder"] = any("date order was given" in each for each in warnings)
        if not fields.get("testDate"):
            fields["dateReasons"] = [each for each in warnings if "date" in each]
            fields["dateChoices"] = _choices(" ".join(warnings))
        for row in fields.get("biomarkers", ()):
            row["dateDoubt"] = _doubt(row)
    return ExtractionResult.model_validate(fields)


def _doubt(row: dict[str, Any]) -> DateDoubt | None:
    reasons = [each for each in row.get("reviewReasons", ()) if each.startswith(_ROW_DOUBT)]
    if row.get("date") or not reasons:
        return None
    printed = _PRINTED.match(reasons[0])
    return DateDoubt(text=printed[1] if printed else reasons[0], choices=_choices(reasons[0]))


def _choices(words: str) -> DateChoices | None:
    if not (printed := _EITHER_WAY.search(words)):
        return None
    first, second, year = map(int, printed.groups())
    if year < 100:
        year += 2000 if 2000 + year <= dt.datetime.now(dt.UTC).year + 1 else 1900
    try:
        return dt.date(year, second, first), dt.date(year, first, second)
    except ValueError:
        return None

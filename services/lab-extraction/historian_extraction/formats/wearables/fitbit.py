"""Fitbit's account export: titled sections, each a table of its own."""

import datetime as dt
import re
from itertools import pairwise

from historian_contracts.errors import HistorianError
from historian_extraction.formats.tables import Rows
from historian_extraction.formats.upload import Upload
from historian_extraction.formats.wearables.days import Days
from historian_extraction.formats.wearables.table import Row, Table, read_rows, tables_in
from historian_extraction.formats.wearables.vocabulary import header_key, vocabulary

# The day that the clocks go forward has 23 hours.
_ALL_DAY = 23 * 60
_LATE, _LONG_WAKING = dt.time(21), dt.timedelta(hours=4)
_STATED_UNIT = re.compile(r"\((kg|lb|st)s?\)", re.IGNORECASE)


def find(rows: Rows) -> list[Table]:
    app = vocabulary().apps["Fitbit"]
    worded = (cells for cells in rows if cells and not cells[0][:1].isdigit())
    is_telling = any(app.telling.intersection(map(header_key, cells)) for cells in worded)

    def is_header(cells: list[str], title: str) -> bool:
        roles = [app.role(cell) for cell in cells if cell]
        is_marked = is_telling or bool(title)
        is_known = sum(map(bool, roles)) >= max(2, 0.6 * len(roles))
        return is_marked and is_known and ("date" in roles or {"start", "end"} <= set(roles))

    tables = tables_in(rows, app, is_header)
    # A person may put "Body" or "Sleep" above a table too, but with columns of their own.
    is_exact = all(app.role(header) for table in tables for header in table.headers if header)
    return tables if is_telling or is_exact else []


def read(tables: list[Table], upload: Upload, days: Days) -> None:
    sleeps, weighings = [], []
    for row in read_rows(tables, upload, days.harvest):
        if row.moments.keys() >= {"start", "end"}:
            sleeps.append(row)
        elif "date" not in row.moments:
            days.harvest.skip(row.where, "The sleep has no start or no end.")
        elif "weight" in row.table.places:
            weighings.append(row)
        else:
            _read_day(row, days)
    _read_sleeps(sleeps, days)
    _read_weighings([row for row in weighings if row.values], upload, days)


def _read_day(row: Row, days: Days) -> None:
    day = row.moments["date"].date()
    days.unfinished = max(day, days.unfinished or day)
    if row.values.get("steps") == 0 and row.values.get("sedentary", _ALL_DAY) >= _ALL_DAY:
        days.harvest.tally("Days", "The tracker was not worn.")
    else:
        days.put(day, row)


def _read_sleeps(rows: list[Row], days: Days) -> None:
    """A piece that ends late in the evening belongs to the night that follows."""
    following: dt.datetime | None = None
    day = dt.date.min
    for row in sorted(rows, key=lambda row: row.moments["start"], reverse=True):
        end = row.moments["end"]
        if following and end > following + dt.timedelta(minutes=1):
            days.harvest.skip(row.where, "It overlaps another sleep.")
            continue
        if not (following and end.time() >= _LATE and following - end <= _LONG_WAKING):
            day = end.date()
        days.add(day, row.values)
        following = row.moments["start"]


def _read_weighings(rows: list[Row], upload: Upload, days: Days) -> None:
    if weighed := next((row for row in rows if "weight" in row.values), None):
        stated = _STATED_UNIT.search(weighed.table.header("weight"))
        if not (unit := stated[1].lower() if stated else upload.options.weight_unit):
            raise HistorianError(
                f'{weighed.where}: Fitbit gives the weight "{weighed.values["weight"]:g}" with no '
                "unit. Import again with the weightUnit option (--weight-unit) set to "
                "kg, lb or st.",
                "ambiguous_unit",
            )
        days.units["weight"] = unit
    rows = sorted(rows, key=lambda row: row.moments["date"])
    for before, row in pairwise([None, *rows]):
        assert row is not None
        day = row.moments["date"]
        if before and before.values == row.values and (day - before.moments["date"]).days == 1:
            days.harvest.tally("Body rows", "Fitbit repeats the last weighing on each later day.")
        else:
            days.put(day.date(), row)

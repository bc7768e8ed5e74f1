"""Oura's trends: a row a day, dated by the day of waking."""

from historian_extraction.formats.tables import Rows
from historian_extraction.formats.upload import Upload
from historian_extraction.formats.wearables.days import Days
from historian_extraction.formats.wearables.table import Table, number_in, read_rows, tables_in
from historian_extraction.formats.wearables.vocabulary import header_key, vocabulary

_MINUTES_A_DAY, _SECONDS_A_DAY = 1440, 86_400


def find(rows: Rows) -> list[Table]:
    """A person's own sheet may borrow Oura's headers, but would not count sleep in seconds."""
    app = vocabulary().apps["Oura"]

    def is_header(cells: list[str], title: str) -> bool:
        known = [cell for cell in cells if app.role(cell) or _is_score(cell)]
        is_ours = len(known) >= max(2, 0.7 * sum(map(bool, cells)))
        return is_ours and "date" in map(app.role, known)

    tables = tables_in(rows, app, is_header)
    sleeps = [
        number_in(table.cell(cells, role), _SECONDS_A_DAY) or 0
        for table in tables
        for _, cells in table.rows
        for role in ("asleep", "in_bed", "light", "deep", "rem")
        if table.cell(cells, role)
    ]
    if sleeps:
        return tables if max(sleeps) > _MINUTES_A_DAY else []
    headers = (header for table in tables for header in table.headers)
    return tables if app.telling.intersection(map(header_key, headers)) else []


def read(tables: list[Table], upload: Upload, days: Days) -> None:
    for row in read_rows(tables, upload, days.harvest):
        day = row.moments["date"].date()
        days.unfinished = max(day, days.unfinished or day)
        unworn = number_in(row.table.cell(row.cells, "unworn"), _SECONDS_A_DAY)
        is_all_day = unworn in (_MINUTES_A_DAY, _SECONDS_A_DAY) and not row.values.get("steps")
        if is_all_day or (row.values.get("steps") == 0 and not any(row.values.values())):
            days.harvest.tally("Days", "The ring was not worn.")
        else:
            days.put(day, row)


def _is_score(header: str) -> bool:
    return header_key(header).endswith("score")

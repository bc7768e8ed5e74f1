"""Whoop's cycles, sleeps and workouts. A cycle runs from one falling asleep to the next."""

import datetime as dt
import re

from historian_contracts.errors import HistorianError
from historian_extraction.formats.tables import Rows
from historian_extraction.formats.upload import Upload
from historian_extraction.formats.wearables.days import Days
from historian_extraction.formats.wearables.table import Row, Table, read_rows, tables_in
from historian_extraction.formats.wearables.vocabulary import App, vocabulary

_ZONE = re.compile(r"UTC(Z|[+-]\d\d:\d\d)")


def find(rows: Rows) -> list[Table]:
    app = vocabulary().apps["Whoop"]

    def is_header(cells: list[str], title: str) -> bool:
        roles = set(filter(None, map(app.role, cells)))
        return len(roles) > 1 and not roles.isdisjoint(("start", "wake"))

    return tables_in(_translated(rows, app), app, is_header)


def _translated(rows: Rows, app: App) -> Rows:
    """Names unknown headers by their place, if all that can be checked is where Whoop puts it."""
    if len(rows) < 2 or not len(rows[0]) == len(rows[1]) == len(app.layout):
        return rows
    pairs = list(zip(rows[0], app.layout, strict=True))
    is_in_order = _ZONE.fullmatch(rows[1][2]) and all(
        app.role(own) in (None, app.role(usual)) and ("%" in own) == ("%" in usual)
        for own, usual in pairs
    )
    if not is_in_order:
        return rows
    headers = [own if app.role(own) == app.role(usual) else usual for own, usual in pairs]
    return [headers, *rows[1:]]


def read(tables: list[Table], upload: Upload, days: Days) -> None:
    if not any(table.places.keys() & vocabulary().figures.keys() for table in tables):
        raise HistorianError(
            "This is Whoop's journal, or another of its files that holds no measurements. "
            "Import physiological_cycles.csv, or the whole zip.",
            "unsupported_format",
        )
    for table in tables:
        # A workout's pulse and energy are not the day's.
        is_workouts = "workout_start" in table.places
        for role in table.places.keys() & vocabulary().figures.keys():
            if (role == "workout") != is_workouts:
                del table.places[role]
    cycles: dict[dt.date, list[Row]] = {}
    for row in read_rows(tables, upload, days.harvest):
        if "workout_start" in row.moments:
            days.add(row.moments["workout_start"].date(), row.values)
        elif row.table.cell(row.cells, "nap").casefold() not in vocabulary().untrue:
            days.harvest.tally("Naps", "Whoop's figures for a day are those of its main sleep.")
        elif "workout_start" in row.table.places:
            days.harvest.skip(row.where, "The workout has no start time.")
        elif row.values:
            cycles.setdefault(_day(row), []).append(row)
    _put_cycles(cycles, days)


def _put_cycles(cycles: dict[dt.date, list[Row]], days: Days) -> None:
    for day, rows in cycles.items():
        main, *others = sorted(rows, key=lambda row: -row.values.get("asleep", 0))
        days.put(day, main)
        if "end" in main.table.places and "end" not in main.moments:
            days.unfinished = max(day, days.unfinished or day)
        for row in others:
            reason = f"Another cycle of {day} has the longer sleep, and gives that day's figures."
            days.harvest.skip(row.where, reason, lost=False)


def _day(row: Row) -> dt.date:
    """With no sleep recorded, the day that most of the cycle lies in."""
    half = dt.timedelta(hours=12)
    if "wake" in row.moments:
        return row.moments["wake"].date()
    return (
        row.moments["start"] + half if "start" in row.moments else row.moments["end"] - half
    ).date()

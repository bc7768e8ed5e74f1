"""One app's figures, gathered by day."""

import datetime as dt

from historian_extraction.formats.daily import daily_figure
from historian_extraction.formats.harvest import Harvest
from historian_extraction.formats.wearables.table import Row
from historian_extraction.formats.wearables.vocabulary import vocabulary


class Days:
    def __init__(self, source: str, harvest: Harvest) -> None:
        self.harvest = harvest
        self.unfinished: dt.date | None = None
        self.units: dict[str, str] = {}
        self._source = source
        self._values: dict[tuple[dt.date, str], float] = {}

    def put(self, day: dt.date, row: Row) -> None:
        for role, value in row.values.items():
            if self._values.setdefault((day, role), value) != value:
                where = f"{row.where}, {row.table.header(role)}"
                self.harvest.skip(where, f"An earlier row gives {day} another value.")

    def add(self, day: dt.date, values: dict[str, float]) -> None:
        for role, value in values.items():
            self._values[day, role] = self._values.get((day, role), 0) + value

    def finish(self) -> None:
        for (day, role), value in sorted(self._values.items()):
            figure = vocabulary().figures[role]
            unit, partial = (
                self.units.get(role, figure.unit),
                figure.grows and day == self.unfinished,
            )
            rounded = round(value, 2 if role in vocabulary().apps[self._source].per else 3)
            self.harvest.events.append(
                daily_figure(self._source, figure.name, day, rounded, unit, partial=partial)
            )

"""One type's samples as daily figures, or as readings with their times."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from historian_extraction.formats.apple.samples import (
    WATCH,
    Floats,
    Origin,
    Rows,
    end_days,
    local_ends,
    local_starts,
    start_days,
)
from historian_extraction.formats.apple.sleep import sleep_hours
from historian_extraction.formats.apple.spans import counted
from historian_extraction.formats.apple.stamps import DAY, EPOCH, Integers, Mask
from historian_extraction.formats.apple.vocabulary import Kind, Unit

# No one takes this many readings in this many seconds by hand.
_SENSOR_PACES = ((8, 2 * 3600), (25, DAY))
_WATCH_PACES = ((2, DAY // 2),)


@dataclass(frozen=True, slots=True)
class Figure:
    """With a time it is one reading, and without it is the whole day's."""

    name: str
    day: int
    value: float
    unit: str | None
    time: dt.time | None = None
    device: str = ""


class Figures:
    def __init__(self, code: str, kind: Kind, origins: list[Origin]) -> None:
        self._kind, self._origins = kind, origins
        own = [origin for origin in origins if origin.type == code]
        devices = {device: n for n, device in enumerate(sorted({one.device for one in own}))}
        self._unit = kind.shown_as(min(own, key=lambda origin: origin.device).unit)
        self._ranks = np.array([devices.get(origin.device, 0) for origin in origins])
        self._is_watch = np.array([origin.device.rank == WATCH for origin in origins])
        self._sizes = np.array([origin.unit.size for origin in origins], np.float64)
        self._zeros = np.array([origin.unit.zero for origin in origins], np.float64)

    def of(self, rows: Rows) -> Iterator[Figure]:
        kind = self._kind
        if kind.method == "sleep":
            for name, days, hours in sleep_hours(kind.name, rows, self._ranks[rows["origin"]]):
                yield from self._daily(name, "sum", days, hours, "h")
        elif kind.method in ("total", "intake"):
            amounts = self._amounts(rows)
            yield from self._daily(kind.name, "sum", start_days(rows), amounts, self._unit.shown)
        # A scale or a sensor that got no reading writes zero.
        elif len(rows := rows[rows["value"] > 0]):
            yield from self._levels(rows)

    def _levels(self, rows: Rows) -> Iterator[Figure]:
        kind, unit = self._kind, self._unit.shown
        if kind.method in ("latest", "night"):
            rows = rows[np.lexsort((rows["start"] + rows["seconds"], -self._ranks[rows["origin"]]))]
            middles = (local_starts(rows) + local_ends(rows)) // 2 // DAY
            days = end_days(rows) if kind.method == "night" else middles
            yield from self._daily(kind.name, "last", days, self._values(rows), unit)
            return
        daily = {"mean": kind.name} if kind.method == "average" else kind.daily
        rows = rows[~self._repeats(rows)]
        sensed = self._sensed(rows) if kind.daily else np.full(len(rows), bool(daily))
        if sensed.any():
            days, values = start_days(rows[sensed]), self._values(rows[sensed])
            for statistic, name in daily.items():
                yield from self._daily(name, statistic, days, values, unit)
        yield from self._readings(rows[~sensed])

    def _values(self, rows: Rows) -> Floats:
        """All in one unit, that of the most believed device."""
        base = (rows["value"] - self._zeros[rows["origin"]]) * self._sizes[rows["origin"]]
        return _as_percent(base / self._unit.size + self._unit.zero, self._unit)

    def _amounts(self, rows: Rows) -> Floats:
        values = self._values(rows)
        if self._kind.method == "intake":
            return np.where(self._repeats(rows), 0, values)
        return counted(rows["start"], rows["seconds"], values, self._ranks[rows["origin"]])

    def _repeats(self, rows: Rows) -> Mask:
        """The same value at the same second: nested in a Correlation, or copied by another app."""
        values = self._values(rows)
        order = np.lexsort((values, rows["start"]))
        values, origins = values[order], rows["origin"][order]
        # A copy in another unit has been rounded.
        leeway = np.where(np.diff(self._sizes[origins]) == 0, 1e-5, 2e-3) * np.abs(values[1:])
        is_new = np.append(True, (np.diff(rows["start"][order]) > 0) | (np.diff(values) > leeway))
        repeats = np.empty(len(rows), np.bool_)
        repeats[order[np.lexsort((self._ranks[origins], np.cumsum(is_new)))]] = ~is_new
        return repeats

    def _sensed(self, rows: Rows) -> Mask:
        """Whether each is from a device that measures by itself, all day."""
        sensed, ranks = np.zeros(len(rows), np.bool_), self._ranks[rows["origin"]]
        for rank in np.unique(ranks):
            own = ranks == rank
            is_worn = self._kind.worn and self._is_watch[rows["origin"][own][0]]
            starts, paces = rows["start"][own], _WATCH_PACES if is_worn else _SENSOR_PACES
            sensed[own] = any(
                (starts[n - 1 :] - starts[: 1 - n] <= span).any() for n, span in paces
            )
        return sensed

    def _readings(self, rows: Rows) -> Iterator[Figure]:
        for row, local in zip(rows, local_starts(rows).tolist(), strict=True):
            origin = self._origins[row["origin"]]
            shown = self._kind.shown_as(origin.unit)
            value = _as_percent(
                np.array(float(row["value"]) * origin.unit.size / shown.size), shown
            )
            time = (EPOCH + dt.timedelta(seconds=local)).time()
            name, rounded = self._kind.name, float(f"{value:.6g}")
            yield Figure(name, local // DAY, rounded, shown.shown, time, origin.device.name)

    def _daily(
        self, name: str, statistic: str, days: Integers, values: Floats, unit: str | None
    ) -> Iterator[Figure]:
        order = np.argsort(days, kind="stable")
        each_day, firsts, counts = np.unique(days[order], return_index=True, return_counts=True)
        if statistic == "last":
            figures = values[order][firsts + counts - 1]
        else:
            combine = {"lowest": np.minimum, "highest": np.maximum}.get(statistic, np.add)
            figures = combine.reduceat(values[order], firsts)
        figures = np.round(figures / (counts if statistic == "mean" else 1), self._kind.decimals)
        for day, figure in zip(each_day.tolist(), figures.tolist(), strict=True):
            yield Figure(name, day, figure, unit)


def _as_percent(values: Floats, unit: Unit) -> Floats:
    """Apple's percentages are fractions, though some apps write 97 for 0.97."""
    return np.where(values <= 1, values * 100, values) if unit.shown == "%" else values

"""Hours of sleep, on the day of waking."""

from collections.abc import Iterator

import numpy as np

from historian_extraction.formats.apple.samples import Floats, Rows
from historian_extraction.formats.apple.spans import union
from historian_extraction.formats.apple.stamps import DAY, Integers
from historian_extraction.formats.apple.vocabulary import vocabulary

_HOUR = 3600
# Sleep goes on after a short waking, or after a longer one that begins late in the evening.
_SHORT_WAKING, _LONG_WAKING, _LATE = _HOUR, 4 * _HOUR, 21 * _HOUR


def sleep_hours(name: str, rows: Rows, ranks: Integers) -> Iterator[tuple[str, Integers, Floats]]:
    """Each figure's name, with a day and the hours for each stretch of it. Naps are included."""
    stages, is_span = vocabulary().stages, rows["seconds"] > 0
    asleep = is_span & np.isin(rows["value"], [n for n, one in enumerate(stages) if one.asleep])
    days = np.zeros(len(rows), np.int64)
    if asleep.any():
        days[asleep] = _waking_days(rows[asleep])
        yield name, *_hours(rows[asleep], days[asleep])
    # Two devices call the same minutes by different stages, so a day's stages are one device's.
    staged = asleep & np.isin(rows["value"], [n for n, one in enumerate(stages) if one.name])
    best = np.full(days.max() - days.min() + 1, ranks.max())
    np.minimum.at(best, days[staged] - days.min(), ranks[staged])
    is_believed = staged & (ranks == best[days - days.min()])
    for number, stage in enumerate(stages):
        own = (rows["value"] == number) & (is_believed if stage.asleep else is_span)
        if stage.name and own.any():
            own_days = days[own] if stage.asleep else _waking_days(rows[own])
            yield stage.name, *_hours(rows[own], own_days)


def _waking_days(rows: Rows) -> Integers:
    starts, ends = rows["start"], rows["start"] + rows["seconds"]
    opens, closes = union(starts, ends)
    by_end = np.argsort(ends)
    zones = rows["end_zone"][by_end[np.searchsorted(ends[by_end], closes)]].astype(np.int64)
    woke = closes + zones * 60
    longest = np.where(woke[:-1] % DAY >= _LATE, _LONG_WAKING, _SHORT_WAKING)
    last_pieces = np.flatnonzero(np.append(opens[1:] - closes[:-1] > longest, True))
    piece = np.searchsorted(opens, starts, side="right") - 1
    return np.asarray(woke[last_pieces[np.searchsorted(last_pieces, piece)]] // DAY)


def _hours(rows: Rows, days: Integers) -> tuple[Integers, Floats]:
    opens, closes = union(rows["start"], rows["start"] + rows["seconds"])
    return days[np.searchsorted(rows["start"], opens)], (closes - opens) / _HOUR

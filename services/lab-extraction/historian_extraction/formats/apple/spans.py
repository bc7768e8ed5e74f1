"""Stretches of time that overlap, and how much of each to count."""

import numpy as np

from historian_extraction.formats.apple.samples import Floats
from historian_extraction.formats.apple.stamps import Integers

# A sample this long is an app's running total, and says nothing of when in it the steps fell.
_LONG = 4 * 3600


def union(starts: Integers, ends: Integers) -> tuple[Integers, Integers]:
    """The same time as spans that don't touch, in order."""
    order = np.argsort(starts, kind="stable")
    starts, reached = starts[order], np.maximum.accumulate(ends[order])
    opens = np.append(True, starts[1:] > reached[:-1])
    return starts[opens], reached[np.append(opens[1:], True)]


def counted(starts: Integers, seconds: Integers, values: Floats, ranks: Integers) -> Floats:
    """What each sample adds, when every moment is counted from the device of the lowest rank."""
    ends = starts + np.maximum(seconds, 1)
    turns = ranks * 2 + (seconds >= _LONG)
    amounts = _without_repeats(starts, seconds, values, turns)
    for turn in np.unique(turns)[1:]:
        own, before = turns == turn, turns < turn
        start, end = starts[own], ends[own]
        if turn % 2:
            already = _within(start, end, starts[before], ends[before], amounts[before])
            amounts[own] = np.maximum(amounts[own] - already, 0)
        else:
            opens, closes = union(starts[before], ends[before])
            covered = _within(start, end, opens, closes, (closes - opens).astype(np.float64))
            amounts[own] *= 1 - covered / (end - start)
    return amounts


def _without_repeats(
    starts: Integers, seconds: Integers, values: Floats, turns: Integers
) -> Floats:
    """Of one device's samples of one span, the largest. A running total may also grow longer."""
    order = np.lexsort((values, seconds, starts, turns))
    same_start, same_length, same_value = (
        np.diff(x[order]) == 0 for x in (starts, seconds, values)
    )
    length = seconds[order][:-1]
    retold = (same_length & (same_value | (length > 0))) | (length >= _LONG)
    amounts = values.copy()
    amounts[order[:-1][(np.diff(turns[order]) == 0) & same_start & retold]] = 0
    return amounts


def _within(
    start: Integers, end: Integers, opens: Integers, closes: Integers, amounts: Floats
) -> Floats:
    """How much of the amounts is in each span, if each is spread evenly from open to close."""
    rates = amounts / (closes - opens)
    edges = np.concatenate((opens, closes))
    order = np.argsort(edges, kind="stable")
    edges, rate = edges[order], np.cumsum(np.concatenate((rates, -rates))[order])
    so_far = np.append(0, np.cumsum(rate[:-1] * np.diff(edges)))
    return np.asarray(np.interp(end, edges, so_far) - np.interp(start, edges, so_far))

"""A gap, and the costliest catch-up after one. Neither needs a server."""

import datetime as dt
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from zoneinfo import ZoneInfo

from benchmarks.figures import Figure, ratio
from historian_contracts.body import Stimulus
from historian_physio.clock import catch_up, cross_gap
from historian_physio.constants import load_constants
from historian_physio.life import begin, live_until, reading_of, stimulate

ROUNDS = 100
ZONE = ZoneInfo("Europe/Paris")
# The clocks change two hours later.
START = dt.datetime(2025, 3, 30, tzinfo=ZONE).timestamp()
FRIGHT = Stimulus(valence=-1, arousal=1, stress=1)


def measure(data_dir: Path) -> Iterator[Figure]:
    constants = load_constants()
    life = begin(constants, START, ZONE)
    for _ in range(constants.emotive_hash.arc_turns):
        life, _reading = stimulate(constants, life, FRIGHT, 1, ZONE)
    # The longest idleness that is still stepped through is the costliest.
    idle = (1, 600, constants.catch_up[-1].until, 3 * 3600, 5 * 86_400, 365 * 86_400)
    gap, snapshot, *catch_ups = medians(
        partial(cross_gap, constants, life.body, FRIGHT, START, ZONE),
        lambda: reading_of(constants, live_until(constants, life, START + 0.05, ZONE), ZONE),
        *(partial(catch_up, constants, life.body, START, START + s, ZONE) for s in idle),
    )
    yield Figure("a gap's 1,800 ticks", gap * 1000, "ms")
    yield Figure("a snapshot just after a turn", snapshot * 1000, "ms")
    yield Figure("catching up a year", catch_ups[-1] * 1000, "ms")
    yield ratio("costliest catch-up over a gap", 2, catch_up=max(catch_ups), gap=gap)


def medians(*tasks: Callable[[], object]) -> list[float]:
    """Taken in turn, so that a busy moment slows them all alike."""
    rounds = [[timed(task) for task in tasks] for _ in range(ROUNDS)]
    return [median(times) for times in zip(*rounds, strict=True)]


def timed(task: Callable[[], object]) -> float:
    began = time.perf_counter()
    task()
    return time.perf_counter() - began

"""A history and a search with the same hits, in a record of 10,000 events and one of 100,000."""

import datetime as dt
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import httpx

from benchmarks.figures import UNLIMITED, Figure, ratio
from tests.support.api import export_of, import_file, lab, ok, result
from tests.support.stack import Stack

HITS, WARM_UP, REQUESTS = 40, 20, 200
METRICS = ["steps", "sleep duration", "resting heart rate", "body fat", "weight"]
QUERIES = {
    "history": ("/api/biomarkers/history?name=LDL", "points"),
    "search": ("/api/events?search=fasting", "data"),
}


def measure(data_dir: Path) -> Iterator[Figure]:
    # Each size has its own installation, or the small record would pay for the large one's rows.
    with (
        Stack(data_dir / "small", UNLIMITED) as small_stack,
        Stack(data_dir / "large", UNLIMITED) as large_stack,
    ):
        small, large = small_stack.account(), large_stack.account()
        for client, size in ((small, 10_000), (large, 100_000)):
            yield Figure(f"importing {size:,} events", fill(client, size), "s")
        for name, query in QUERIES.items():
            rounds = [
                (timed(large, *query), timed(small, *query)) for _ in range(WARM_UP + REQUESTS)
            ]
            large_time, small_time = map(median, zip(*rounds[WARM_UP:], strict=True))
            yield ratio(f"{name}, 100,000 over 10,000", 2, large=large_time, small=small_time)


def fill(client: httpx.Client, size: int) -> float:
    def day(n: int, among: int) -> str:
        return str(dt.date(2015, 1, 1) + dt.timedelta(n * 3650 // among))

    draws = [lab(day(n, HITS), result("LDL", 90 + n), notes="fasting") for n in range(HITS)]
    metrics = [
        {"type": "metric", "date": day(n, size), "metricName": METRICS[n % 5], "value": n}
        for n in range(size - HITS)
    ]
    began = time.perf_counter()
    job = import_file(client, export_of(*draws, *metrics))
    if job["added"] != size:
        raise RuntimeError(f"The record was not filled: {job}")
    return time.perf_counter() - began


def timed(client: httpx.Client, path: str, hits: str) -> float:
    began = time.perf_counter()
    response = client.get(path)
    seconds = time.perf_counter() - began
    if len(ok(response)[hits]) != HITS:
        raise RuntimeError(f"{path} did not give {HITS} hits")
    return seconds

"""Reading made-up text PDFs whole, against pdfplumber finding their tables and nothing more."""

import io
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median

import pdfplumber

from benchmarks.figures import Figure, ratio
from historian_reports import isolation
from historian_reports.reading import read_pages
from historian_reports.sources import pages_of
from tests.support.lab_reports import make_report

REPORTS, ROUNDS = 30, 5


def measure(data_dir: Path) -> Iterator[Figure]:
    files = [make_report(seed).pdf for seed in range(REPORTS)]
    times = [timed(read, pdf, time.process_time) for pdf in files]
    yield from compared(times, "a report, ours over pdfplumber's", "the worst report", 1)
    # Another process's work shows only on the wall's clock.
    first, second = (once(isolation.extract, pdf, time.perf_counter) for pdf in files[:2])
    times = [timed(isolation.extract, pdf, time.perf_counter) for pdf in files]
    yield from compared(times, "a report, with its child process", "the worst of those", None)
    yield Figure("a caller's first file", first * 1000, "ms")
    yield Figure("its second, which loads the reader", second * 1000, "ms")


def compared(
    times: Sequence[tuple[float, float]], usual: str, worst: str, at_most: float | None
) -> Iterator[Figure]:
    ours, peer = map(median, zip(*times, strict=True))
    yield replace(ratio(usual, 1, ours=ours, pdfplumber=peer), at_most=at_most)
    ours, peer = max(times, key=lambda pair: pair[0] / pair[1])
    yield replace(ratio(worst, 1, ours=ours, pdfplumber=peer), at_most=at_most)


def read(pdf: bytes) -> object:
    return read_pages(pages_of(pdf))


def tables(pdf: bytes) -> object:
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [page.extract_tables() for page in document.pages]


def timed(
    task: Callable[[bytes], object], pdf: bytes, clock: Callable[[], float]
) -> tuple[float, float]:
    """Ours and pdfplumber's, by turns, so that a busy spell slows both.

    The first round loads what is loaded once, and is left out.
    """
    rounds = [(once(task, pdf, clock), once(tables, pdf, clock)) for _ in range(ROUNDS + 1)]
    ours, peer = map(median, zip(*rounds[1:], strict=True))
    return ours, peer


def once(task: Callable[[bytes], object], pdf: bytes, clock: Callable[[], float]) -> float:
    began = clock()
    task(pdf)
    return clock() - began

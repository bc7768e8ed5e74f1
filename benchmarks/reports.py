"""Reading made-up text PDFs whole, against pdfplumber finding their tables and nothing more."""

import io
import time
from collections.abc import Callable, Iterator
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
    times = [(timed(read, pdf), timed(tables, pdf)) for pdf in files]
    ours, peer = map(median, zip(*times, strict=True))
    yield ratio("a report, ours over pdfplumber's", 1, ours=ours, pdfplumber=peer)
    ours, peer = max(times, key=lambda pair: pair[0] / pair[1])
    yield ratio("the worst report", 1, ours=ours, pdfplumber=peer)
    yield Figure("starting the child process too", timed(isolation.extract, files[0]) * 1000, "ms")


def read(pdf: bytes) -> object:
    return read_pages(pages_of(pdf))


def tables(pdf: bytes) -> object:
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [page.extract_tables() for page in document.pages]


def timed(task: Callable[[bytes], object], pdf: bytes) -> float:
    """The first round loads what is loaded once, and is left out."""
    rounds = []
    for _ in range(ROUNDS + 1):
        began = time.perf_counter()
        task(pdf)
        rounds.append(time.perf_counter() - began)
    return median(rounds[1:])

"""Ten years of Apple Health over HTTP, beside a bare pass of lxml over the same file."""

import os
import threading
import time
import zipfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import httpx
import psutil
from lxml import etree

from benchmarks.figures import UNLIMITED, Figure
from tests.support.api import add, ask, lab, ok, result, values
from tests.support.apple_health import DAYS_A_GIGABYTE, write_life
from tests.support.stack import Stack

MEGABYTES = int(os.environ.get("BENCH_IMPORT_MB", "1000"))
WATCHED = ("lab-extraction", "gateway")
IDLE_TURNS = 15


def measure(data_dir: Path) -> Iterator[Figure]:
    days = max(10, DAYS_A_GIGABYTE * MEGABYTES // 1000)
    large, small = data_dir.with_name("large.xml"), data_dir.with_name("small.xml")
    records = generate(large, days)
    generate(small, days // 10)
    size = f"{large.stat().st_size / 1e6:,.0f} MB"
    bare = bare_pass(large)
    with Stack(data_dir, UNLIMITED) as stack:
        chatter = stack.account(provider="builtin")
        add(chatter, lab("2024-03-04", result("LDL", 120)))
        idle = median(turn(chatter) for _ in range(IDLE_TURNS))
        # The first import loads the readers, which would flatter the ratio of the two sizes.
        imported(stack.account(), small, days // 10)
        tenth = imported(stack.account(), small, days // 10)
        with peak_memory(stack) as peaks:
            whole = imported(stack.account(), large, days)
        # Chat takes a core, so it runs beside an import that is not the timed one.
        client = stack.account()
        busy = turns_during(chatter, lambda: imported(client, large, days))
    detail = f"import {whole:.1f} s, bare pass {bare:.1f} s; {size}, {records:,} records"
    yield Figure("Apple import over a bare pass", whole / bare, "×", 2, detail)
    yield Figure("ten times the input", whole / tenth, "×", 12, f"a tenth takes {tenth:.1f} s")
    for name in WATCHED:
        yield Figure(f"peak memory, {name}", peaks[name] / 1e6, "MB", 300)
    detail = f"idle {idle * 1000:.0f} ms, slowest of {len(busy)} {max(busy) * 1000:.0f} ms"
    yield Figure("chat turn, importing over idle", median(busy) / idle, "×", 3, detail)


def generate(xml: Path, days: int) -> int:
    """Writes the XML, and beside it the zip that a phone would give."""
    with xml.open("wb") as file:
        records = write_life(file, days)
    with zipfile.ZipFile(xml.with_suffix(".zip"), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(xml, "apple_health_export/export.xml")
    return records


def bare_pass(xml: Path) -> float:
    """Over the unpacked file, keeping nothing."""
    began = time.perf_counter()
    for _, element in etree.iterparse(xml):
        element.clear()
        while element.getprevious() is not None:
            del element.getparent()[0]
    return time.perf_counter() - began


def imported(client: httpx.Client, xml: Path, days: int) -> float:
    """Seconds from the first byte of the upload until the events are in the record."""
    began = time.perf_counter()
    with xml.with_suffix(".zip").open("rb") as file:
        job = ok(client.post("/api/imports", files={"file": ("export.zip", file)}))
    while job["status"] in ("pending", "processing"):
        time.sleep(0.1)
        job = ok(client.get(f"/api/imports/{job['id']}"))
    seconds = time.perf_counter() - began
    if job["status"] != "complete" or len(values(client, "steps")) != days:
        raise RuntimeError(f"The import did not give {days} days of steps: {job}")
    return seconds


def turn(client: httpx.Client) -> float:
    began = time.perf_counter()
    answer = ask(client, "What was my latest LDL?")
    seconds = time.perf_counter() - began
    if "120" not in answer["content"]:
        raise RuntimeError(f"The turn did not answer: {answer}")
    time.sleep(0.25)
    return seconds


def turns_during(client: httpx.Client, work: Callable[[], object]) -> list[float]:
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(work)
        seconds = [turn(client)]
        while not running.done():
            seconds.append(turn(client))
        running.result()
    return seconds


@contextmanager
def peak_memory(stack: Stack) -> Iterator[dict[str, int]]:
    """Each service's resident bytes, with its child processes', sampled five times a second."""
    peaks, done = dict.fromkeys(WATCHED, 0), threading.Event()
    services = {name: psutil.Process(stack.pid(name)) for name in WATCHED}

    def watch() -> None:
        while not done.wait(0.2):
            for name, service in services.items():
                with suppress(psutil.NoSuchProcess):
                    family = [service, *service.children(recursive=True)]
                    peaks[name] = max(peaks[name], sum(one.memory_info().rss for one in family))

    with ThreadPoolExecutor(1) as pool:
        watching = pool.submit(watch)
        try:
            yield peaks
        finally:
            done.set()
        watching.result()

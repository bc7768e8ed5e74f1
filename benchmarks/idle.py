"""How long a second start takes, and what the idle system holds."""

import datetime as dt
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from benchmarks.figures import UNLIMITED, Figure
from historian_cli.demo_record import DEMO_QUESTION, demo_bundle
from tests.support.api import ask, import_file
from tests.support.fake_models import FakeModels
from tests.support.stack import Stack


def measure(data_dir: Path) -> Iterator[Figure]:
    with FakeModels() as models:
        with Stack(data_dir):
            pass
        for label, keys in (("no key", {}), ("every provider", models.env)):
            began = time.perf_counter()
            with Stack(data_dir, UNLIMITED | keys) as stack:
                yield Figure(f"second start, {label}", time.perf_counter() - began, "s", 15)
                client = stack.account(provider="builtin")
                import_file(client, demo_bundle(dt.datetime.now(dt.UTC).date()))
                ask(client, DEMO_QUESTION)
                supervisor = psutil.Process(stack.process.pid)
                processes = [supervisor, *supervisor.children(recursive=True)]
                megabytes = sum(map(proportional_size, processes)) / 1e6
                yield Figure(f"idle memory, {label}", megabytes, "MB", 1200)


def proportional_size(process: psutil.Process) -> int:
    try:
        return process.memory_full_info().pss
    except psutil.NoSuchProcess:
        return 0

"""500 turns against a model that takes 5 s: all at once, and over a minute. And what each costs."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median, quantiles

import aiohttp

from benchmarks.asking import Asker, OffScriptError, Timing, degraded, fill, session
from benchmarks.figures import Figure, ratio
from benchmarks.processes import let_settle, processor_seconds, scripted_model
from benchmarks.scripted_model import SLOW_EMBODIED_QUESTION, SLOW_QUESTION
from historian_models import weights
from tests.archive.database import sql
from tests.support.api import ok
from tests.support.stack import Stack, wait_for

TURNS, ACCOUNTS, LONE_TURNS = 500, 250, 3
# Of 100,000 people, a fifth ask five questions a day, and the busiest hour has 18% of those.
PEAK_TURNS_A_SECOND = 100_000 / 5 * 5 * 0.18 / 3600


def measure(data_dir: Path) -> Iterator[Figure]:
    """Every limit is at its default."""
    weights.pull(weights.EMBEDDING)
    with scripted_model() as model, Stack(data_dir, model) as stack:
        clients = [fill(stack.account(provider="openai")) for _ in range(ACCOUNTS)]
        wait_for(lambda: ok(clients[0].get("/api/memory/search", params={"q": "LDL"}))["dense"])
        for label, question in (("plain", SLOW_QUESTION), ("embodied", SLOW_EMBODIED_QUESTION)):
            for client in clients:
                ok(client.put("/api/settings/ai", json={"embodiedMode": label == "embodied"}))
            askers = [Asker.of(clients[n % ACCOUNTS], question) for n in range(TURNS)]
            yield from _over_a_minute(label, stack, askers)
            yield from _at_once(label, askers)
            _let_end(stack)


def _over_a_minute(label: str, stack: Stack, askers: Sequence[Asker]) -> Iterator[Figure]:
    lone = median(_ask(askers[n : n + 1], [0])[0].whole for n in range(LONE_TURNS))
    chance = random.Random(0)
    starts = [chance.uniform(0, 60) for _ in askers]
    _let_end(stack)
    before, size = processor_seconds(stack), _query(stack, _SIZE)
    timings = _ask(askers, starts)
    _let_end(stack)
    p95 = quantiles((timing.whole for timing in timings), n=20)[-1]
    yield ratio(f"{label}, over a minute: p95", 1.2, p95=p95, lone=lone)
    yield from _completeness(timings)
    yield from _costs(processor_seconds(stack) - before)
    yield Figure("  stored for each turn", (_query(stack, _SIZE) - size) / TURNS / 1000, "kB")


def _at_once(label: str, askers: Sequence[Asker]) -> Iterator[Figure]:
    began = time.perf_counter()
    timings = _ask(askers, [0] * len(askers))
    detail = f"median {median(timing.whole for timing in timings):.1f} s"
    yield Figure(f"{label}, at once: the last", time.perf_counter() - began, "s", None, detail)
    yield from _completeness(timings)


def _completeness(timings: Sequence[Timing]) -> Iterator[Figure]:
    yield Figure("  turns that did not complete", TURNS - len(timings), "", 0)
    yield degraded(timings, None)


def _costs(used: Counter[str]) -> Iterator[Figure]:
    for name, seconds in [*used.most_common(), ("all", used.total())]:
        cores = f"{seconds / TURNS * PEAK_TURNS_A_SECOND:.2f} cores for 100,000 people"
        yield Figure(f"  CPU for a turn, {name}", seconds / TURNS * 1000, "ms", None, cores)


def _ask(askers: Sequence[Asker], starts: Sequence[float]) -> list[Timing]:
    """The timings of those that completed."""

    async def one(http: aiohttp.ClientSession, asker: Asker, start: float) -> Timing | None:
        await asyncio.sleep(start)
        try:
            return await asker.ask(http)
        except (OffScriptError, aiohttp.ClientError) as fault:
            faults[str(fault)[:200]] += 1
            return None

    async def each() -> list[Timing | None]:
        async with session() as http:
            return await asyncio.gather(*(one(http, *p) for p in zip(askers, starts, strict=True)))

    faults: Counter[str] = Counter()
    timings = list(filter(None, asyncio.run(each())))
    for fault, count in faults.most_common(3):
        print(f"    {count} failed: {fault}")
    return timings


def _let_end(stack: Stack) -> None:
    """Predictions, archiving and indexing are part of what a turn costs."""
    time.sleep(1.5)
    wait_for(lambda: not _query(stack, "SELECT count(*) FROM work.outbox"), timeout=120)
    let_settle()


_SIZE = "SELECT pg_database_size(current_database())"


def _query(stack: Stack, query: str) -> int:
    return sql(stack, query)[0][0]

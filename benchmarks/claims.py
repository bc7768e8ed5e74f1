"""How often the claim checker is wrong, and what 20 figures add to the scripted turn."""

import asyncio
import datetime as dt
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import httpx

from benchmarks.asking import Asker, fill, session
from benchmarks.figures import UNLIMITED, Figure, ratio
from benchmarks.processes import scripted_model
from benchmarks.scripted_model import CALLS, FIGURES_DELTAS, FIGURES_QUESTION, QUESTION
from historian_chat.checking.retrieved import Retrieved
from historian_chat.trace import Trace
from historian_chat.verdict import verdict_on
from historian_contracts.events import SAVED_FIELDS
from historian_models.provider import Step
from historian_record.lookups import run_tool
from tests.support.api import events
from tests.support.claim_cases import WORDINGS, score
from tests.support.memory_record import MemoryRecord
from tests.support.stack import Stack

FIGURES = 20
WARM_UP, TURNS = 20, 200


def measure(data_dir: Path) -> Iterator[Figure]:
    yield from _accuracy()
    with scripted_model() as model, Stack(data_dir, UNLIMITED | model) as stack:
        client = fill(stack.account(provider="openai", embodiedMode=False))
        trace = asyncio.run(_trace(events(client)))
        rounds = asyncio.run(_rounds(client, trace))
    plain, with_figures, checking = map(median, zip(*rounds[WARM_UP:], strict=True))
    yield ratio("the check alone, over the turn", 0.2, check=checking, turn=plain)
    yield ratio("a turn of 20 figures, over one of 2", 1.2, twenty=with_figures, two=plain)


async def _rounds(client: httpx.Client, trace: Trace) -> list[tuple[float, float, float]]:
    rounds = []
    async with session() as http:
        askers = Asker.of(client, QUESTION), Asker.of(client, FIGURES_QUESTION, FIGURES_DELTAS)
        for _ in range(WARM_UP + TURNS):
            wholes = []
            for asker in askers:
                wholes.append((await asker.ask(http)).whole)
                await asyncio.sleep(0.1)
            rounds.append((*wholes, _checking(trace)))
    return rounds


def _accuracy() -> Iterator[Figure]:
    counts, misses = score(sorted(WORDINGS.glob("held_out_*.yaml")))
    true, marked = counts.pop(None), sum(case.change is None for case in misses)
    changed, missed = counts.total(), len(misses) - marked
    yield Figure("changed answers missed", 100 * missed / changed, "%", 1, f"{missed} of {changed}")
    yield Figure("true answers marked", 100 * marked / true, "%", 2, f"{marked} of {true}")


async def _trace(saved: list[dict]) -> Trace:
    record = MemoryRecord({k: v for k, v in one.items() if k not in SAVED_FIELDS} for one in saved)
    trace = Trace()
    for call in CALLS:
        trace.add(call.name, call.arguments, await run_tool(record, call.name, call.arguments))
    return trace


def _checking(trace: Trace) -> float:
    """From the tools' JSON and the answer's text to its claims."""
    began = time.perf_counter()
    retrieved = Retrieved(trace.lookups(), dt.datetime.now(dt.UTC).date(), FIGURES_QUESTION)
    verdict = verdict_on(Step("".join(FIGURES_DELTAS)), retrieved)
    seconds = time.perf_counter() - began
    figures = sum(claim.kind in ("figure", "dose") for claim in verdict.claims)
    if verdict.unsupported or figures < FIGURES:
        raise RuntimeError(f"{figures} figures were found, and marked: {verdict.unsupported}")
    return seconds

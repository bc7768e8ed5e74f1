"""One scripted two-tool turn, through our whole stack and through the peer, turn and turn about."""

import asyncio
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import median

from benchmarks.asking import Asker, Timing, degraded, fill, session
from benchmarks.figures import UNLIMITED, Figure, ratio
from benchmarks.processes import let_settle, running_peer, scripted_model
from benchmarks.scripted_model import EMBODIED_QUESTION, QUESTION
from historian_models import weights
from tests.support.api import ok
from tests.support.stack import Stack, wait_for

# For each number of turns at once: how many waves warm up, and how many are timed.
WAVES = {1: (20, 200), 16: (2, 12), 64: (1, 5)}
MOST = max(WAVES)


def measure(data_dir: Path) -> Iterator[Figure]:
    weights.pull(weights.EMBEDDING)
    with scripted_model() as model, Stack(data_dir, UNLIMITED | model) as stack:
        off = [fill(stack.account(provider="openai", embodiedMode=False)) for _ in range(MOST)]
        on = [fill(stack.account(provider="openai")) for _ in range(MOST)]
        wait_for(lambda: ok(on[0].get("/api/memory/search", params={"q": "LDL"}))["dense"])
        results = {
            "history": off[0].get("/api/biomarkers/history", params={"name": "LDL"}).text,
            "medications": off[0].get("/api/medications").text,
        }
        with running_peer(model | {"PEER_RESULTS": json.dumps(results)}) as peer:
            sides = {
                "off": [Asker.of(client, QUESTION) for client in off],
                "peer": [Asker.of(peer, QUESTION)] * MOST,
                "on": [Asker.of(client, EMBODIED_QUESTION) for client in on],
            }
            for at_once in WAVES:
                yield from _figures(at_once, asyncio.run(_waves(sides, at_once)))


async def _waves(sides: Mapping[str, Sequence[Asker]], at_once: int) -> dict[str, list[Timing]]:
    warm_up, timed = WAVES[at_once]
    timings: dict[str, list[Timing]] = {side: [] for side in sides}
    async with session() as http:
        for _ in range(warm_up + timed):
            for side, askers in sides.items():
                timings[side] += await asyncio.gather(*(one.ask(http) for one in askers[:at_once]))
                await asyncio.to_thread(let_settle)
    return {side: each[warm_up * at_once :] for side, each in timings.items()}


def _figures(at_once: int, timings: Mapping[str, Sequence[Timing]]) -> Iterator[Figure]:
    off, peer, on = (median(t.whole for t in each) for each in timings.values())
    yield ratio(f"{at_once} at once, ours over the peer's", 0.75, ours=off, peer=peer)
    yield ratio("  embodied, over the peer's", None, on=on, peer=peer)
    yield ratio("  embodied, over plain", 2.5 if at_once == 1 else None, on=on, off=off)
    off, peer, on = (median(t.first_text for t in each) for each in timings.values())
    yield ratio("  first text, over the peer's", 1 if at_once == 1 else None, ours=off, peer=peer)
    yield Figure("  first text, embodied", on * 1000, "ms")
    yield degraded((timing for each in timings.values() for timing in each), 0)

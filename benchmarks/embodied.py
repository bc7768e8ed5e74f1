"""The scripted turn with `embodiedMode` on and off, turn and turn about."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.figures import UNLIMITED, Figure, ratio
from benchmarks.scripted_model import EMBODIED_QUESTION
from benchmarks.turn import TURNS, WARM_UP, fill, scripted_model, timed
from historian_models import weights
from tests.support.api import ok
from tests.support.stack import Stack, wait_for


def measure(data_dir: Path) -> Iterator[Figure]:
    weights.pull(weights.EMBEDDING)
    with scripted_model() as model, Stack(data_dir, UNLIMITED | model) as stack:
        on = fill(stack.account(provider="openai"))
        off = fill(stack.account(provider="openai", embodiedMode=False))
        wait_for(lambda: ok(on.get("/api/memory/search", params={"q": "LDL"}))["dense"])
        # Each asks something new, so that no cache of a query's vector can help.
        rounds = [
            (*timed(on, f"{EMBODIED_QUESTION} ({n})"), *timed(off)) for n in range(WARM_UP + TURNS)
        ]
    on_first, on_whole, off_first, off_whole = map(median, zip(*rounds[WARM_UP:], strict=True))
    yield ratio("whole turn, embodied over plain", 2.5, on=on_whole, off=off_whole)
    yield Figure("first text, embodied", on_first * 1000, "ms")
    yield Figure("first text, plain", off_first * 1000, "ms")

"""Asks the scripted question, times the answer, and checks that it followed the script."""

import itertools
import json
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import aiohttp
import httpx

from benchmarks.figures import Figure
from benchmarks.scripted_model import CALLS, DELTAS
from tests.support.api import SSE, add, lab, medication, result

_numbers = itertools.count()


class OffScriptError(Exception):
    """The turn was refused, failed, or answered something else."""


@dataclass(frozen=True)
class Timing:
    first_text: float
    whole: float
    # Each service that it went without, and "restarted" if it was taken twice.
    mishaps: tuple[str, ...]


@dataclass(frozen=True)
class Asker:
    url: str
    headers: dict[str, str]
    question: str
    answer: str

    @classmethod
    def of(cls, client: httpx.Client, question: str, deltas: Sequence[str] = DELTAS) -> "Asker":
        headers = SSE | {"Authorization": client.headers.get("Authorization", "")}
        return cls(str(client.base_url.join("/api/ai/chat")), headers, question, "".join(deltas))

    async def ask(self, http: aiohttp.ClientSession) -> Timing:
        # Each asks something new, so that no cache of a query's vector can help.
        asked = {"message": f"{self.question} ({next(_numbers)})"}
        began, first, body = time.perf_counter(), None, b""
        async with http.post(self.url, json=asked, headers=self.headers) as response:
            async for chunk in response.content.iter_any():
                body += chunk
                if first is None and b"content_chunk" in body:
                    first = time.perf_counter()
        ended = time.perf_counter()
        if not first:
            raise OffScriptError(f"{response.status}: {body[-300:]!r}")
        answer = json.loads(body.rpartition(b"data: ")[2])["data"]
        if answer.get("content") != self.answer or answer.get("metadata", {}).get("repaired"):
            raise OffScriptError(str(answer)[:300])
        return Timing(first - began, ended - began, _mishaps(answer, body))


def _mishaps(answer: dict, body: bytes) -> tuple[str, ...]:
    if "metadata" not in answer:
        return ()
    mishaps = list(answer["metadata"]["lacked"])
    if [call["status"] for call in answer["toolCalls"]] != ["completed"] * len(CALLS):
        mishaps.append("tool-executor")
    return (*mishaps, "restarted") if b"content_reset" in body else tuple(mishaps)


def degraded(timings: Iterable[Timing], at_most: int | None) -> Figure:
    mishaps = [timing.mishaps for timing in timings if timing.mishaps]
    counts = Counter(mishap for each in mishaps for mishap in each)
    detail = ", ".join(f"{name} {count}" for name, count in counts.most_common())
    return Figure("  turns that went without a service", len(mishaps), "", at_most, detail)


def session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=4),
        timeout=aiohttp.ClientTimeout(total=600),
    )


def fill(client: httpx.Client) -> httpx.Client:
    for month in range(1, 13):
        add(client, lab(f"2024-{month:02}-01", result("LDL", 165 - 5 * month, referenceMax=100)))
    add(client, medication("Atorvastatin", "2024-02-10", dosage="20 mg"))
    return client

"""Keeps the small model's process running, and gives it one message at a time."""

import asyncio
import json
import logging
import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from historian_chat.perception.worker import READY, UNUSABLE

log = logging.getLogger(__name__)

LOOK_AGAIN_SECONDS = 5.0
# How long past a deadline the worker may take to notice it, before it is killed.
GRACE_SECONDS = 3.0
FIRST_PAUSE_SECONDS = 1.0
_LONGEST_PAUSE_SECONDS = 300.0
# On a machine that is too slow for the model, every turn would wait out the deadline for nothing.
MISSES_BEFORE_A_REST = 3
REST_SECONDS = 600.0
# It parses a downloaded file and strangers' text in C++, so it gets no keys or passwords.
_INHERITED = ("PATH", "HOME", "TMPDIR", "PYTHON", "LD_", "DYLD_", "LLAMA_CPP_", "GGML_", "OMP_")

Reply = asyncio.Future[dict[str, Any] | None]


class ModelProcess:
    def __init__(self, command: Sequence[str], locate: Callable[[], Path | None]) -> None:
        self._command = command
        self._locate = locate
        self._requests = asyncio.Queue[tuple[str, float, Reply]]()
        self._pause = FIRST_PAUSE_SECONDS
        self._misses = 0
        self.is_idle = False

    async def fill(self, text: str, seconds: float) -> dict[str, Any] | None:
        """None if the model is absent, busy, late or broken."""
        # Waiting in line would spend the deadline, and then the model would miss it too.
        if not self.is_idle:
            return None
        self.is_idle = False
        reply: Reply = asyncio.get_running_loop().create_future()
        self._requests.put_nowait((text, time.monotonic() + seconds, reply))
        with suppress(TimeoutError):
            return await asyncio.wait_for(reply, seconds)
        return None

    async def run(self) -> None:
        """Until it is cancelled. A model that is fetched or mended later is picked up."""
        unusable = None
        while True:
            path = self._locate()
            if path is None or (version := _version(path)) == unusable:
                await asyncio.sleep(LOOK_AGAIN_SECONDS)
                continue
            try:
                status = await self._run_worker(path)
            except OSError as error:
                status = error.errno
            if status == UNUSABLE:
                unusable = version
                log.warning(
                    "can't load %s as a chat model, so the lexicon perceives. "
                    "Run `historian models pull perception`, or mend HISTORIAN_PERCEPTION_MODEL.",
                    path,
                )
                continue
            log.warning("the perception model ended (%s); again in %g s", status, self._pause)
            await asyncio.sleep(self._pause)
            self._pause = min(self._pause * 2, _LONGEST_PAUSE_SECONDS)

    async def _run_worker(self, path: Path) -> int | None:
        worker = await asyncio.create_subprocess_exec(
            *self._command,
            str(path),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            # llama.cpp quotes its input when it fails.
            stderr=asyncio.subprocess.DEVNULL,
            env={name: value for name, value in os.environ.items() if name.startswith(_INHERITED)},
        )
        assert worker.stdout
        ended = asyncio.ensure_future(worker.wait())
        try:
            if await worker.stdout.readline() == READY:
                log.info("the perception model is ready: %s", path.name)
                while await self._serve_one(worker, ended):
                    await self._rest_if_too_slow()
            else:
                await asyncio.wait([ended], timeout=GRACE_SECONDS)
        finally:
            self.is_idle = False
            with suppress(ProcessLookupError):
                worker.kill()
            await ended
        return worker.returncode

    async def _serve_one(
        self, worker: asyncio.subprocess.Process, ended: asyncio.Future[int]
    ) -> bool:
        """Whether the worker is still fit for use."""
        assert worker.stdin
        assert worker.stdout
        self.is_idle = self._requests.empty()
        request = asyncio.ensure_future(self._requests.get())
        try:
            either: list[asyncio.Future[Any]] = [request, ended]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        finally:
            request.cancel()
        if not request.done():
            return False

        text, deadline, reply = request.result()
        filled = None
        try:
            worker.stdin.write(json.dumps([text, deadline]).encode() + b"\n")
            patience = deadline - time.monotonic() + GRACE_SECONDS
            filled = json.loads(await asyncio.wait_for(worker.stdout.readline(), patience))
        except (OSError, RuntimeError, ValueError):
            return False
        finally:
            if not reply.done():
                reply.set_result(filled if isinstance(filled, dict) else None)
        self._misses = self._misses + 1 if filled is None else 0
        self._pause = FIRST_PAUSE_SECONDS
        return True

    async def _rest_if_too_slow(self) -> None:
        if self._misses:
            log.warning("the perception model was too slow for HISTORIAN_PERCEPTION_TIMEOUT")
        if self._misses >= MISSES_BEFORE_A_REST:
            log.warning("the lexicon perceives for the next %g s", REST_SECONDS)
            await asyncio.sleep(REST_SECONDS)


def _version(path: Path) -> tuple[Path, int, int]:
    try:
        status = path.stat()
    except OSError:
        return path, 0, 0
    return path, status.st_size, status.st_mtime_ns

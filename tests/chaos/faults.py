"""The faults. Each lands on a process that has work in hand."""

import asyncio
import shutil
import threading
import time
from contextlib import contextmanager

import nats
import redis

from historian_cli.local.replicas import silent_replicas
from tests.chaos.aiming import SERVERS, caught, resume
from tests.support.stack import wait_for

# Longer than a turn's lease of 6 s, or an import's of 12 s, and the sweep that follows it.
_TURN_FREEZE_SECONDS, _FREEZE_SECONDS = 9, 15


class Faults:
    def __init__(self, stack, model):
        self._stack, self._model = stack, model
        self._began = time.monotonic()
        # (seconds into the run, what was done, the work in hand)
        self.landed = []

    def kill(self, name):
        replica, processes = self._land("kill", name)
        self._kill(replica, processes)

    @contextmanager
    def frozen(self, name):
        _, processes = self._land("freeze", name)
        seconds = _TURN_FREEZE_SECONDS if name == "chat-orchestrator" else _FREEZE_SECONDS
        # By the clock, since the faults in between may wait for work that it holds up.
        thaw = threading.Timer(seconds, resume, [processes])
        thaw.start()
        try:
            yield
            thaw.join()
        finally:
            thaw.cancel()
            resume(processes)

    def freeze(self, name):
        with self.frozen(name):
            pass

    def wipe(self, name):
        """NATS and Redis run on, so no reconnection tells their clients. The index is files."""
        replica, processes = self._land("wipe", name)
        if name == "memory":
            shutil.rmtree(self._stack.data_dir / "index")
            self._kill(replica, processes)
            return
        resume(processes)
        if name == "nats":
            # Just after a restart it has none.
            wait_for(lambda: asyncio.run(self._delete_streams()))
        else:
            with redis.Redis.from_url(self._stack.redis_url) as server:
                server.flushall()

    def await_recovery(self):
        """Until every replica answers, and the gateway finds every server."""

        def is_whole():
            pids = {n: self._stack.pid(n) for n in self._stack.replicas() if n not in SERVERS}
            return not asyncio.run(silent_replicas(self._stack.nats_url, pids))

        self._stack.wait_ready()
        wait_for(is_whole)

    def _land(self, action, name):
        replica, processes, held = caught(self._stack, self._model, name)
        self.landed.append((time.monotonic() - self._began, f"{action} {replica}", held))
        return replica, processes

    def _kill(self, replica, processes):
        # Postgres's backends are left to find out for themselves.
        resume(processes[1:])
        self._stack.kill(replica)

    async def _delete_streams(self):
        async with await nats.connect(self._stack.nats_url) as client:
            jetstream = client.jetstream()
            streams = await jetstream.streams_info()
            for stream in streams:
                await jetstream.delete_stream(stream.config.name)
        return streams

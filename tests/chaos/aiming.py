"""Stops a process at a moment when it has work in hand, and says what that was."""

import asyncio
import signal
import time
from collections import Counter
from contextlib import suppress

import asyncpg
import psutil

from historian_bus.interface import load_interface

SERVERS = ("nats", "postgres", "redis")
_PATIENCE_SECONDS = 90
# A sweep is a single statement, so only real work is ever idle in a transaction.
_OPEN = """SELECT client_port FROM pg_stat_activity
           WHERE state = 'idle in transaction' AND application_name LIKE $1"""


def resume(processes):
    _signal(processes, signal.SIGCONT)


def caught(stack, model, name):
    """(its name, its stopped processes, what they hold). Any replica of a service will do."""
    return asyncio.run(_caught(stack, model, name))


async def _caught(stack, model, name):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    # These are caught in the middle of a model's answer, and the others of a transaction.
    by_answer = name in ("chat-orchestrator", "nats", "redis")
    role = "historian%" if name in SERVERS else load_interface(name).database_role
    admin = await _admin(stack, deadline)

    async def transactions():
        return {row["client_port"] for row in await admin.fetch(_OPEN, role)}

    try:
        while time.monotonic() < deadline:
            if model.callers() if by_answer else await transactions():
                for replica in stack.replicas(name):
                    open_before = await transactions() if name in SERVERS else set()
                    processes = stopped(stack, replica)
                    if name in SERVERS:
                        held = Counter(answers=len(model.callers()), transactions=len(open_before))
                    else:
                        # Postgres may not yet have read a COMMIT that was sent.
                        await asyncio.sleep(0.02)
                        own = ports_of(processes)
                        held = Counter(
                            answers=len(own & model.callers()),
                            transactions=len(own & await transactions()),
                        )
                    if processes and held["answers" if by_answer else "transactions"]:
                        return replica, processes, +held
                    resume(processes)
            await asyncio.sleep(0.003)
    finally:
        admin.terminate()
    raise TimeoutError(f"{name} had no work in hand for {_PATIENCE_SECONDS} s")


async def _admin(stack, deadline):
    """Postgres may still be coming back from the fault before."""
    while True:
        try:
            return await asyncpg.connect(stack.admin_database_url)
        except (OSError, asyncpg.PostgresError):
            if time.monotonic() > deadline:
                raise
            await asyncio.sleep(0.1)


def stopped(stack, name):
    """Postgres is a process for each connection. None are given if it is dead or frozen."""
    with suppress(psutil.NoSuchProcess):
        if (pid := stack.pid(name)) and (first := psutil.Process(pid)).status() != "stopped":
            first.suspend()
            others = first.children() if name == "postgres" else []
            _signal(others, signal.SIGSTOP)
            return [first, *others]
    return []


def _signal(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def ports_of(processes):
    return {each.laddr.port for process in processes for each in process.net_connections("tcp")}

"""The processes beside the stack, and the processor time that each process has used."""

import json
import socket
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import httpx
import psutil

from historian_cli.local.replicas import service_of
from tests.support.stack import Stack, clean_environment, wait_for


@contextmanager
def scripted_model() -> Iterator[dict[str, str]]:
    command = [sys.executable, "-m", "benchmarks.scripted_model"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield json.loads(process.stdout.readline())


@contextmanager
def running_peer(env: dict[str, str]) -> Iterator[httpx.Client]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def is_listening() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    command = [sys.executable, "-m", "benchmarks.peer", str(port)]
    with subprocess.Popen(command, env=clean_environment() | env) as process:
        try:
            wait_for(is_listening)
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client:
                yield client
        finally:
            process.terminate()


def processor_seconds(stack: Stack) -> Counter[str]:
    """By service or server, with its replicas and their children, living or ended."""
    used: Counter[str] = Counter()
    for name, pid in stack.pids().items():
        parent = psutil.Process(pid)
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                used[service_of(name)] += sum(process.cpu_times()[:4])
    return used


def let_settle() -> None:
    """What one side does after its answers (indexing, predicting) is not charged to the next."""
    deadline = time.monotonic() + 10
    while psutil.cpu_percent(0.1) > 25 and time.monotonic() < deadline:
        pass

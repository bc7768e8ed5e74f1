"""The child process. It takes a line of JSON and then the file on stdin, and prints the result."""

import contextlib
import ctypes
import json
import os
import resource
import signal
import sys
import threading
import time
from typing import Any

from historian_contracts.errors import HistorianError
from historian_contracts.extraction import ExtractionResult
from historian_reports.sources import limits, pages_of

_PR_SET_PDEATHSIG = 1


def main() -> None:
    request = json.loads(sys.stdin.buffer.readline())
    _confine(request["seconds"], request["memory"])
    _die_with(request["parent"])
    # Whatever a library prints must not reach the answer.
    with os.fdopen(os.dup(1), "wb") as answer:
        os.dup2(2, 1)
        answer.write(_read(sys.stdin.buffer.read(), request).model_dump_json().encode())
    # There is nothing to tidy, and the caller is waiting.
    os._exit(0)


def _read(content: bytes, request: dict[str, Any]) -> ExtractionResult:
    def allow_for_scans(count: int) -> None:
        left, _ = signal.getitimer(signal.ITIMER_REAL)
        signal.setitimer(signal.ITIMER_REAL, left + count * request["seconds_a_scan"])

    try:
        pages = pages_of(content, request["password"], before_ocr=allow_for_scans)
        from historian_reports.reading import read_pages

        return read_pages(pages, request["date_order"])
    except HistorianError as error:
        failure = error
    except MemoryError:
        failure = limits.out_of_memory()
    except Exception as error:
        failure = HistorianError(
            f"The reader failed on this file ({type(error).__name__}), which is a fault in "
            "Health Historian. Print the file to a new PDF and try that.",
            "reader_failed",
        )
    return ExtractionResult(success=False, error=failure.message, code=failure.code)


def _confine(seconds: float, memory: int) -> None:
    # With no handler the alarm ends the process, even in the middle of a library's C code.
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGALRM])
    signal.setitimer(signal.ITIMER_REAL, seconds)
    # A core dump would be a copy of the report.
    for kind, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, memory)):
        # It fails where the limit is already lower, and on macOS, which has none on memory.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(kind, (most, most))


def _die_with(parent: int) -> None:
    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:
            os._exit(1)
    else:
        threading.Thread(target=watch, daemon=True).start()


if __name__ == "__main__":
    main()

"""Reads a file in a child process, so that no file can stall, exhaust or crash its caller."""

import json
import os
import signal
import subprocess
import sys

from pydantic import ValidationError

from historian_contracts.errors import HistorianError
from historian_contracts.extraction import DateOrder, ExtractionResult
from historian_reports.sources import limits

# What Python needs to start. The child gets no other variable, and so no key or address.
_PASSED_ON = ("PYTHONHOME", "PYTHONPATH", "LD_LIBRARY_PATH")
# Each thread of a numeric library reserves memory that would count against the limit.
_SET = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "2", "PYTHONUTF8": "1"}


def extract(
    content: bytes, *, password: str | None = None, date_order: DateOrder | None = None
) -> ExtractionResult:
    """Blocks. A file that can't be read gives `success=False`, with `error` and `code`."""
    try:
        limits.check_size(content)
        return _ask_child(content, password, date_order)
    except HistorianError as error:
        return ExtractionResult(success=False, error=error.message, code=error.code)


def _ask_child(
    content: bytes, password: str | None, date_order: DateOrder | None
) -> ExtractionResult:
    request = {
        "password": password,
        "date_order": date_order,
        "parent": os.getpid(),
        "seconds": limits.SECONDS,
        "seconds_a_scan": limits.SECONDS_A_SCANNED_PAGE,
        "memory": limits.MAX_MEMORY_BYTES,
    }
    try:
        child = subprocess.run(
            # -P keeps the working folder, which may hold anyone's files, off the import path.
            [sys.executable, "-P", "-m", "historian_reports.worker"],
            input=json.dumps(request).encode() + b"\n" + content,
            stdout=subprocess.PIPE,
            # A library's complaint may quote the report.
            stderr=subprocess.DEVNULL,
            env={name: os.environ[name] for name in _PASSED_ON if name in os.environ} | _SET,
            # The child times itself. This is for one that has lost its timer.
            timeout=limits.SECONDS + limits.MAX_SCANNED_PAGES * limits.SECONDS_A_SCANNED_PAGE + 5,
        )
    except subprocess.TimeoutExpired:
        raise limits.too_slow() from None
    except OSError as error:
        raise HistorianError(
            f"The reader could not be started ({error.strerror}). Try again.", "unavailable", 503
        ) from None
    if child.returncode == -signal.SIGALRM:
        raise limits.too_slow()
    try:
        return ExtractionResult.model_validate_json(child.stdout)
    except ValidationError:
        raise HistorianError(
            "The reader stopped on this file, which is damaged or needs too much memory. "
            "Print it to a new PDF and try that.",
            "reader_stopped",
        ) from None

"""Logs that hold no health data."""

import datetime as dt
import json
import logging
import traceback
from typing import Any

from historian_bus.environment import one_of
from historian_telemetry import tracing

# At lower levels these log URLs, whose queries name markers and search words.
_TALKATIVE = ("httpx", "httpx2", "httpcore", "openai", "google_genai", "uvicorn")


class WithoutValues(logging.Formatter):
    """Shows an exception's type and stack but not its message, which often quotes its input."""

    def formatException(self, ei: Any) -> str:  # noqa: N802
        lines: list[str] = []
        error: BaseException | None = ei[1]
        for _ in range(5):
            if error is None:
                break
            lines += traceback.format_tb(error.__traceback__)
            lines.append(f"{type(error).__module__}.{type(error).__qualname__}\n")
            inner = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else None
            error = inner or error.__cause__ or error.__context__
        return "".join(lines).rstrip()


class _Text(WithoutValues):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        ids = tracing.ids()
        return super().formatMessage(record) + (f" trace_id={ids[0]}" if ids else "")


class _Json(WithoutValues):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": dt.datetime.fromtimestamp(record.created, dt.UTC).isoformat(),
            "level": record.levelname,
            "service": self._service,
            "logger": record.name,
            "message": record.getMessage(),
        }
        if ids := tracing.ids():
            line["trace_id"], line["span_id"] = ids
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line)


def start_logging(service: str) -> None:
    handler = logging.StreamHandler()
    if one_of("HISTORIAN_LOG_FORMAT", "text", "json") == "json":
        handler.setFormatter(_Json(service))
        logging.captureWarnings(True)
    else:
        handler.setFormatter(_Text(f"%(asctime)s %(levelname)s {service} %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(logging.WARNING)

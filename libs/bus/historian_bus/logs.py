"""Logs that hold no health data."""

import logging
import traceback
from typing import Any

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


def start_logging(service: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(WithoutValues(f"%(asctime)s %(levelname)s {service} %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(logging.WARNING)

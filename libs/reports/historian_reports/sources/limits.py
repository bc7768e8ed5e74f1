"""How much one file may ask of the machine, and what is said of one that can't be read."""

from historian_contracts.errors import HistorianError

MAX_BYTES = 50_000_000
MAX_PAGES = 100
MAX_SCANNED_PAGES = 30
MAX_PIXELS = 120_000_000
MAX_MEMORY_BYTES = 4_000_000_000
SECONDS = 60.0
SECONDS_A_SCANNED_PAGE = 120.0


def check_size(content: bytes) -> None:
    if len(content) > MAX_BYTES:
        raise HistorianError(
            f"This file is larger than {MAX_BYTES // 1_000_000} MB, the most that can be read. "
            "Split it, or scan it again at 300 dpi or less.",
            "too_large",
            413,
        )
    if not content or content.isspace():
        raise HistorianError("This file is empty. Download or save it again.", "empty_file")


def check_pages(count: int, most: int, kind: str = "pages") -> None:
    if count > most:
        raise HistorianError(
            f"This file has {count} {kind}, and at most {most} can be read. "
            "Split it into smaller files.",
            "too_many_pages",
            413,
        )


def too_slow() -> HistorianError:
    return HistorianError(
        "Reading this file took too long, and was stopped. "
        "Split it, or print it to a new PDF, and try again.",
        "timeout",
    )


def out_of_memory() -> HistorianError:
    return HistorianError(
        "Reading this file needs more memory than it may use. "
        "Split it, or scan it again at 300 dpi or less.",
        "out_of_memory",
    )


def damaged(thing: str) -> HistorianError:
    return HistorianError(
        f"{thing} is damaged and can't be read. Download or save it again.", "damaged_file"
    )


def truncated(thing: str) -> HistorianError:
    return HistorianError(
        f"{thing} is cut short: its end is missing. Download or save it again.", "truncated_file"
    )

"""What has been read from a file so far, and what was skipped."""

import re
from collections import Counter
from dataclasses import dataclass

from pydantic import ValidationError

from historian_contracts.base import MAX_LINE
from historian_contracts.errors import explain
from historian_contracts.imports import Parsed, Retraction, Skipped
from historian_contracts.profile import Profile
from historian_record.spool import Spool

MAX_LISTED = 1_000
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class SkipError(Exception):
    """Gives up on one item. `lost` is whether it should have been readable."""

    def __init__(self, reason: str, lost: bool = True) -> None:
        super().__init__(reason)
        self.reason = reason
        self.lost = lost


class Harvest:
    def __init__(self) -> None:
        self.events = Spool()
        self.retractions: list[Retraction] = []
        self._lost: list[tuple[str, str]] = []
        self._left_out: list[tuple[str, str]] = []
        self._unlisted: Counter[bool] = Counter()
        self._tallies: Counter[tuple[str, str]] = Counter()

    def skip(self, where: str, reason: str, lost: bool = True) -> None:
        skips = self._lost if lost else self._left_out
        if len(skips) < MAX_LISTED:
            skips.append((where, reason))
        else:
            self._unlisted[lost] += 1

    def tally(self, kind: str, reason: str) -> None:
        """Left out on purpose, and listed once with a count."""
        self._tallies[kind, reason] += 1

    def attempt(self, where: str) -> "_Attempt":
        """In this block, one bad item costs only itself."""
        return _Attempt(self, where)

    def parsed(self, format_name: str, profile: Profile, repeats_are_real: bool = False) -> Parsed:
        tallies = [(f"{kind} ({count:,})", why) for (kind, why), count in self._tallies.items()]
        listed = [
            *_capped(self._lost, self._unlisted[True], "could not be read"),
            *_capped(tallies + self._left_out, self._unlisted[False], "were left out on purpose"),
        ]
        parsed = Parsed(
            format=format_name,
            events=() if self.events.is_on_disk else tuple(self.events),
            profile=profile,
            skipped=tuple(Skipped(where=shorten(at), reason=shorten(why)) for at, why in listed),
            lost=bool(self._lost),
            retractions=tuple(dict.fromkeys(self.retractions)),
            repeats_are_real=repeats_are_real,
        )
        # Validating them would bring them all into memory.
        return parsed.model_copy(update={"events": parsed.events or self.events or ()})


@dataclass(slots=True)
class _Attempt:
    """A class because it runs several times an item, and `contextmanager` is slow."""

    harvest: Harvest
    where: str

    def __enter__(self) -> None: ...

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if error is None:
            return False
        if isinstance(error, SkipError):
            self.harvest.skip(self.where, error.reason, error.lost)
        elif isinstance(error, ValidationError):
            self.harvest.skip(self.where, f"{explain(error)}.")
        return isinstance(error, SkipError | ValidationError)


def _capped(skips: list[tuple[str, str]], unlisted: int, fate: str) -> list[tuple[str, str]]:
    more = len(skips) + unlisted - MAX_LISTED
    if more <= 0:
        return skips
    return [*skips[:MAX_LISTED], ("The rest of the file", f"{more:,} more {fate}.")]


def storable(text: str) -> str:
    """Without what Postgres and UTF-8 can't hold."""
    return _UNSTORABLE.sub("", text)


def shorten(text: str, limit: int = MAX_LINE) -> str:
    text = storable(text)
    return text if len(text) <= limit else text[: limit - 1] + "…"

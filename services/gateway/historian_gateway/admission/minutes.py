"""This process's own count of actions a minute, which holds while Redis is down or wiped."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable

_MOST_KEYS = 100_000


class Minutes:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        # Each key's count and the end of its minute. The first to end comes first.
        self._counts: OrderedDict[str, tuple[int, float]] = OrderedDict()

    def count(self, key: str) -> tuple[int, int]:
        """With this one, how many there have been; and the seconds until they are forgotten."""
        now, counts = self._clock(), self._counts
        while counts and (len(counts) > _MOST_KEYS or next(iter(counts.values()))[1] <= now):
            counts.popitem(last=False)
        count, end = counts.get(key, (0, now + 60))
        counts[key] = count + 1, end
        return count + 1, min(60, math.ceil(end - now))

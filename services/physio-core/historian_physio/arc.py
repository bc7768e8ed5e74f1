"""Many turns in at most 49 bytes: `n64 S800W200D500C500J500 trend S+120 peak S950@12`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from historian_contracts.errors import HistorianError
from historian_physio.emotive_hash import CORE
from historian_physio.matrix import Dimensions

# The core five after one turn, in thousandths.
Point = Sequence[int]

_CODES = "".join(CORE)
_ARC = re.compile(
    r"n(\d\d?) "
    + "".join(rf"{code}(\d{{3}})" for code in CORE)
    + rf"(?: trend ([{_CODES}])([+-]\d{{3}}) peak ([{_CODES}])(\d{{3}})@(\d\d?))?",
    re.ASCII,
)


@dataclass(frozen=True)
class Arc:
    turns: int
    now: Dimensions
    # The dimension that differs most between the older half of the turns and the newer, and by
    # how much.
    trend: tuple[str, float] | None = None
    # The dimension that went furthest from rest, its value, and how many turns ago.
    peak: tuple[str, float, int] | None = None


def point_of(matrix: Dimensions) -> Point:
    # A fourth digit would not fit.
    return [min(round(matrix[name] * 1000), 999) for name in CORE.values()]


def encode_arc(history: Sequence[Point], matrix: Dimensions, resting: Dimensions) -> str:
    """`history` is oldest first."""
    now = "".join(f"{code}{n:03}" for code, n in zip(CORE, point_of(matrix), strict=True))
    if not history:
        return f"n0 {now}"
    trends, peaks = [], []
    courses = zip(*reversed(history), strict=True)
    for code, rest, course in zip(CORE, point_of(resting), courses, strict=True):
        half = (len(course) + 1) // 2
        newer, older = course[:half], course[half:] or (rest,)
        change = round(sum(newer) / len(newer) - sum(older) / len(older))
        trends.append((abs(change), f"{code}{change:+04}"))
        for value in (max(course), min(course)):
            peaks.append((abs(value - rest), f"{code}{value:03}@{course.index(value)}"))
    return f"n{len(history)} {now} trend {max(trends)[1]} peak {max(peaks)[1]}"


def decode_arc(text: str) -> Arc:
    found = _ARC.fullmatch(text)
    if found is None:
        raise HistorianError("That is not an arc. The shortest reads n0 S250W450D450C600J420.")
    turns, *core, trending, change, peaking, value, ago = found.groups()
    now = {name: int(n) / 1000 for name, n in zip(CORE.values(), core, strict=True)}
    if trending is None:
        return Arc(int(turns), now)
    trend, peak = (CORE[trending], int(change) / 1000), (CORE[peaking], int(value) / 1000, int(ago))
    return Arc(int(turns), now, trend, peak)

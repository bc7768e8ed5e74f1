"""An export's records, held at 22 bytes each until the last one is read."""

import html
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from historian_extraction.formats.apple.stamps import DAY, Integers, read_stamps
from historian_extraction.formats.apple.vocabulary import Unit, vocabulary
from historian_extraction.formats.harvest import Harvest

Rows = NDArray[np.void]
Floats = NDArray[np.float64]

TYPED_IN, WATCH, PHONE, OTHER = range(4)
_ROW = np.dtype(
    [
        ("start", "i8"),
        ("seconds", "i4"),
        ("zone", "i2"),
        ("end_zone", "i2"),
        # Apple writes six digits.
        ("value", "f4"),
        ("origin", "u2"),
    ]
)
_WINDOW, _MARGIN = 365, 3
_LARGEST = 1e9
_PREFIX = re.compile(r"HK\w*?Type(?:Identifier)?(?=[A-Z])")
_MOLAR_MASS = re.compile(r"<[\d.]*>|[()]")
_MODEL = re.compile(r"\b(?:name|model|hardware):([^,>]*)")
_STAGE_PREFIX = "HKCategoryValueSleepAnalysis"


@dataclass(frozen=True, order=True)
class Device:
    """Sorts in the order in which devices are believed."""

    rank: int
    name: str
    model: str


@dataclass(frozen=True)
class Origin:
    type: str
    device: Device
    unit: Unit


class Samples:
    def __init__(self) -> None:
        self.origins: list[Origin] = []
        self.last_day: int | None = None
        self._numbers: dict[tuple[bytes, ...], int] = {}
        self._known: dict[Origin, int] = {}
        self._blocks: dict[str, list[tuple[int, int, Rows]]] = defaultdict(list)
        self._left_out: Counter[tuple[str, str, bool]] = Counter()
        stages = enumerate(vocabulary().stages)
        self._stages = {f"{_STAGE_PREFIX}{stage.written}".encode(): n for n, stage in stages}

    def add(self, columns: list[list[bytes]]) -> None:
        *labels, starts, ends, values = columns
        if not starts:
            return
        # Each record is marked with the place of the first that has its type, source and unit.
        firsts: dict[tuple[bytes, ...], int] = {}
        places = map(firsts.setdefault, zip(*labels, strict=True), range(len(starts)))
        marks = np.fromiter(places, np.int32, len(starts))
        if not all(ends):
            ends = [end or start for start, end in zip(starts, ends, strict=True)]
        rows = np.empty(len(starts), _ROW)
        start, rows["zone"], has_start = read_stamps(starts)
        end, rows["end_zone"], has_end = read_stamps(ends)
        is_dated = has_start & has_end & (end >= start) & (end - start < 2**31)
        value = self._values(values)
        has_value = (value >= 0) & (value < _LARGEST)
        rows["start"], rows["seconds"] = start, end - start
        rows["value"] = np.where(has_value, value, 0)
        for label, first in firsts.items():
            at = np.flatnonzero(marks == first)
            if (number := self._origin(label, len(at))) is None:
                continue
            code = self.origins[number].type
            for sound, what in ((is_dated, "dates"), (has_value, "value")):
                if faulty := len(at) - int(sound[at].sum()):
                    self._left_out[code, f"The {what} of these can't be read.", True] += faulty
                    at = at[sound[at]]
            if len(at):
                self._keep(rows[at], number)

    def windows(self, code: str) -> Iterator[tuple[range, Rows]]:
        """A year's days at a time, with the rows around them in order. Each type is given once."""
        blocks = self._blocks.pop(code, [])
        reach = [
            range(first // _WINDOW, (last + _MARGIN) // _WINDOW + 1) for first, last, _ in blocks
        ]
        for year in sorted(set().union(*reach)):
            days = range(year * _WINDOW, (year + 1) * _WINDOW)
            low, high = days.start - _MARGIN, days.stop + _MARGIN
            near = [
                block[((day := start_days(block)) >= low) & (day < high)]
                for first, last, block in blocks
                if first < high and last >= low
            ]
            if len(rows := np.concatenate(near)):
                yield days, rows[np.lexsort((rows["value"], rows["start"]))]

    def report(self, harvest: Harvest) -> None:
        for (what, reason, lost), count in self._left_out.items():
            harvest.skip(f"{what} ({count:,})", reason, lost)

    def _keep(self, block: Rows, number: int) -> None:
        block["origin"] = number
        days = start_days(block)
        self._blocks[self.origins[number].type].append((int(days.min()), int(days.max()), block))
        last = int(end_days(block).max())
        self.last_day = last if self.last_day is None else max(self.last_day, last)

    def _values(self, written: list[bytes]) -> Floats:
        """A sleep stage's value is its place in the vocabulary."""
        try:
            return np.fromiter(map(float, written), np.float64, len(written))
        except ValueError:
            known = {text: self._stages.get(text, _number(text)) for text in set(written)}
            return np.fromiter(map(known.__getitem__, written), np.float64, len(written))

    def _origin(self, label: tuple[bytes, ...], count: int) -> int | None:
        if label in self._numbers:
            return self._numbers[label]
        # An attribute that is absent is None.
        code, name, device, unit = (
            html.unescape((x or b"").decode(errors="ignore")) for x in label
        )
        code, known = _PREFIX.sub("", code)[:80] or "No type", vocabulary()
        if any(word in code for word in known.sensitive):
            fate = "Sensitive records", "Alcohol, sexual and cycle data are left out.", False
        elif code not in known.kinds:
            fate = code, "Records of this type are not imported.", False
        elif not (measure := known.kinds[code].units.get(_MOLAR_MASS.sub("", unit))):
            fate = code, f'The unit "{unit[:40]}" is not known for this type.', True
        elif len(self.origins) > np.iinfo(_ROW["origin"]).max:
            fate = code, "The export names too many devices.", True
        else:
            origin = Origin(code, _device(name, device), measure)
            if self._known.setdefault(origin, len(self.origins)) == len(self.origins):
                self.origins.append(origin)
            return self._numbers.setdefault(label, self._known[origin])
        self._left_out[fate] += count
        return None


def local_starts(rows: Rows) -> Integers:
    return np.asarray(rows["start"] + rows["zone"].astype(np.int64) * 60)


def local_ends(rows: Rows) -> Integers:
    return np.asarray(rows["start"] + rows["seconds"] + rows["end_zone"].astype(np.int64) * 60)


def start_days(rows: Rows) -> Integers:
    return local_starts(rows) // DAY


def end_days(rows: Rows) -> Integers:
    """What ends at midnight ends in the day before."""
    return (local_ends(rows) - (rows["seconds"] > 0)) // DAY


def _device(source_name: str, description: str) -> Device:
    """The description's memory address and software version change, and the device does not."""
    name = " ".join("".join(filter(str.isprintable, source_name.replace("\xa0", " "))).split())
    model = " ".join(_MODEL.findall(description))
    if not model and name in vocabulary().typed_in:
        return Device(TYPED_IN, name, model)
    for rank, word in ((WATCH, r"\b(apple)?watch\b"), (PHONE, r"\bi?phone\b")):
        if re.search(word, model or name, re.IGNORECASE):
            return Device(rank, name, model)
    return Device(OTHER, name, model)


def _number(written: bytes) -> float:
    try:
        return float(written)
    except ValueError:
        return math.nan

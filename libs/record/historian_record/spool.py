"""Any number of events in little memory, to be read back in order or some days at a time."""

import pickle
import sqlite3
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, overload

from historian_contracts.events import Draft

# In results, or thousands of characters of text: each is about 2 kB of memory.
_IN_MEMORY = 4_000
_BATCH = 900


class Spool(Sequence[Draft]):
    """A few events stay in memory. More go to a nameless file that only this process can open."""

    def __init__(self, events: Iterable[Draft] = ()) -> None:
        self._disk: sqlite3.Connection | None = None
        self._waiting: list[tuple[int, Draft]] = []
        self._weight = self._length = self._file = 0
        self.extend(events)

    @property
    def is_on_disk(self) -> bool:
        return self._disk is not None

    def append(self, event: Draft) -> None:
        self._waiting.append((self._file, event))
        self._length += 1
        self._weight += _weight(event)
        if self._weight > _IN_MEMORY:
            self._written()

    def extend(self, events: Iterable[Draft]) -> None:
        for event in events:
            self.append(event)

    def next_file(self) -> int:
        """The events that follow come from another file. Returns its number."""
        self._file += 1
        return self._file

    def sort(self, key: Callable[[Draft], Any]) -> None:
        """Holds every event in memory meanwhile."""
        events = sorted(self, key=key)
        self._disk, self._waiting, self._weight, self._length = None, [], 0, 0
        self.extend(events)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Draft]:
        return (event for _, event in (self._rows("rowid") if self._disk else self._waiting))

    @overload
    def __getitem__(self, place: int) -> Draft: ...
    @overload
    def __getitem__(self, place: slice) -> Sequence[Draft]: ...
    def __getitem__(self, place: int | slice) -> Draft | Sequence[Draft]:
        if isinstance(place, slice):
            return [self[each] for each in range(self._length)[place]]
        if self._disk is None:
            return self._waiting[place][1]
        number = range(1, self._length + 1)[place]
        row = self._written().execute("SELECT event FROM events WHERE rowid = ?", [number])
        event: Draft = pickle.loads(row.fetchone()[0])
        return event

    def batches(self) -> Iterator[dict[int, list[Draft]]]:
        """Whole days, oldest first. A batch has a list for each file, in that file's order."""
        if self._disk:
            self._written().execute("CREATE INDEX IF NOT EXISTS days ON events (day)")
            rows = self._rows("day, rowid")
        else:
            rows = iter(sorted(self._waiting, key=lambda row: row[1].date))
        batch: list[tuple[int, Draft]] = []
        weight = 0
        for row in rows:
            if weight >= _BATCH and row[1].date != batch[-1][1].date:
                yield _by_file(batch)
                batch, weight = [], 0
            batch.append(row)
            weight += _weight(row[1])
        if batch:
            yield _by_file(batch)

    def _rows(self, order: str) -> Iterator[tuple[int, Draft]]:
        rows = self._written().execute(f"SELECT file, event FROM events ORDER BY {order}")
        return ((file, pickle.loads(event)) for file, event in rows)

    def _written(self) -> sqlite3.Connection:
        if self._disk is None:
            # One thread fills it and others read it, in turn.
            self._disk = sqlite3.connect("", check_same_thread=False)
            weakref.finalize(self, self._disk.close)
            self._disk.execute("PRAGMA journal_mode = OFF")
            self._disk.execute("CREATE TABLE events (day int, file int, event blob)")
        rows = ((e.date.toordinal(), file, pickle.dumps(e)) for file, e in self._waiting)
        self._disk.executemany("INSERT INTO events VALUES (?, ?, ?)", rows)
        self._waiting, self._weight = [], 0
        return self._disk


def _weight(event: Draft) -> int:
    characters = len(event.notes or "")
    if event.type == "document":
        characters += sum(map(len, event.text))
    return 1 + characters // 1_000 + (len(event.biomarkers) if event.type == "lab_result" else 0)


def _by_file(rows: list[tuple[int, Draft]]) -> dict[int, list[Draft]]:
    files = groupby(sorted(rows, key=itemgetter(0)), key=itemgetter(0))
    return {number: [event for _, event in file] for number, file in files}

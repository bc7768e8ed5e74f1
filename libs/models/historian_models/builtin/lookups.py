"""The health tools as plain calls.

A call whose result has not arrived raises `PendingError`. The session sends the call, then runs
the answer again from the top, so answers are written as if nothing ever waited.
"""

import datetime as dt
import json
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from pydantic import ValidationError

from historian_contracts import tool_results as results
from historian_contracts.base import Model
from historian_contracts.events import EventType
from historian_models.builtin.periods import Period
from historian_models.provider import ToolCall, ToolOutput

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
Result = TypeVar("Result", bound=Model)

# The tools cut a result to their own limit, and say so.
EVERYTHING = 1_000


class PendingError(Exception):
    def __init__(self, calls: Iterable[ToolCall]) -> None:
        self.calls = tuple(dict.fromkeys(calls))


class LookupFailedError(Exception):
    """A tool answered with an error, which is this exception's message."""


def each(look_up: Callable[[Item], Outcome], items: Iterable[Item]) -> list[Outcome]:
    """Like `map`, with every item's calls sent in the same round."""
    outcomes = []
    calls: list[ToolCall] = []
    for item in items:
        try:
            outcomes.append(look_up(item))
        except PendingError as pending:
            calls += pending.calls
    if calls:
        raise PendingError(calls)
    return outcomes


def both(one: Callable[[], Item], other: Callable[[], Outcome]) -> tuple[Item, Outcome]:
    each(lambda look_up: look_up(), (one, other))
    return one(), other()


def date_range(period: Period | None) -> dict[str, dt.date] | None:
    ends = {"start": period.start, "end": period.end} if period else {}
    return {name: day for name, day in ends.items() if day} or None


class Lookups:
    def __init__(self, today: dt.date) -> None:
        self.today = today
        self._calls: dict[tuple[str, str], ToolCall] = {}
        self._outputs: dict[str, str] = {}
        self._parsed: dict[str, Any] = {}

    def receive(self, output: ToolOutput) -> None:
        self._outputs[output.call_id] = output.content

    def call(self, tool: str, result: type[Result], /, **arguments: object) -> Result:
        given = json.dumps({k: v for k, v in arguments.items() if v is not None}, default=str)
        new = ToolCall(f"call_{len(self._calls) + 1}", tool, given)
        call = self._calls.setdefault((tool, given), new)
        if call.id not in self._outputs:
            raise PendingError([call])
        if call.id not in self._parsed:
            self._parsed[call.id] = _parse(self._outputs[call.id], result)
        parsed: Result = self._parsed[call.id]
        return parsed

    def history(
        self, name: str, unit: str | None, period: Period | None = None
    ) -> results.HistoryExcerpt:
        return self.call(
            "get_biomarker_history",
            results.HistoryExcerpt,
            name=name,
            unit=unit,
            date_range=date_range(period),
            limit=EVERYTHING,
        )

    def statistics(
        self, name: str, unit: str | None, period: Period | None
    ) -> results.MarkerStatistics:
        return self.call(
            "get_biomarker_statistics",
            results.MarkerStatistics,
            name=name,
            unit=unit,
            date_range=date_range(period),
        )

    def events(
        self,
        query: str | None,
        event_type: EventType | None,
        period: Period | None = None,
        *,
        oldest_first: bool = False,
        limit: int = EVERYTHING,
    ) -> results.Events:
        return self.call(
            "search_events",
            results.Events,
            query=query,
            type=event_type,
            date_range=date_range(period),
            oldest_first=oldest_first or None,
            limit=limit,
        )

    def medications(self, *, active_only: bool = False) -> results.Medications:
        return self.call("get_medications", results.Medications, active_only=active_only or None)

    def markers(self) -> results.Markers:
        return self.call("list_biomarkers", results.Markers)

    def overview(self) -> results.Overview:
        return self.call("get_profile", results.Overview)

    def active(self, period: Period) -> results.Active:
        last = min(period.end or self.today, self.today)
        first = period.start or (last if period.relation == "as_of" else dt.date(1900, 1, 1))
        until = last if last > first else None
        return self.call("get_active_on", results.Active, date=first, until=until)


def _parse(content: str, result: type[Result]) -> Result:
    try:
        fields = json.loads(content)
        if isinstance(fields, dict) and "error" in fields:
            raise LookupFailedError(str(fields["error"]))
        return result.model_validate(fields)
    except (json.JSONDecodeError, ValidationError):
        raise LookupFailedError("The result could not be read.") from None

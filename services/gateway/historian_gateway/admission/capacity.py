"""A bound on work that one gateway has in hand."""

from collections.abc import Iterator
from contextlib import contextmanager

from historian_contracts.errors import HistorianError


class OverloadedError(HistorianError):
    def __init__(self, things: str, retry_after: int = 2) -> None:
        message = (
            f"The server has too many {things}, and did not take this one. "
            f"Try again in {retry_after} s."
        )
        super().__init__(message, "overloaded", 503, retry_after)


class Capacity:
    def __init__(self, most: int, things: str) -> None:
        self._most = most
        self._things = things
        self._taken = 0

    @contextmanager
    def one(self) -> Iterator[None]:
        if self._taken >= self._most:
            raise OverloadedError(self._things)
        self._taken += 1
        try:
            yield
        finally:
            self._taken -= 1

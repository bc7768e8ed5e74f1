"""What recall needs of Qdrant. `embedded` and `server` both supply it, and both block."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol
from uuid import UUID

from historian_contracts.base import Tenant

Vector = list[float]
Sparse = dict[int, float]

MEANING_SIZE, FEELING_SIZE = 384, 12
SPARSE_VECTORS = ("words", "interpreted")
# The payload's indexed fields, beside `tenant`.
KEYWORDS = ("pending",)
INTEGERS = ("slot", "words", "names", "speaker", "sensations")
FLOATS = ("at", "mentioned", "resonance")


def key_of(tenant: Tenant) -> str:
    return f"{tenant.record_id.hex}{tenant.account_id.hex}"


@dataclass(frozen=True)
class Where:
    """The only way to name points, so no query can leave out the tenant."""

    tenant: str
    ids: Collection[UUID] | None = None
    kind: str | None = None
    any_of: Mapping[str, Sequence[int] | Sequence[str]] = field(default_factory=dict)
    # From the first, up to but not including the second.
    within: Mapping[str, tuple[float, float]] = field(default_factory=dict)

    @property
    def shelf(self) -> str:
        """The kind is part of the tenant's keyword: a second condition would triple a search."""
        return f"{self.tenant} {self.kind}" if self.kind else self.tenant


class Nearest(NamedTuple):
    using: str
    to: Vector | list[Vector] | Sparse


class Highest(NamedTuple):
    field: str


class Point(NamedTuple):
    id: UUID
    tenant: str
    payload: dict[str, Any]
    vectors: dict[str, Vector | list[Vector] | Sparse]

    @property
    def stored(self) -> dict[str, Any]:
        shelves = (Where(self.tenant), Where(self.tenant, kind=self.payload.get("kind")))
        return self.payload | {"tenant": list(dict.fromkeys(where.shelf for where in shelves))}


class Index(Protocol):
    def put(self, points: Sequence[Point]) -> None:
        """Adds them or replaces them whole, in one operation."""

    def remove(self, where: Where) -> None: ...

    def count(self, where: Where) -> int: ...

    def rank(self, where: Where, by: Nearest | Highest, limit: int) -> dict[UUID, float]:
        """The best first. A score means something only for `Nearest`."""

    def read(self, where: Where, limit: int) -> dict[UUID, dict[str, Any]]:
        """Payloads, in no order."""

    def flush(self) -> None: ...

    def close(self) -> None: ...

"""The signed head, which says whose chain it is, where it ends and what was forgotten."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Literal
from uuid import UUID

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from historian_contracts.base import Model, Tenant
from historian_episodes.chain import GENESIS, Line, canonical, with_forgotten
from historian_episodes.keys import fingerprint

FORMAT = "historian-msp-1"
Cause = Literal["missing", "forged", "behind"]


class Break(Model):
    """What was wrong with the head when the archive came to append after this many episodes."""

    after: int
    cause: Cause


class Head(Model):
    record_id: UUID
    account_id: UUID
    count: int = 0
    hash: str = GENESIS
    forgotten_count: int = 0
    forgotten_hash: str = GENESIS
    # Every other key that has signed this chain, by its fingerprint.
    former_keys: tuple[str, ...] = ()
    broken: Break | None = None

    def is_of(self, owner: "Tenant | Head") -> bool:
        return (self.record_id, self.account_id) == (owner.record_id, owner.account_id)

    def forgetting(self, ids: Sequence[UUID]) -> "Head":
        running = reduce(with_forgotten, map(str, ids), self.forgotten_hash)
        count = self.forgotten_count + len(ids)
        return self.model_copy(update={"forgotten_count": count, "forgotten_hash": running})


@dataclass(frozen=True)
class Signed:
    head: Head
    key: str


def is_head(line: Line) -> bool:
    return line.get("type") == "head"


def sign(head: Head, key: Ed25519PrivateKey) -> Line:
    line = {
        "type": "head",
        "format": FORMAT,
        **head.model_dump(mode="json"),
        "signedAt": dt.datetime.now(dt.UTC).isoformat(timespec="seconds"),
        "publicKey": key.public_key().public_bytes_raw().hex(),
    }
    return line | {"signature": key.sign(canonical(line)).hex()}


def opened(line: Line) -> Signed | None:
    """None unless the key that the head names signed it. Whether to trust that key is not said."""
    # `forgottenHash` stands for the list.
    covered = {name: line[name] for name in line if name not in ("signature", "forgotten")}
    try:
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(line["publicKey"]))
        key.verify(bytes.fromhex(line["signature"]), canonical(covered))
        return Signed(Head.model_validate(covered), fingerprint(key))
    except (InvalidSignature, KeyError, TypeError, ValueError, RecursionError):
        return None


def to_extend(stored: Line | None, owner: Tenant, last: tuple[int, str] | None, key: str) -> Head:
    """The head to append to, given the position and hash of the last stored episode.

    New episodes are kept whatever happened to the old ones, so anything amiss is carried into
    every later head. Episodes cut off the end need no mark: their positions stay empty.
    """
    signed = opened(stored) if stored is not None else None
    count, end = last or (0, GENESIS)
    if signed is None or not signed.head.is_of(owner):
        cause: Cause = "missing" if stored is None else "forged"
        broken = None if stored is None and last is None else Break(after=count, cause=cause)
        return Head(**dict(owner), count=count, hash=end, broken=broken)
    head = signed.head
    if signed.key != key:
        former = {*head.former_keys, signed.key} - {key}
        head = head.model_copy(update={"former_keys": tuple(sorted(former))})
    if count > head.count:
        broken = head.broken or Break(after=head.count, cause="behind")
        head = head.model_copy(update={"count": count, "hash": end, "broken": broken})
    return head

"""The check of a chain, online and offline. It takes a line at a time and keeps only ids."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from uuid import UUID

from historian_contracts.base import Tenant
from historian_contracts.episodes import Verification
from historian_episodes import chain, heads
from historian_episodes.chain import Line
from historian_episodes.heads import Signed

_BREAKS = {
    "missing": "was missing",
    "forged": "was not a signed head of this chain",
    "behind": "did not cover the episodes after it",
}


@dataclass(frozen=True)
class Fault:
    reason: str
    # Which episode, counting from 1 in the order read, if the fault can be laid on one.
    number: int | None = None


@dataclass(frozen=True)
class EarlierHead:
    signed: Signed
    forgotten: frozenset[str]


@dataclass(frozen=True)
class Verdict:
    episodes: int
    signed: Signed | None
    fault: Fault | None
    first_bad: UUID | None

    def verification(self) -> Verification:
        return Verification(
            valid=self.fault is None,
            episodes=self.episodes,
            first_bad=self.first_bad,
            reason=self.fault.reason if self.fault else None,
            key_fingerprint=self.signed.key if self.signed else None,
        )


class Verifier:
    """With no `trusted` fingerprints, only the key that the head itself names is trusted."""

    def __init__(
        self,
        trusted: Collection[str] = (),
        owner: Tenant | None = None,
        earlier: EarlierHead | None = None,
    ) -> None:
        self._trusted, self._owner, self._earlier = trusted, owner, earlier
        self._ids: list[str] = []
        self._tombstones: set[int] = set()
        self._end = chain.GENESIS
        self._hash_at_earlier = chain.GENESIS
        self._fault: Fault | None = None

    def add(self, line: Line) -> None:
        self._ids.append(str(line.get("id")))
        number = len(self._ids)
        if self._fault:
            return
        if reason := _flaw(line, number, self._end):
            self._fault = Fault(reason, number)
            return
        self._end = line["hash"]
        if chain.is_tombstone(line):
            self._tombstones.add(number)
        if self._earlier and number == self._earlier.signed.head.count:
            self._hash_at_earlier = self._end

    def add_unreadable(self, episode_id: object, reason: str) -> None:
        self._ids.append(str(episode_id))
        self._fault = self._fault or Fault(reason, len(self._ids))

    def finish(self, head_line: Line | None) -> Verdict:
        signed = heads.opened(head_line) if head_line is not None else None
        faults = [self._fault] if self._fault else []
        if head_line is None:
            faults.append(Fault("The signed head is missing, so the chain may have been cut off."))
        elif signed is None:
            faults.append(Fault("The head's signature is wrong: it was edited or forged."))
        else:
            faults += self._against(signed, listed_forgotten(head_line, signed))
        # The earliest episode at fault, or else the first fault of the whole.
        fault = min(faults, key=lambda f: f.number or len(self._ids) + 1, default=None)
        first_bad = None
        if fault and fault.number:
            with suppress(ValueError):
                first_bad = UUID(self._ids[fault.number - 1])
        return Verdict(len(self._ids), signed, fault, first_bad)

    def _against(self, signed: Signed, forgotten: frozenset[str] | None) -> Iterator[Fault]:
        head = signed.head
        if self._owner and not head.is_of(self._owner):
            yield Fault("The head is of another person's chain.")
            return
        yield from self._key_faults(signed)
        if head.broken:
            after, cause = head.broken.after, _BREAKS[head.broken.cause]
            is_inserted = head.broken.cause == "behind" and after < len(self._ids)
            yield Fault(
                f"When the archive came to append, the head after episode {after} {cause}.",
                after + 1 if is_inserted else None,
            )
        yield from self._end_faults(head.count, head.hash)
        if forgotten is None:
            yield Fault("The list of forgotten episodes is not the one that was signed.")
            return
        if not head.broken:
            yield from self._forgetting_faults(forgotten)
        if self._earlier:
            yield from self._earlier_faults(self._earlier, signed, forgotten)

    def _key_faults(self, signed: Signed) -> Iterator[Fault]:
        trusted = self._trusted or (signed.key,)
        if signed.key not in trusted:
            yield Fault(f"The head is signed by the key {signed.key}, which is not trusted.")
        for key in signed.head.former_keys:
            if key not in trusted:
                yield Fault(
                    f"An earlier head was signed by the key {key}, which is not trusted. "
                    "Either the key was replaced, or the chain was forged."
                )

    def _end_faults(self, count: int, end: str) -> Iterator[Fault]:
        found = len(self._ids)
        if found > count:
            yield Fault(f"The head covers {count} episodes, and this one was added.", count + 1)
        elif found < count:
            where = f"after {self._ids[-1]}" if found and not self._fault else "at its start"
            yield Fault(f"The chain was cut off {where}: it has {found} of {count} episodes.")
        elif not self._fault and self._end != end:
            reason = "The head signs another hash: this episode or an earlier one was rewritten."
            yield Fault(reason, found or None)

    def _forgetting_faults(self, forgotten: frozenset[str]) -> Iterator[Fault]:
        sound = self._ids[: self._fault.number - 1] if self._fault and self._fault.number else None
        for number, episode_id in enumerate(self._ids if sound is None else sound, 1):
            is_tombstone = number in self._tombstones
            if is_tombstone and episode_id not in forgotten:
                yield Fault("The episode was blanked, and the head does not list it.", number)
                return
            if not is_tombstone and episode_id in forgotten:
                yield Fault("The episode was forgotten, and its text was put back.", number)
                return

    def _earlier_faults(
        self, earlier: EarlierHead, signed: Signed, forgotten: frozenset[str]
    ) -> Iterator[Fault]:
        then, now = earlier.signed.head, signed.head
        if not now.is_of(then):
            yield Fault("The earlier head is of another person's chain.")
        elif now.count < then.count:
            yield Fault(f"The earlier head covers {then.count} episodes, and this has {now.count}.")
        elif self._hash_at_earlier != then.hash:
            yield Fault(f"The first {then.count} episodes are not those of the earlier head.")
        elif not earlier.forgotten <= forgotten:
            yield Fault("An episode that the earlier head lists as forgotten no longer is.")
        elif earlier.signed.key not in (signed.key, *now.former_keys):
            yield Fault(f"The earlier head was signed by another key, {earlier.signed.key}.")


def listed_forgotten(head_line: Line, signed: Signed) -> frozenset[str] | None:
    """None if the head's list is not the one that was signed."""
    ids = head_line.get("forgotten")
    if not isinstance(ids, list) or not all(isinstance(i, str) and i.isascii() for i in ids):
        return None
    running = reduce(chain.with_forgotten, ids, chain.GENESIS)
    return frozenset(ids) if running == signed.head.forgotten_hash else None


def _flaw(line: Line, number: int, previous_hash: str) -> str | None:
    if chain.is_tombstone(line) and line.keys() != chain.TOMBSTONE_FIELDS:
        return "The episode is marked as forgotten, and its fields are not a tombstone's."
    try:
        is_whole = chain.hash_of(line) == line.get("hash")
    except (ValueError, RecursionError):
        is_whole = False
    if not is_whole:
        return "The episode does not match its hash: it was edited or moved."
    if (position := line.get("position")) != number:
        written = position if isinstance(position, int | float) else "?"
        return (
            f"The episode has position {written}, and stands at {number}: "
            "episodes were removed, reordered or inserted."
        )
    if line.get("previousHash") != previous_hash:
        return "The episode does not follow the one before it: one of the two was rewritten."
    return None

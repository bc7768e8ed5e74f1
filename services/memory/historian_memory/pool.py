"""The episodes that one stage of one recall has read from the index."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any
from uuid import UUID

from historian_contracts.recall import Candidate, Probe, Stream
from historian_memory.index import Index, Nearest, Where
from historian_memory.quick_streams import Match, assess, match_of, promise
from historian_memory.traces import Trace
from historian_memory.tuning import tuning


class Pool:
    def __init__(self, index: Index, key: str, probe: Probe) -> None:
        self.index, self.key, self.probe = index, key, probe
        self.matches: dict[UUID, Match] = {}
        self._meanings: dict[UUID, float] = {}
        self._meaning = Nearest("meaning", [list(probe.meaning)]) if probe.meaning else None

    def by_meaning(self, where: Where, limit: int) -> list[UUID]:
        found = self.index.rank(where, self._meaning, limit) if self._meaning else {}
        self._meanings |= found
        return list(found)

    def by_words(self, where: Where, limit: int, using: str = "words") -> list[UUID]:
        words = self.probe.words
        return list(self.index.rank(where, Nearest(using, words), limit)) if words else []

    def told_then_asked(self, where: Where, told: int, asked: int) -> list[UUID]:
        """Searched apart, so that a question asked thirty times can't take every place."""
        found = []
        for kind, most in (("told", told), ("asked", asked)):
            among = replace(where, kind=kind)
            found += self.by_meaning(among, most) + self.by_words(among, most)
        return found

    def add(self, ids: Iterable[UUID]) -> None:
        if new := set(ids) - self.matches.keys():
            self._keep(self.index.read(Where(self.key, new), len(new)))

    def most_promising(self, count: int) -> list[Match]:
        def order(match: Match) -> tuple[float, int]:
            return promise(self.probe, match), match.trace.position

        return sorted(self.matches.values(), key=order, reverse=True)[:count]

    def add_neighbours(self, of: Iterable[Match]) -> None:
        around = tuning().narrative.around
        lending = [match.trace for match in of if match.trace.slot and match.trace.lends]
        # Turns lend little to each other, so only the very best are worth the reading.
        slots = {
            trace.slot + step
            for nth, trace in enumerate(lending)
            if not trace.is_turn or nth < tuning().candidates["turns_with_neighbours"]
            for step in around
        }
        if slots := slots - {match.trace.slot for match in self.matches.values()}:
            where = Where(self.key, any_of={"slot": sorted(slots)})
            self._keep(self.index.read(where, 2 * len(slots)))

    def threads(self, known: Mapping[int, float]) -> dict[int, float]:
        best = dict(known)
        for match in self.matches.values():
            if (thread := match.trace.thread) and match.trace.lends:
                best[thread] = max(best.get(thread, 0.0), match.meaning)
        return best

    def assessed(
        self, threads: Mapping[int, float], streams: Collection[Stream]
    ) -> list[Candidate]:
        matches = sorted(self.matches.values(), key=lambda match: match.trace.position)
        by_slot = {match.trace.slot: match for match in matches}
        return [assess(self.probe, match, by_slot, threads, streams) for match in matches]

    def _keep(self, payloads: dict[UUID, dict[str, Any]]) -> None:
        if unscored := payloads.keys() - self._meanings.keys():
            self.by_meaning(Where(self.key, unscored), len(unscored))
        for each, payload in payloads.items():
            trace = Trace.of_payload(payload)
            self.matches[each] = match_of(self.probe, each, trace, self._meanings.get(each))

"""Quick recall, which runs beside the body. It needs only the message."""

from collections.abc import Collection
from typing import get_args

from historian_contracts.recall import Candidates, QuickRecall, Stream
from historian_memory.embedding import Embedder
from historian_memory.index import Highest, Index, Where, key_of
from historian_memory.indexing import bookmark_of
from historian_memory.pool import Pool
from historian_memory.probing import probe_of
from historian_memory.quick_streams import meets
from historian_memory.tuning import tuning

STREAMS: frozenset[Stream] = frozenset(get_args(Stream))
_MOST_LINKS = 8


def quick_recall(
    index: Index,
    embedder: Embedder | None,
    cue: QuickRecall,
    streams: Collection[Stream] = STREAMS,
) -> Candidates:
    """`streams` is for measuring what each adds."""
    key, limits = key_of(cue.tenant), tuning().candidates
    probe = probe_of(index, embedder, cue)
    if not probe.words:
        return Candidates(probe=probe, dense=bool(embedder))
    pool, found = Pool(index, key, probe), []
    if "narrative" in streams:
        found += pool.told_then_asked(Where(key), limits["matches"], limits["questions"])
    if "reflection" in streams:
        found += pool.by_words(Where(key), limits["others"], "interpreted")
    if "intuition" in streams and probe.speakers:
        theirs = Where(key, any_of={"speaker": probe.speakers})
        found += pool.by_meaning(theirs, limits["speaker"]) or index.rank(
            theirs, Highest("at"), limits["speaker"]
        )
        found += pool.by_words(theirs, limits["speaker"])
    pool.add(found)
    if "intuition" in streams and (names := _linking_names(pool)):
        pool.probe = probe.model_copy(update={"linked_names": names})
        pool.add(index.rank(Where(key, any_of={"names": names}), Highest("at"), limits["others"]))
    if "narrative" in streams:
        pool.add_neighbours(pool.most_promising(limits["with_neighbours"]))
    threads = pool.threads({})
    assessed = sorted(pool.assessed(threads, streams), key=lambda each: -each.log_odds)
    return Candidates(
        probe=pool.probe, found=tuple(assessed), threads=threads, dense=bool(embedder)
    )


def _linking_names(pool: Pool) -> tuple[int, ...]:
    """The rare names that the best matches share with some other episode."""
    scale = tuning().intuition
    names = [
        name
        for match in pool.most_promising(scale.best_matches)
        if meets(tuning().floor.lent, match.words, match.meaning)
        for name in match.trace.names
        if name not in pool.probe.words and name not in pool.probe.speakers
    ]
    if not names:
        return ()
    size = bookmark_of(pool.index, pool.key).points
    most = max(scale.rare["episodes"], scale.rare["share"] * size)
    return tuple(
        name
        for name in list(dict.fromkeys(names))[:_MOST_LINKS]
        if 1 < pool.index.count(Where(pool.key, any_of={"names": [name]})) <= most
    )

"""A run's counts, for whoever reads its output."""

from collections import Counter

from historian_contracts.turns import FRAMES_PER_ATTEMPT


def tally(seed, faults, journal, found):
    lines = [f"SEED={seed}"]
    lines += [
        f"{at:5.0f} s  {what:28} in hand: {_listed(held)}" for at, what, held in faults.landed
    ]
    acknowledged = Counter(item.kind for item in journal.items if item.is_acknowledged)
    unsure = [item for item in journal.items if len(item.allowed) > 1]
    kept = sum((item.kind, item.word, item.account) in found.copies for item in unsure)
    statuses = Counter(str(status or "none") for _, status in journal.replies)
    streams = Counter(
        opened=len(journal.streams),
        resumed=sum(stream.resumptions > 0 for stream in journal.streams),
        retaken=sum(stream.last_id > FRAMES_PER_ATTEMPT for stream in journal.streams),
        failed=sum(frame["type"] == "error" for each in journal.streams for frame in each.frames),
    )
    return "\n".join(
        [
            *lines,
            f"acknowledged: {_listed(acknowledged)}",
            f"writes with no clear answer: {len(unsure)}, whose item is there: {kept}",
            f"streams: {_listed(streams)}",
            f"replies by status: {_listed(statuses)}",
        ]
    )


def _listed(counts):
    return ", ".join(f"{name} {count}" for name, count in sorted(counts.items()))

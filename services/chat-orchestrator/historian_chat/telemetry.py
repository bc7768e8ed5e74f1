"""What the metrics are told of a turn that has ended."""

import datetime as dt
from collections import Counter

from historian_chat.store import Ending, Turn
from historian_models.registry import chosen_provider
from historian_telemetry import metrics


def count_turn(turn: Turn, ending: Ending) -> None:
    provider = {"provider": chosen_provider(turn.settings)}
    seconds = (dt.datetime.now(dt.UTC) - turn.asked_at).total_seconds()
    how = {"status": ending.status, "embodied": turn.settings.embodied_mode}
    metrics.TURN_DURATION.record(max(0, seconds), {**provider, **how})
    if ending.status != "complete":
        return
    answer, metadata = ending.frame.data, ending.frame.data["metadata"]
    if reason := metadata["fallbackReason"]:
        metrics.FALLBACKS.record(1, {**provider, "reason": reason})
    if metadata["repaired"]:
        metrics.REPAIRS.record(1, provider)
    for service in metadata["lacked"]:
        metrics.LACKED.record(1, {"service": service})
    for status, count in Counter(claim["status"] for claim in answer["claims"]).items():
        metrics.CLAIMS.record(count, {**provider, "status": status})

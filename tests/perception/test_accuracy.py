"""The lexicon on made-up, model-labelled messages. `pytest -s` prints the figures.

They were written after the lexicon. Don't fit it to them, or the figures will mean nothing.
"""

import csv
import time
from pathlib import Path
from statistics import mean, median

from historian_chat.perception.instinct import instinct

PLEASANT = {"relieved", "joyful", "grateful"}


def test_the_lexicon_reads_most_messages_rightly():
    with Path(__file__).with_name("messages.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    intents, signals, stirred, missed, opposite, seconds = [], [], [], [], [], []
    for row in rows:
        start = time.perf_counter()
        got = instinct(row["message"]).perception
        seconds.append(time.perf_counter() - start)
        signal = got.emotional_signal
        intents.append(got.intent == row["intent"])
        signals.append(signal == row["signal"])
        if row["signal"] == "neutral":
            stirred.append(signal != "neutral")
        else:
            missed.append(signal == "neutral")
            same_side = (signal in PLEASANT) == (row["signal"] in PLEASANT)
            opposite.append(signal != "neutral" and not same_side)
    for name, hits in [
        ("right intent", intents),
        ("right signal", signals),
        ("neutral taken for a feeling", stirred),
        ("feeling taken for neutral", missed),
        ("feeling taken for its opposite", opposite),
    ]:
        print(f"{name}: {sum(hits)} of {len(hits)}")
    print(f"median: {median(seconds) * 1000:.2f} ms")
    assert mean(intents) >= 0.75
    assert mean(signals) >= 0.7
    assert mean(stirred) <= 0.05
    assert mean(opposite) <= 0.05

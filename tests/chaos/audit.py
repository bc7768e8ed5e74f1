"""Holds the findings to the journal. It gives a line for each broken promise."""

import itertools
import reprlib
from collections import Counter

from historian_contracts.turns import FRAMES_PER_ATTEMPT
from historian_database.outbox import MAX_ATTEMPTS
from tests.chaos import slow_model
from tests.chaos.findings import word_in
from tests.chaos.journal import ENDINGS, MARK
from tests.support.api import shown_text

# Each says that nothing was done, or may not have been, and to try again.
_FAIR_REFUSALS = (429, 503)
_ANSWERED = ("user", "assistant", "complete")


def audit(journal, found):
    checks = _items, _streams, _order, _answers, _episodes, _replies, _leftovers
    return [line for check in checks for line in check(journal, found)]


def _items(journal, found):
    unclaimed = dict(found.copies)
    for item in journal.items:
        copies = unclaimed.pop((item.kind, item.word, item.account), [])
        name = f"{item.kind} {item.word}"
        if len(copies) > 1:
            yield f"{name} is there {len(copies)} times"
        elif not copies and None not in item.allowed:
            yield f"{name} is lost"
        elif copies and copies[0] not in item.allowed:
            yield f"{name} is {reprlib.repr(copies[0])}, not in {reprlib.repr(item.allowed)}"
    for kind, word, _ in unclaimed:
        yield f"{kind} {word} is in an account that never sent it"


def _streams(journal, found):
    stored = {m["turnId"]: m for m in itertools.chain(*found.conversations) if m["role"] != "user"}
    for stream in journal.streams:
        name, ids = f"the stream of {stream.word}", [frame["id"] for frame in stream.frames]
        endings = [frame for frame in stream.frames if frame["type"] in ENDINGS]
        if ids != sorted(set(ids)):
            yield f"{name} has the ids {ids}"
        if len(endings) != 1:
            yield f"{name} has {len(endings)} endings"
        elif (ending := endings[0]) is not stream.frames[-1]:
            yield f"{name} goes on after its ending"
        elif ending["type"] == "error":
            if ending["id"] <= MAX_ATTEMPTS * FRAMES_PER_ATTEMPT:
                yield f"{name} failed with attempts left: {ending['data']['message']}"
        elif (content := ending["data"]["content"]) != stored.get(stream.turn_id, {}).get(
            "content"
        ):
            yield f"{name} ends with an answer that is not the stored one"
        elif stream.by_model and not content.startswith(shown_text(stream.frames)):
            yield f"{name} showed {shown_text(stream.frames)!r} for {content!r}"


def _order(journal, found):
    sent = {item.word: item for item in journal.items}
    for messages in found.conversations:
        words = [word_in(message["content"]) for message in messages if message["role"] == "user"]
        turns = [message["turnId"] for message in messages if message["role"] == "user"]
        expected = list(itertools.product(turns, ("user", "assistant")))
        if [(message["turnId"], message["role"]) for message in messages] != expected:
            yield f"the conversation of {words} lacks an answer after each question"
        for first, second in itertools.combinations(filter(None, map(sent.get, words)), 2):
            if second.acknowledged_at < first.sent_at:
                yield f"message {second.word} was acknowledged first, but follows {first.word}"


def _answers(journal, found):
    """The model names the answer before its own, so turns that ran out of order would show."""
    for messages in found.conversations:
        before = None
        for asked, answered in itertools.pairwise(messages):
            if (asked["role"], answered["role"], answered["status"]) == _ANSWERED:
                word = word_in(asked["content"])
                by_model = asked["content"] == slow_model.question(word)
                wanted = slow_model.answer(word, before) if by_model else "96 mg/dL"
                if wanted not in answered["content"]:
                    yield f"the answer to {word} is {answered['content']!r}, without {wanted!r}"
                before = word


def _episodes(journal, found):
    counts = Counter(found.archived_turns)
    turns = {m["turnId"]: m["status"] for m in itertools.chain(*found.conversations)}
    for turn_id, status in turns.items():
        count = counts.pop(turn_id, 0)
        if count > 1 or (status == "complete" and not count):
            yield f"turn {turn_id} has {count} episodes"
    for turn_id in counts:
        yield f"an episode is of turn {turn_id}, which is not there"
    for verification in found.verifications:
        if not verification["valid"]:
            yield f"a chain does not verify: {verification['reason']}"
    for word in found.unrecalled:
        yield f"recall does not find note {word}"


def _replies(journal, found):
    for (request, status), count in Counter(journal.replies).items():
        if status and status >= 400 and status not in _FAIR_REFUSALS:
            yield f"{request} got a {status} ({count} in all)"
    yield from journal.mishaps


def _leftovers(journal, found):
    if found.outbox:
        yield f"the outbox still holds {found.outbox}"
    for line in found.logs.splitlines():
        if MARK in line.lower():
            yield f"a log holds the load's words: {line[:200]}"

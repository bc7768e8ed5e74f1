"""A fake model that takes its time, and says which question it saw before this one."""

import re
import time
from contextlib import contextmanager

from tests.chaos.journal import MARK
from tests.support.embodied import predict, proposal, sync
from tests.support.fake_models import Reply
from tests.support.fake_models.script import Delay

_SECONDS = 1.5
_QUESTION = re.compile(rf"Repeat ({MARK}[a-z]+)")
_ANSWER = re.compile(rf"You said ({MARK}[a-z]+)")


def question(word):
    return f"Repeat {word}"


def answer(word, before):
    return f"You said {word} after {before or 'nothing'}."


class SlowModel:
    def __init__(self):
        self._answers = []

    @contextmanager
    def answering(self, fake_models):
        with fake_models.script(marker=MARK, repeat=True) as script:
            # Turns overlap and are taken again, so no list of steps could serve them.
            script.take = self._step
            yield self

    def callers(self):
        """The client's port of each answer that is half written, and will be for a while."""
        now = time.monotonic()
        return {port for port, began in self._answers[-50:] if 0.1 < now - began < _SECONDS / 2}

    def _step(self, seen):
        if seen.forced == "sync_biocognitive_state":
            return sync()
        if seen.forced == "predict_next_turn":
            return predict()
        said = " ".join(text for role, text in seen.messages if role == "assistant")
        before = _ANSWER.findall(said)
        text = answer(_QUESTION.findall(seen.user_text)[-1], before[-1] if before else None)
        calls = [proposal()] if seen.may_call and proposal().name in seen.tools else []
        self._answers.append((seen.client_port, time.monotonic()))
        return Reply([text[:9], Delay(_SECONDS), text[9:]], calls=calls)

"""Reads a recalled episode: which of its sentences state something, and which ask."""

import datetime as dt
import re
from collections.abc import Sequence
from functools import cached_property

from historian_contracts.embodied_calls import Recollection
from historian_models.builtin.memory.jottings import is_a_jotting, may_tell
from historian_models.builtin.memory.quoting import Form, Quotation, excerpt
from historian_models.builtin.memory.request import asks_to_forget, read_request
from historian_models.builtin.memory.sentences import Sentence, plainly_asks, reads_as
from historian_models.builtin.memory.skimming import CUT, Cues, holds, skim
from historian_models.builtin.memory.topics import Topic, topics_of

# Most of what recall returns is earlier questions. These spare the plainest a close reading.
_ONLY_ASKS = re.compile(
    r"(?i)(what|which|how|when (did|was)|(am|did|do|have) i|is|was)\b[^.,;:!?\n]*\?"
)
_ASKS_WHAT_WAS_SAID = re.compile(
    r"(?i)(what|when) (did|have) i (tell you|told you|say|said) about [^.,;:!?\n]*\??"
)


class Memory:
    """A recalled episode, read no further than a turn needs."""

    def __init__(self, recalled: Recollection, cues: set[str]) -> None:
        self.recalled = recalled
        self.cues = cues

    @cached_property
    def sentences(self) -> list[Sentence]:
        return skim(self.recalled.said, self.cues)

    @cached_property
    def statements(self) -> list[int]:
        if self.recalled.is_note:
            return [at for at, sentence in enumerate(self.sentences) if sentence.text != CUT]
        if _ONLY_ASKS.fullmatch(self.recalled.said):
            return []
        told = {at for at, sentence in enumerate(self.sentences) if self._tells(sentence)}
        # "Is the mole bigger? It looks darker." needs its question.
        leaning = (at for at in told if at and reads_as("leans_back", self.sentences[at].text))
        return sorted(told | {at - 1 for at in leaning if self._asks(self.sentences[at - 1])})

    @cached_property
    def questions(self) -> list[int]:
        if self.recalled.is_note or _ASKS_WHAT_WAS_SAID.fullmatch(self.recalled.said):
            return []
        return [
            at
            for at, sentence in enumerate(self.sentences)
            if (sentence.kind == "question" or at not in self.statements) and self._asks(sentence)
        ]

    def may_be_on_it(self, places: Sequence[int]) -> bool:
        return any(holds(self.sentences[at].text, self.cues) for at in places)

    def topics(self, places: Sequence[int]) -> list[Topic]:
        return [topic for at in places for topic in topics_of(self.sentences[at].text)]

    def quote(self, places: Sequence[int], about: Sequence[Topic]) -> Quotation:
        words = excerpt(self.sentences, places, about)
        sentences = [self.sentences[at] for at in places]
        form: Form = "unsure"
        if self.recalled.is_note or any(each.tells for each in sentences):
            form = "statement"
        elif all(plainly_asks(each.text) for each in sentences):
            form = "question"
        return Quotation(self.recalled, words, form)

    def _asks(self, sentence: Sentence) -> bool:
        """Questions about memory itself are left out, or each would recall the last."""
        return not (
            sentence.kind == "chatter"
            or asks_to_forget(sentence.text)
            or _is_about_memory(sentence.text, self.recalled.date)
        )

    def _tells(self, sentence: Sentence) -> bool:
        if sentence.kind != "phrase":
            return sentence.tells and not asks_to_forget(sentence.text)
        if self.recalled.speaker or any(other.tells for other in self.sentences):
            return True
        phrase, day = sentence.text, self.recalled.date
        return may_tell(phrase, day) or is_a_jotting(phrase, day)


def read(recalled: Sequence[Recollection], about: Sequence[Topic]) -> list[Memory]:
    cues = Cues(about) if about and recalled else None
    return [Memory(each, cues.among(each.said) if cues else set()) for each in recalled]


def _is_about_memory(sentence: str, day: dt.date) -> bool:
    request = read_request(sentence, None, day)
    return request is not None and not request.perhaps

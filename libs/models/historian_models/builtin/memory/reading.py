"""Reads a recalled episode: which of its sentences state something, and which ask."""

import datetime as dt
from collections.abc import Sequence
from functools import cached_property

from historian_contracts.embodied_calls import Recollection
from historian_models.builtin.lexicon import entries, load, words_of
from historian_models.builtin.memory.quoting import Quotation, excerpt
from historian_models.builtin.memory.request import asks_to_forget, read_request
from historian_models.builtin.memory.sentences import Sentence
from historian_models.builtin.memory.skimming import Cues, holds, skim
from historian_models.builtin.memory.topics import Topic, topics_of
from historian_models.builtin.terms import read_terms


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
        return [at for at, sentence in enumerate(self.sentences) if self._tells(sentence)]

    @cached_property
    def questions(self) -> list[int]:
        """Those about memory itself are left out, or each would recall the last."""
        return [
            at
            for at, sentence in enumerate(self.sentences)
            if at not in self.statements
            and sentence.kind != "chatter"
            and not asks_to_forget(sentence.text)
            and not _is_about_memory(sentence.text, self.recalled.date)
        ]

    def may_be_on_it(self, places: Sequence[int]) -> bool:
        return any(holds(self.sentences[at].text, self.cues) for at in places)

    def topics(self, places: Sequence[int]) -> list[Topic]:
        return [topic for at in places for topic in topics_of(self.sentences[at].text)]

    def quote(self, places: Sequence[int], about: Sequence[Topic]) -> Quotation:
        words = excerpt(self.sentences, places, about)
        return Quotation(self.recalled, words, asks=not set(places) & set(self.statements))

    def _tells(self, sentence: Sentence) -> bool:
        if sentence.kind != "phrase":
            return sentence.tells and not asks_to_forget(sentence.text)
        if self.recalled.speaker or any(other.tells for other in self.sentences):
            return True
        return _is_a_jotting(sentence.text, self.recalled)


def read(recalled: Sequence[Recollection], about: Sequence[Topic]) -> list[Memory]:
    cues = Cues(about) if about and recalled else None
    return [Memory(each, cues.among(each.said) if cues else set()) for each in recalled]


def _is_a_jotting(phrase: str, recalled: Recollection) -> bool:
    """With no verb, "Knee pain since the hike" tells and "knee surgery date" asks."""
    # A turn has a summary. A note has none, and was written to be remembered.
    is_a_note, length = not recalled.summary, len(words_of(phrase))
    if length < (2 if is_a_note else 4):
        return False
    tags = [term.tag for term in read_terms(phrase[:300], recalled.date, {})]
    if not tags or set(tags) & set(entries(load("topics")["tags_that_ask"])):
        return False
    return "unknown" in tags or (is_a_note and length > 2 and tags[-1] != "time")


def _is_about_memory(sentence: str, day: dt.date) -> bool:
    request = read_request(sentence, None, day)
    return request is not None and not request.perhaps

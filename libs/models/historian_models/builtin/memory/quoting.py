"""Quotes a memory: the sentences that bear on the subject, with their date and their speaker."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from historian_contracts.embodied_calls import Correction, Recollection
from historian_models.builtin.answers.prose import text
from historian_models.builtin.dates import show_day
from historian_models.builtin.lexicon import load
from historian_models.builtin.memory.sentences import Sentence, reads_as
from historian_models.builtin.memory.skimming import CUT
from historian_models.builtin.memory.topics import Topic, topics_of

# Statements up to this length are quoted whole.
_SHORT = 240
_LONGEST_CORRECTION = 600

Form = Literal["statement", "question", "unsure"]


@dataclass(frozen=True)
class Quotation:
    """`words` are escaped, and `again` are the later times that the very same was said."""

    memory: Recollection
    words: str
    form: Form = "statement"
    again: tuple[Recollection, ...] = ()

    @property
    def moments(self) -> list[dt.datetime]:
        return [moment_of(memory) for memory in (self.memory, *self.again)]

    @property
    def corrections(self) -> tuple[Correction, ...]:
        return self.memory.corrections

    @property
    def episode_ids(self) -> list[UUID]:
        return [each.id for each in (self.memory, *self.again)] + [c.id for c in self.corrections]

    @property
    def has_a_figure(self) -> bool:
        said = " ".join((self.words, *(each.said for each in self.corrections)))
        return self.form != "question" and bool(re.search(r"\b\d", said))

    @property
    def line(self) -> str:
        speaker, forms = self.memory.speaker, load("replies")["attribution"]
        opening = forms["speaker" if speaker else self.form].format(
            date=show_day(self.memory.date), speaker=text(speaker or "", 80)
        )
        last = max((memory.date for memory in self.again), default=self.memory.date)
        repeated = f" (and again on {show_day(last)})" if last > self.memory.date else ""
        later = "".join(
            f" {forms['correction']}: “{text(each.said, _LONGEST_CORRECTION)}”"
            for each in self.corrections
        )
        return f"{opening}: “{self.words}”{repeated}{later}"


def moment_of(memory: Recollection) -> dt.datetime:
    return dt.datetime.combine(memory.date, memory.time or dt.time.min)


def can_be_quoted(
    sentences: Sequence[Sentence], usable: Sequence[int], about: Sequence[Topic]
) -> bool:
    """Whether it is quoted whole, or has a sentence on the subject to be cut to."""
    return not _is_long(sentences, usable) or any(
        _is_on(sentences[at].text, about) for at in usable
    )


def _is_long(sentences: Sequence[Sentence], usable: Sequence[int]) -> bool:
    is_cut = any(sentence.text == CUT for sentence in sentences)
    return is_cut or sum(len(sentences[at].text) for at in usable) > _SHORT


def excerpt(sentences: Sequence[Sentence], usable: Sequence[int], about: Sequence[Topic]) -> str:
    """Of the `usable` sentences, those on the subject. Every cut is marked."""
    chosen = list(usable)
    if _is_long(sentences, usable):
        chosen = [at for at in usable if _is_on(sentences[at].text, about)] or chosen[:2]
    kept = set(chosen)
    # "My knee hurt. Not any more." is not cut after its first half.
    for at in range(1, len(sentences)):
        follows = at - 1 in kept and sentences[at].kind != "question"
        if follows and _goes_on(sentences[at].text, at - 1 in chosen):
            kept.add(at)
    pieces: list[str] = []
    for at, sentence in enumerate(sentences):
        piece = sentence.text if at in kept else CUT
        if piece != CUT or not pieces or not pieces[-1].endswith(CUT):
            pieces.append(piece)
    whole = " ".join(pieces)
    return text(whole, len(whole))


def _goes_on(sentence: str, next_to_the_subject: bool) -> bool:
    denies, continues = reads_as("negation", sentence), reads_as("continues", sentence)
    short = len(sentence.split()) < 6
    return (continues and (next_to_the_subject or denies)) or (denies and short)


def _is_on(written: str, about: Sequence[Topic]) -> bool:
    return any(topic.finds(said) for said in topics_of(written) for topic in about)

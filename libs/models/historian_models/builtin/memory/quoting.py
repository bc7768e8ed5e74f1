"""Quotes a memory: the sentences that bear on the subject, with their date and their speaker."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from historian_contracts.embodied_calls import Recollection
from historian_models.builtin.answers.prose import text
from historian_models.builtin.dates import show_day
from historian_models.builtin.lexicon import load
from historian_models.builtin.memory.sentences import Sentence, reads_as
from historian_models.builtin.memory.topics import Topic, topics_of

_CUT = "[…]"
# Statements up to this length are quoted whole.
_SHORT = 240
_MOST_SENTENCES = 4
# In words: how much of a run-on sentence is kept on each side of the subject.
_AROUND = 25


@dataclass(frozen=True)
class Quotation:
    """`words` are escaped, and `again` are the later times that the very same was said."""

    memory: Recollection
    words: str
    asks: bool = False
    again: tuple[Recollection, ...] = ()

    @property
    def line(self) -> str:
        speaker = self.memory.speaker
        form = "speaker" if speaker else "question" if self.asks else "statement"
        opening = load("replies")["attribution"][form].format(
            date=show_day(self.memory.date), speaker=text(speaker or "", 80)
        )
        last = max((memory.date for memory in self.again), default=self.memory.date)
        repeated = f" (and again on {show_day(last)})" if last > self.memory.date else ""
        return f"{opening}: “{self.words}”{repeated}"


def excerpt(sentences: Sequence[Sentence], usable: Sequence[int], about: Sequence[Topic]) -> str:
    """Of the `usable` sentences, those on the subject. Every cut is marked."""
    chosen = list(usable)
    if sum(len(sentences[at].text) for at in usable) > _SHORT:
        chosen = [at for at in usable if _is_on(sentences[at].text, about)] or chosen[:2]
        if len(chosen) > _MOST_SENTENCES:
            denials = [at for at in chosen if reads_as("negation", sentences[at].text)]
            chosen = [*chosen[: _MOST_SENTENCES - 1], chosen[-1], *denials]
    kept = set(chosen)
    # "My knee hurt. Not any more." is not cut after its first half.
    for at in range(1, len(sentences)):
        follows = at - 1 in kept and sentences[at].kind != "question"
        if follows and _goes_on(sentences[at].text, at - 1 in chosen):
            kept.add(at)
    pieces: list[str] = []
    for at, sentence in enumerate(sentences):
        for piece in _shortened(sentence.text, about) if at in kept else [_CUT]:
            if piece != _CUT or pieces[-1:] != [_CUT]:
                pieces.append(piece)
    whole = " ".join(pieces)
    return text(whole, len(whole))


def _goes_on(sentence: str, next_to_the_subject: bool) -> bool:
    denies, continues = reads_as("negation", sentence), reads_as("continues", sentence)
    short = len(sentence.split()) < 6
    return (continues and (next_to_the_subject or denies)) or (denies and short)


def _is_on(written: str, about: Sequence[Topic]) -> bool:
    return any(topic.finds(said) for said in topics_of(written) for topic in about)


def _shortened(sentence: str, about: Sequence[Topic]) -> list[str]:
    words = re.split(r"\s+", sentence)
    if len(words) <= 4 * _AROUND:
        return [sentence]
    hits = [at for at, word in enumerate(words) if _is_on(word, about)] or [0]
    first, last = max(hits[0] - _AROUND, 0), hits[:3][-1] + _AROUND
    denials = [at for at, word in enumerate(words) if reads_as("negation", word)]
    for at in reversed(denials):
        first = max(min(first, at - 3), 0) if first - _AROUND <= at <= first + 3 else first
    for at in denials:
        last = at + _AROUND // 2 if last - _AROUND // 2 <= at <= last + _AROUND else last
    return [*[_CUT][: first > 0], " ".join(words[first:last]), *[_CUT][: last < len(words)]]

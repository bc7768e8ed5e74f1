"""Quotes a memory: the sentences that bear on the subject, with their date and their speaker."""

from collections.abc import Sequence
from dataclasses import dataclass

from historian_contracts.embodied_calls import Recollection
from historian_models.builtin.answers.prose import text
from historian_models.builtin.dates import show_day
from historian_models.builtin.lexicon import load
from historian_models.builtin.memory.sentences import Sentence, reads_as
from historian_models.builtin.memory.skimming import CUT
from historian_models.builtin.memory.topics import Topic, topics_of

# Statements up to this length are quoted whole.
_SHORT = 240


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
    is_cut = any(sentence.text == CUT for sentence in sentences)
    if is_cut or sum(len(sentences[at].text) for at in usable) > _SHORT:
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

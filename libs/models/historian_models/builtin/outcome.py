"""How a turn ended: its text, what that drew on, and what the later calls need to know."""

from dataclasses import dataclass, replace
from typing import Literal
from uuid import UUID

from historian_models.builtin.answering import Answered
from historian_models.builtin.lexicon import load
from historian_models.builtin.memory.answers import Passage
from historian_models.builtin.memory.quoting import Quotation
from historian_models.builtin.memory.request import Request
from historian_models.builtin.question import Question

Kind = Literal[
    "record", "advice", "memory", "statement", "unwell", "emergency", "forget", "unclear", "social"
]
_KINDS: dict[str, Kind] = {
    "greeting": "social",
    "thanks": "social",
    "help": "social",
    "advice": "advice",
}


@dataclass(frozen=True)
class Outcome:
    kind: Kind
    text: str = ""
    event_ids: tuple[UUID, ...] = ()
    memo: str | None = None
    question: Question | None = None
    request: Request | None = None
    quotations: tuple[Quotation, ...] = ()

    @property
    def episode_ids(self) -> tuple[UUID, ...]:
        return tuple(dict.fromkeys(one for each in self.quotations for one in each.episode_ids))

    @property
    def unquoted_text(self) -> str | None:
        text = self.text
        for line in sorted((each.line for each in self.quotations), key=len, reverse=True):
            text = text.replace(line, load("replies")["unquoted"])
        return text if self.quotations else None

    def adding(self, passage: Passage) -> "Outcome":
        text = "\n\n".join(filter(None, (self.text, *passage.paragraphs)))
        return replace(self, text=text, quotations=(*self.quotations, *passage.quotations))

    def saying(self, reply: str) -> "Outcome":
        return self.adding(Passage((load("replies")[reply],)))


def outcome_of(answered: Answered) -> Outcome:
    question = answered.question
    kind: Kind = _KINDS.get(question.topic, "record") if question else "unclear"
    kind = "advice" if question and question.wants_advice else kind
    return Outcome(kind, answered.reply.text, answered.reply.event_ids, answered.memo, question)

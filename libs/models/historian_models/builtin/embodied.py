"""The three calls of an embodied turn, by rules. None of them copies a recalled word."""

import datetime as dt

from historian_contracts.embodied_calls import (
    PredictNextTurn,
    ProposeEpisodicMemory,
    SyncBiocognitiveState,
)
from historian_models.builtin.answers.prose import listed
from historian_models.builtin.conversation import Outcome
from historian_models.builtin.lexicon import load
from historian_models.builtin.memory.sentences import sentences_of
from historian_models.builtin.memory.topics import Topic, telling, topics_of
from historian_models.builtin.terms import read_terms

_MOST_TAGS = 8
_MOST_FRAGMENTS = 5
_LONGEST_FRAGMENT = 300
# The subject of a longer message is taken from its opening.
_OPENING = 1_000


def impression(message: str, memo: str | None, today: dt.date) -> SyncBiocognitiveState:
    opening = message[:_OPENING]
    topics = _salient(opening)
    terms = read_terms(opening, today, {})
    known = sum(term.tag != "unknown" for term in terms) / (len(terms) or 1)
    tags = [name for topic in topics for name in (topic.written, *topic.names)]
    return SyncBiocognitiveState(
        confidence_score=0.9 if known == 1 else round(0.5 * known, 2),
        salience_anchor=topics[0].written if topics else "",
        tags=list(dict.fromkeys(tag.lower() for tag in tags))[:_MOST_TAGS],
    )


def proposal(message: str, outcome: Outcome) -> ProposeEpisodicMemory:
    wording = load("embodied")
    told = [sentence.text for sentence in sentences_of(message) if sentence.tells]
    topics = [topic.written for topic in _salient(message[:_OPENING])[:4]]
    summary = wording["summary"]["nothing" if not topics else "told" if told else "asked"]
    return ProposeEpisodicMemory(
        summary=summary.format(topics=listed(topics) if topics else ""),
        interpretation=wording["interpretation"][outcome.kind],
        # A sentence is kept whole or not at all, since a cut could turn its meaning round.
        fragments=[text for text in told if len(text) <= _LONGEST_FRAGMENT][:_MOST_FRAGMENTS],
    )


def prediction(message: str, outcome: Outcome) -> PredictNextTurn:
    wording = load("embodied")
    return PredictNextTurn(
        implicit_intent=wording["intent"][outcome.kind],
        emotional_trajectory=wording["trajectory"].get(
            outcome.kind, wording["trajectory"]["steady"]
        ),
        follow_ups=list(wording["follow_ups"]["general"].values())[:3],
    )


def _salient(text: str) -> list[Topic]:
    topics = [topic for topic in telling(topics_of(text)) if not topic.written[0].isdigit()]
    named = ("marker", "drug", "thing", "body_parts", "symptoms")
    return sorted(topics, key=lambda topic: not topic.is_a(*named))

"""The three calls of an embodied turn, by rules. None of them copies a recalled word."""

import datetime as dt
from collections.abc import Sequence

from historian_contracts.embodied_calls import (
    PredictNextTurn,
    ProposeEpisodicMemory,
    SyncBiocognitiveState,
)
from historian_models.builtin.answering import LONGEST_MESSAGE
from historian_models.builtin.answers.prose import listed
from historian_models.builtin.lexicon import entries, load
from historian_models.builtin.memory.request import request_in
from historian_models.builtin.memory.sentences import sentences_of
from historian_models.builtin.memory.topics import Topic, mended, telling, topics_of
from historian_models.builtin.outcome import Outcome
from historian_models.builtin.terms import read_terms
from historian_models.provider import Exchange

_MOST_TAGS = 12
_MOST_FRAGMENTS = 5
_LONGEST_FRAGMENT = 300
_MOST_FOLLOW_UPS = 3


def impression(message: str, history: Sequence[Exchange], today: dt.date) -> SyncBiocognitiveState:
    opening = message[:LONGEST_MESSAGE]
    sentences = sentences_of(opening)
    request, _ = request_in(sentences, history, today)
    # A follow-up's subject comes from the turn before, so only the tags can bring it to recall.
    about = " and ".join((*request.subjects, request.speaker or "")) if request else opening
    topics = _salient(about)
    only_tells = bool(sentences) and all(sentence.tells for sentence in sentences)
    overtaking: list[str] = []
    if request or only_tells:
        confidence = 0.8
    else:
        terms = read_terms(opening, today, {})
        known = sum(term.tag != "unknown" for term in terms) / (len(terms) or 1)
        confidence = 0.9 if known == 1 else round(0.5 * known, 2)
        lists = load("topics")["overtakes"]
        overtaking = [word for term in terms for word in entries(lists.get(term.tag, ""))]
    tags = [name.lower() for topic in topics for name in (topic.written, *topic.names)]
    tags += [word for topic in topics for word in mended(topic)] if request else []
    tags += [] if only_tells else [word for topic in topics for word in topic.related]
    tags += overtaking
    return SyncBiocognitiveState(
        confidence_score=confidence,
        salience_anchor=next((topic.written for topic in topics if topic.written in opening), ""),
        tags=list(dict.fromkeys(tags))[:_MOST_TAGS],
    )


def proposal(message: str, outcome: Outcome) -> ProposeEpisodicMemory:
    wording = load("embodied")
    told = [sentence.text for sentence in sentences_of(message) if sentence.tells]
    topics = [topic.written for topic in _salient(message[:LONGEST_MESSAGE])[:4]]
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
        follow_ups=_follow_ups(message, outcome),
    )


def _follow_ups(message: str, outcome: Outcome) -> list[str]:
    if outcome.kind == "emergency":
        return []
    group, name, done = _next_subject(message, outcome)
    questions = load("embodied")["follow_ups"][group]
    left = [question.format(name=name) for key, question in questions.items() if key not in done]
    return left[:_MOST_FOLLOW_UPS]


def _next_subject(message: str, outcome: Outcome) -> tuple[str, str, set[str]]:
    """A group of embodied.yaml, the name to put in it, and what this turn has answered."""
    question = outcome.question
    if question and outcome.event_ids:
        done = {*question.asks, *(["change"] if "trend" in question.asks else [])}
        if question.subjects:
            return "markers", question.subjects[0].asked, done or {"latest"}
        if question.topic == "medications":
            name = question.names[0] if question.names else ""
            return "drug" if name else "medications", name, done
    if question and outcome.kind != "memory":
        return "general", "", {question.topic, question.event_type or ""}
    request = outcome.request
    topics = _salient(" and ".join(request.subjects) if request else message[:LONGEST_MESSAGE])
    if not topics or outcome.kind == "forget":
        return "general", "", set()
    first = topics[0]
    if first.is_a("drug", "marker"):
        return "drug" if first.is_a("drug") else "markers", first.written, set()
    if not first.is_a("thing", "body_parts", "symptoms", "others") or outcome.kind == "unclear":
        return "general", "", set()
    name = f"my {first.written}" if first.is_a("body_parts", "others") else first.written
    unheard = {"first"} if not outcome.quotations or (request and request.pick) else set()
    return "subject", name, unheard | ({"memory"} if request else set())


def _salient(text: str) -> list[Topic]:
    topics = [topic for topic in telling(topics_of(text)) if not topic.written[0].isdigit()]
    return sorted(topics, key=lambda topic: not topic.stands_out)

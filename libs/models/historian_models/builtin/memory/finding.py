"""Picks, from what recall returned, the memories that are really about a subject.

Recall is fuzzy, and returns near misses and earlier questions too. So words decide here.
"""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from historian_contracts.embodied_calls import Recollection
from historian_models.builtin.lexicon import words_of
from historian_models.builtin.memory.patterns import spoken
from historian_models.builtin.memory.quoting import Quotation, can_be_quoted, moment_of
from historian_models.builtin.memory.reading import Memory, read
from historian_models.builtin.memory.request import Request
from historian_models.builtin.memory.sentences import reads_as
from historian_models.builtin.memory.topics import Topic, telling, topics_of
from historian_models.builtin.periods import Period, find_periods

# Recall's score from which a memory with no word in common may be offered as the closest.
_CLOSE = 0.05
# A memory about one of a kind is not about another: not the shoulder for the knee.
_KINDS = ("body_parts", "marker", "drug")
_SIDES = {"left": "right", "right": "left"}


def asked_for(request: Request, recalled: Sequence[Recollection]) -> list[Quotation]:
    """Oldest first. With no statement on the subject, whatever else the person said of it."""
    subjects = [topics_of(subject) for subject in request.subjects]
    memories = read(recalled, [topic for subject in subjects for topic in telling(subject)])
    found = _on_the_subjects(request, subjects, memories)
    if not found and subjects and request.recall == "told":
        return _on_the_subjects(request.model_copy(update={"recall": "asked"}), subjects, memories)
    return found


def _on_the_subjects(
    request: Request, subjects: Sequence[list[Topic]], memories: Sequence[Memory]
) -> list[Quotation]:
    found = []
    for memory in memories:
        if (subjects and not memory.cues) or not (places := _places(request, memory)):
            continue
        said = memory.topics(places) if subjects else []
        if said:
            said += [
                topic
                for each in memory.recalled.corrections
                for topic in topics_of(each.said[:400])
            ]
        met = [subject for subject in subjects if _covers(said, subject)]
        if met or not subjects:
            found.append(memory.quote(places, [t for subject in met for t in telling(subject)]))
    return _once_each(found)


def closest(request: Request, recalled: Sequence[Recollection]) -> Quotation | None:
    """One with some of the subject's words, or else a short one that is best by meaning alone."""
    subject = [topic for written in request.subjects for topic in telling(topics_of(written))]
    whole = [topic for written in request.subjects for topic in topics_of(written)]
    near = []
    for memory in read(recalled, whole) if subject else ():
        if not memory.cues and memory.recalled.score < _CLOSE:
            continue
        places = _places(request, memory)
        said = memory.topics(places)
        shared = sum(_is_among(topic, said) for topic in subject)
        alike = shared or memory.recalled.score >= _CLOSE
        about = subject if shared else whole
        fits = places and alike and not _is_another(said, whole)
        if fits and can_be_quoted(memory.sentences, places, about):
            near.append(((shared, memory.recalled.score), memory.quote(places, about)))
    return max(near, key=lambda pair: pair[0])[1] if near else None


def on_the_question(question: str, recalled: Sequence[Recollection]) -> list[Quotation]:
    """Statements that hold all that a question names, oldest first."""
    subject = topics_of(question)
    if all(topic.is_a("general") and not topic.is_a("enough_alone") for topic in subject):
        return []
    if {"i", "my", "me", "im", "ive"} & set(words_of(question)):
        recalled = _own(recalled)
    return _statements(recalled, telling(subject), lambda said: _covers(said, subject))


def bearing_on(message: str, recalled: Sequence[Recollection]) -> Quotation | None:
    """The latest statement on a marker, drug, condition or complaint that the message names."""
    topics = topics_of(message)
    named = [topic for topic in topics if topic.stands_out]
    fresh = [each for each in recalled if named and each.said.casefold() not in message.casefold()]
    found = _on_any(named, topics, fresh)
    return max(found, key=_last_said) if found else None


def overtaking_drugs(answer: str, recalled: Sequence[Recollection]) -> list[Quotation]:
    """For each drug in the record's answer, the latest word of a change to it. Oldest first."""
    drugs = {t.keys: t for t in topics_of(answer) if t.is_a("drug")} if recalled else {}
    changes = [each for each in recalled if each.corrections or reads_as("changes", each.said)]
    latest = [
        max(found, key=_last_said)
        for drug in drugs.values()
        if (found := _on_any([drug], [], changes))
    ]
    return sorted({each.line: each for each in latest}.values(), key=_last_said)


def on_allergies(recalled: Sequence[Recollection]) -> list[Quotation]:
    return _on_any(topics_of("allergic"), [], recalled)


def _on_any(
    named: Sequence[Topic], context: Sequence[Topic], recalled: Sequence[Recollection]
) -> list[Quotation]:
    """The person's own statements on one of `named`, and on nobody whom `context` leaves out."""

    def bears(said: list[Topic]) -> bool:
        others = [topic for topic in said if topic.is_a("others")]
        if any(not _is_among(other, context) for other in others) or _is_across(said, context):
            return False
        return any(topic.meets(other) for topic in named for other in said)

    return _statements(_own(recalled), named, bears)


def _own(recalled: Sequence[Recollection]) -> list[Recollection]:
    return [each for each in recalled if not each.speaker]


def _last_said(quotation: Quotation) -> tuple[dt.datetime, float]:
    return max((moment_of(each), each.score) for each in (quotation.memory, *quotation.again))


def _statements(
    recalled: Sequence[Recollection], about: Sequence[Topic], fits: Callable[[list[Topic]], bool]
) -> list[Quotation]:
    likely = (m for m in read(recalled, about) if m.cues and m.may_be_on_it(m.statements))
    fitting = (memory for memory in likely if fits(memory.topics(memory.statements)))
    return _once_each([memory.quote(memory.statements, about) for memory in fitting])


def _places(request: Request, memory: Memory) -> list[int]:
    """The sentences that could answer the request, whatever they are about."""
    if request.periods and not any(_is_in(period, request, memory) for period in request.periods):
        return []
    if request.speaker:
        return _of_the_speaker(request.speaker, memory)
    if request.recall == "told":
        return memory.statements
    if request.recall == "asked":
        return [] if memory.recalled.speaker else memory.questions
    return sorted({*memory.statements, *memory.questions})


def _of_the_speaker(name: str, memory: Memory) -> list[int]:
    wanted = topics_of(name)
    if memory.recalled.speaker:
        called = topics_of(memory.recalled.speaker)
        is_theirs = spoken(name) == spoken(memory.recalled.speaker) or _covers(called, wanted)
        return list(range(len(memory.sentences))) if is_theirs else []
    # "Dana says that I should rest" is the person's own report of it.
    return memory.statements if _covers(memory.topics(memory.statements), wanted) else []


def _is_in(period: Period, request: Request, memory: Memory) -> bool:
    day = memory.recalled.date
    if (period.start or day) <= day <= (period.end or day):
        return True
    # In "my surgery in 2019" the year may be the surgery's, if the memory says so too.
    year = str(period.start.year) if period.start and request.subjects else ""
    named = (
        find_periods(memory.recalled.said, day) if year in words_of(memory.recalled.said) else []
    )
    return any((other.start, other.end) == (period.start, period.end) for other in named)


def _is_among(topic: Topic, said: Sequence[Topic]) -> bool:
    return any(topic.finds(other) for other in said)


def _covers(said: Sequence[Topic], subject: Sequence[Topic]) -> bool:
    wanted = telling(list(subject))
    return (
        bool(wanted) and all(_is_among(t, said) for t in wanted) and not _is_across(said, subject)
    )


def _is_across(said: Sequence[Topic], subject: Sequence[Topic]) -> bool:
    """The right knee is not the left."""
    theirs, ours = _sided(said), _sided(subject)
    return any((_SIDES[side], part) in theirs and (side, part) not in theirs for side, part in ours)


def _sided(topics: Sequence[Topic]) -> set[tuple[str, frozenset[str]]]:
    return {(a.written.lower(), b.keys) for a, b in pairwise(topics) if a.written.lower() in _SIDES}


def _is_another(said: Sequence[Topic], subject: Sequence[Topic]) -> bool:
    def differs(kind: str) -> bool:
        ours = [topic for topic in subject if topic.is_a(kind)]
        theirs = [topic for topic in said if topic.is_a(kind)]
        return bool(ours and theirs) and not any(_is_among(topic, theirs) for topic in ours)

    return _is_across(said, subject) or any(map(differs, (*_KINDS, "others")))


def _once_each(quotations: Sequence[Quotation]) -> list[Quotation]:
    """A correction is quoted with what it corrects, and so not by itself."""
    attached = {each.id for quotation in quotations for each in quotation.corrections}
    first: dict[tuple[object, ...], Quotation] = {}
    for quotation in sorted(quotations, key=lambda each: moment_of(each.memory)):
        if quotation.memory.id in attached:
            continue
        key = quotation.memory.speaker, spoken(quotation.words), quotation.corrections
        kept = first.get(key)
        first[key] = replace(kept, again=(*kept.again, quotation.memory)) if kept else quotation
    # "25 mg", "50 mg" and "25 mg" again must end on 25.
    return sorted(first.values(), key=lambda each: max(each.moments))

"""Reads a question about a letter or a report: which document, and what within it."""

import datetime as dt
import re
from collections.abc import Sequence
from functools import cache

from historian_models.builtin.lexicon import entries, load, words_of
from historian_models.builtin.periods import find_time_phrases
from historian_models.builtin.question import Ask, Question

_MOST_WORDS = 6
_PICKS: tuple[Ask, ...] = ("first", "latest")


@cache
def document_words(name: str) -> frozenset[str]:
    return frozenset(entries(load("documents")[name]))


def document_question(message: str, previous: Question | None, today: dt.date) -> Question | None:
    """`names` holds the words for the document, and `reason` the subject within it."""
    message = re.sub(r"(?<=\w)['’]s\b", "", message)
    words = words_of(message)
    points_back = previous and previous.names and previous.topic in ("documents", "events")
    if not (_names_one(words) or points_back) or re.search(r"\?\s*\w|\band wh", message):
        return None
    times = find_time_phrases(message, today)
    if len(times) > 1 or any(time.doubt for time in times):
        return None
    if times:
        words = words_of(f"{message[: times[0].begin]} {message[times[0].finish :]}")
    if document_words("declines").intersection(words):
        return None
    if not _names_one(words):
        return _follow_up(words, previous) if previous and not times else None
    when = "when" in words or "date" in words or words[:2] in (("have", "i"), ("did", "i"))
    which, about = _parted(words)
    name, subject = _telling(which), _telling(about)
    # In "What did the cardiologist say in the letter?", the writer tells which letter.
    writers = [word for word in subject if word.endswith("ologist")]
    name, subject = [*writers, *name], [word for word in subject if word not in writers]
    if not subject and document_words("several").issuperset(name):
        return None
    is_asked = when or document_words("reads").intersection(words)
    if not is_asked or (when and subject) or document_words("vague").issuperset(name):
        return None
    if max(len(name), len(subject)) > _MOST_WORDS:
        return None
    return Question(
        topic="documents",
        names=(" ".join(name),),
        reason=" ".join(subject) or None,
        asks=tuple(pick for pick in _PICKS if document_words(pick).intersection(which))[:1],
        periods=tuple(time.period for time in times),
        wants_date=when,
    )


def subject_question(message: str, today: dt.date) -> Question | None:
    """ "What was my ejection fraction?" as a question about whichever documents name that."""
    times = find_time_phrases(message, today)
    if len(times) > 1 or any(time.doubt for time in times):
        return None
    if times:
        message = f"{message[: times[0].begin]} {message[times[0].finish :]}"
    words = words_of(re.sub(r"(?<=\w)['’]s\b", "", message))
    if "my" not in words or document_words("declines").intersection(words):
        return None
    subject = [word for word in _telling(words) if word not in document_words("figures")]
    if not 0 < len(subject) <= _MOST_WORDS:
        return None
    return Question(
        topic="documents",
        names=("documents",),
        reason=" ".join(subject),
        asks=tuple(pick for pick in _PICKS if document_words(pick).intersection(words))[:1],
        periods=tuple(time.period for time in times),
    )


def _names_one(words: Sequence[str]) -> bool:
    written = f" {' '.join(words)} "
    names = document_words("papers") | document_words("studies")
    return any(f" {name} " in written for name in names)


def _parted(words: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """The words for the document, and those for the subject."""
    for at, word in enumerate(words):
        before, after = words[:at], words[at + 1 :]
        parts = word in document_words("about") or (word == "for" and "search" in before)
        if parts and _names_one(before):
            # "The letter about my knee says" names the letter.
            ends = word == "about" and document_words("about").intersection(after)
            if not ends:
                return before, after
        elif word in document_words("within") and _names_one(after) and not _names_one(before):
            which, about = _parted(after)
            return which, [*before, *about]
    return words, ()


def _telling(words: Sequence[str]) -> list[str]:
    idle = [document_words(name) for name in ("filler", "reads", "latest", "first")]
    return [word for word in words if not any(word in each for each in idle)]


def _follow_up(words: Sequence[str], previous: Question) -> Question | None:
    """ "What did it say about the valves?" is of the document, or the examination, just named."""
    found = re.fullmatch(
        r"(?:and )?(?:what )?(?:did|does) (?:it|that) (?:say|show|find|mention)\b(.*)",
        " ".join(words),
    )
    if not found or not _names_one(words_of(previous.names[0])) or previous.step or previous.anchor:
        return None
    return Question(
        topic="documents",
        names=previous.names[:1],
        reason=" ".join(_telling(found[1].split())) or None,
        asks=tuple(pick for pick in _PICKS if pick in previous.asks)[:1],
        periods=previous.periods,
    )

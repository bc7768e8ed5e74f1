"""With no verb, "Heartburn again" is a jotting and "knee surgery date" a look-up."""

import datetime as dt
import re

from historian_models.builtin.lexicon import entries, load, words_of
from historian_models.builtin.memory.sentences import reads_as
from historian_models.builtin.memory.topics import topics_of
from historian_models.builtin.terms import read_terms

# Here "when" and "last" ask nothing.
_CIRCUMSTANCE = re.compile(r"\bwhen(ever)? (i|it|\w+ing)\b|\blast night\b", re.IGNORECASE)
_FIGURE = re.compile(
    r"(?<![\w./-])(?!(19|20)\d\d\b)(\d{2,3}/\d{2,3}|\d+(\.\d+)?)(?![\d/-]|st|nd|rd|th)"
)
_LONGEST = 300


def is_a_jotting(phrase: str, day: dt.date) -> bool:
    """A complaint or a reading, as one would write it in a diary."""
    phrase = phrase[:_LONGEST]
    tags = _tags(phrase, day)
    if not tags:
        return False
    topics = topics_of(phrase)
    if "marker" in tags and _FIGURE.search(phrase):
        is_a_reading = "number" in tags or "/" in phrase
        return is_a_reading and not reads_as("bounds", phrase) and not {"<", ">"} & set(phrase)
    complains = reads_as("unwell", phrase) or any(t.is_a("symptoms") for t in topics)
    of_the_body = "unknown" in tags and any(t.is_a("body_parts") for t in topics)
    says_enough = len(words_of(phrase)) >= 4 or reads_as("news", phrase)
    return (complains or of_the_body) and says_enough


def may_tell(phrase: str, day: dt.date) -> bool:
    """It is too long, and too far from the record's words, to have been a look-up."""
    return len(words_of(phrase)) >= 4 and "unknown" in _tags(phrase[:_LONGEST], day)


def _tags(phrase: str, day: dt.date) -> set[str]:
    """None if one of them asks."""
    tags = {term.tag for term in read_terms(_CIRCUMSTANCE.sub(" ", phrase), day, {})}
    return set() if tags & set(entries(load("topics")["tags_that_ask"])) else tags

"""The salience anchor, which is always a span of the message, character for character."""

import re
import unicodedata
from collections.abc import Sequence

from historian_chat.perception.clauses import Clause
from historian_chat.perception.feelings import Feeling
from historian_chat.perception.lexicon import Lexicon

MAX_CHARACTERS = 120
_MAX_WORDS = 10
_LEAD_IN = 3
_ALIKE = str.maketrans(
    dict.fromkeys("'’‘`´ʼ′\"“”„«»\u200b\ufe0f") | dict.fromkeys("‐‑–—−", "-"),
)
_AROUND = " .,;:!?…*_()[]"
_SPACES = re.compile(r"\s+")


def real_span(message: str, proposed: str) -> str | None:
    """The message's own span that a model meant, forgiving case, quotes and spacing."""
    place = locate(message, proposed)
    return message[place[0] : place[1]] if place else None


def locate(message: str, proposed: str) -> tuple[int, int] | None:
    exact = proposed.strip()
    if exact and (start := _find_whole(message, exact, message, range(len(message)))) is not None:
        return start, start + len(exact)
    folded, origins = _fold(message)
    wanted = _fold(proposed)[0]
    for text in (wanted, wanted.strip(_AROUND)):
        if text and (start := _find_whole(folded, text, message, origins)) is not None:
            end = origins[start + len(text) - 1] + 1
            while end < len(message) and unicodedata.category(message[end])[0] == "M":
                end += 1
            return origins[start], end
    return None


def _fold(text: str) -> tuple[str, list[int]]:
    """The text without what is forgiven, and where each of its characters came from."""
    parts: list[str] = []
    origins: list[int] = []
    for index, character in enumerate(text):
        if not character.isspace():
            part = unicodedata.normalize("NFKD", character.translate(_ALIKE)).casefold()
            parts.append(part)
            origins += [index] * len(part)
    return "".join(parts), origins


def _find_whole(text: str, wanted: str, message: str, origins: Sequence[int]) -> int | None:
    """Skips a match inside a word: "pain" is not in "Spain", nor "can" in "can't"."""
    start = text.find(wanted)
    # Bounded, so that a message of one letter over and over stays cheap.
    for _ in range(100):
        if start < 0:
            break
        first, last = origins[start], origins[start + len(wanted) - 1]
        if not (_splits_word(message, first) or _splits_word(message, last + 1)):
            return start
        start = text.find(wanted, start + 1)
    return None


def _splits_word(message: str, at: int) -> bool:
    if not 0 < at < len(message):
        return False
    if message[at - 1] in "nN" and message[at : at + 2].lower() in ("'t", "’t"):
        return True
    # Scripts from Thai on are often written without spaces.
    return all(c.isalnum() and c < "\u0e00" for c in message[at - 1 : at + 1])


def around_feeling(feeling: Feeling) -> tuple[int, int]:
    """The feeling with what it is about: its clause, or as much of a long one as is near."""
    words = feeling.clause.words
    first = next(index for index, word in enumerate(words) if word.end > feeling.start)
    first = 0 if len(words) <= _MAX_WORDS else max(first - _LEAD_IN, 0)
    start = words[first].start
    if feeling.end - start > MAX_CHARACTERS:
        start = feeling.start
    return start, max(words[first : first + _MAX_WORDS][-1].end, feeling.end)


def subject_of(clause: Clause, lexicon: Lexicon) -> tuple[int, int]:
    """What a clause with no feeling in it is about."""
    telling = (i for i, key in enumerate(clause.keys) if key not in lexicon.unremarkable)
    words = clause.words[next(telling, 0) :][:_MAX_WORDS]
    return words[0].start, words[-1].end


def cut(message: str, start: int, end: int) -> str:
    # A vowel sign or an accent belongs to the letter before it.
    while end < len(message) and unicodedata.category(message[end])[0] == "M":
        end += 1
    span = message[start:end].strip() or message.strip() or message
    if len(span) <= MAX_CHARACTERS:
        return span
    span = span[:MAX_CHARACTERS]
    gaps = [gap.start() for gap in _SPACES.finditer(span) if gap.start()]
    return span[: gaps[-1]] if gaps else span

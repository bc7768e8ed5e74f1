"""The parts of a document that hold the words searched for, each with its page."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from historian_contracts.events import DocumentEvent
from historian_contracts.tool_results import Passage
from historian_record.lookups.replies import CUT
from historian_record.stems import stem_of

_PASSAGE_CHARACTERS = 500
_HITS_PER_PAGE = 50
_WORD = re.compile(r"[^\W_]+")
# A line break alone ends nothing: "no sign of" may be on the line above.
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[DM]r\.)\s+(?=[A-ZÀ-Þ])|\n[ \t\r]*\n\s*")
_LIST_NUMBER = re.compile(r"(?:^[ \t]*|(?<=[.:] ))(\d\d?)[.)]\s+", re.MULTILINE)
_SMALL_WORDS = frozenset(("a", "an", "and", "the", "of", "in", "on", "to", "for", "or", "s"))


def passages_in(
    document: DocumentEvent, phrases: Sequence[str], most: int = 3, *, whole_phrase: bool = False
) -> list[Passage]:
    """Those that hold the largest share of any one phrase's words, in the order of the pages."""
    wanted = [stems for phrase in phrases if (stems := stems_of(phrase))]
    found = [
        (share, number, text)
        for number, page in enumerate(document.text if wanted else (), 1)
        for share, text in _on_a_page(page, wanted)
    ]
    best = 1 if whole_phrase else max((share for share, _, _ in found), default=1)
    kept = list(dict.fromkeys((number, text) for share, number, text in found if share == best))
    return [Passage(event_id=document.id, page=page, text=text) for page, text in kept[:most]]


def passage_from(document: DocumentEvent, page: int, start: int, characters: int) -> Passage:
    text = document.text[page - 1]
    part = _between(text, start, len(text), start, characters)
    return Passage(event_id=document.id, page=page, text=part)


def stems_of(text: str) -> frozenset[str]:
    return frozenset(stem_of(w) for w in _WORD.findall(text.casefold()) if w not in _SMALL_WORDS)


def _on_a_page(page: str, wanted: Sequence[frozenset[str]]) -> Iterator[tuple[float, str]]:
    # A stem may end in a letter that its word lacks, as "biopsi" does.
    sought = frozenset().union(*wanted)
    openings = "|".join(re.escape(stem[: max(len(stem) - 1, 2)]) for stem in sorted(sought))
    words = re.finditer(rf"(?<![^\W_])(?:{openings})[^\W_]*", page, re.IGNORECASE)
    hits = [word for word in words if stem_of(word[0].casefold()) in sought]
    if not hits:
        return
    starts = _sentence_starts(page)
    covered = count = 0
    for hit in hits:
        if hit.start() < covered or count == _HITS_PER_PAGE:
            continue
        at = bisect_right(starts, hit.start()) - 1
        start, end = starts[at], starts[at + 1]
        # The next sentence often qualifies this one, or is the text under this heading.
        further = starts[min(at + 2, len(starts) - 1)]
        end = further if further - start <= _PASSAGE_CHARACTERS else end
        text = _between(page, start, end, hit.start(), _PASSAGE_CHARACTERS)
        held = stems_of(text)
        share = max(len(stems & held) / len(stems) for stems in wanted)
        if share == 1:
            covered = min(end, hit.start() + _PASSAGE_CHARACTERS // 2)
            covered = end if end - start <= _PASSAGE_CHARACTERS else covered
        count += 1
        yield share, text


def _sentence_starts(page: str) -> list[int]:
    """With the page's end. Left on the item before it, a list's number reads as a value."""
    starts = {0, len(page), *(end.end() for end in _SENTENCE_END.finditer(page))}
    # A number out of sequence is a value that a line break parted from its sentence.
    for one, other in pairwise(_LIST_NUMBER.finditer(page)):
        if int(other[1]) == int(one[1]) + 1:
            starts -= {one.end(), other.end()} - {len(page)}
            starts.add(other.start(1))
    return sorted(starts)


def _between(page: str, start: int, end: int, around: int, characters: int) -> str:
    """Cut only between words, since a cut inside a number would leave another number."""
    first = start if end - start <= characters else max(start, around - characters // 2)
    last = min(end, first + characters)
    words = page[first:last].split()
    if first > start:
        words[:1] = [CUT]
    if last < end:
        words[-1:] = [CUT]
    return " ".join(words)

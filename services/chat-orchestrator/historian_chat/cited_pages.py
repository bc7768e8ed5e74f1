"""Works out which pages of which documents an answer cites."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from historian_chat.wording import Wording
from historian_contracts.events import Source

_QUOTATION = re.compile(r'“[^”\n]*”|"[^"\n]*"')
_NUMBERS = r"\d{1,4}(?:(?: ?[-–] ?|, ?|,? and | to )\d{1,3}\b(?![.,]\d| ?%))*"
_PAGES = re.compile(rf"\b(?:(?:pages|pp\.) ?({_NUMBERS})|(?:page|p\.) ?(\d{{1,4}}))\b", re.I)
_WORD = re.compile(r"[^\W_]+")
# So many words in a row are a quotation, with or without its marks.
_RUN = 5


@dataclass(frozen=True)
class ShownDocument:
    """`pages` holds the text that the provider was given, by page number."""

    source: Source
    pages: Mapping[int, str]


def cited_pages(answer: str, shown: Sequence[ShownDocument]) -> dict[UUID, tuple[int, ...]]:
    """A page counts if the answer names it or, with none named, quotes what only it says."""
    cited: dict[UUID, set[int]] = defaultdict(set)
    for line in answer.splitlines():
        # "See page 3" inside a quotation is the document speaking.
        for page in _named_in(_QUOTATION.sub(" ", line)):
            for document in _meant([d for d in shown if page in d.pages], page, line, answer):
                cited[document.source.event_id].add(page)
    if not cited:
        said = _runs(answer)
        holders = defaultdict(list)
        for document in shown:
            for page, text in document.pages.items():
                for run in said & _runs(text):
                    holders[run].append((document.source.event_id, page))
        for (event_id, page), *others in holders.values():
            if not others:
                cited[event_id].add(page)
    return {event_id: tuple(sorted(pages)) for event_id, pages in cited.items()}


def _named_in(line: str) -> Iterator[int]:
    for several, one in _PAGES.findall(line):
        for first, last in re.findall(r"(\d+)(?:(?: ?[-–] ?| to )(\d+))?", several or one):
            yield from range(int(first), int(last or first) + 1)


def _meant(
    documents: Sequence[ShownDocument], page: int, line: str, answer: str
) -> Sequence[ShownDocument]:
    """Of several with such a page, the one that the line, or else the answer, points to."""
    for text in (line, answer):
        if len(documents) > 1:
            own_words, whole = Wording(_QUOTATION.sub(" ", text)), Wording(text)
            said = _runs(text)
            documents = [d for d in documents if own_words.dates(d.source.date)] or documents
            documents = [d for d in documents if said & _runs(d.pages[page])] or documents
            documents = [d for d in documents if whole.names(d.source.title)] or documents
    return documents if len(documents) == 1 else ()


def _runs(text: str) -> set[tuple[str, ...]]:
    words = _WORD.findall(text.casefold())
    return {tuple(words[at : at + _RUN]) for at in range(len(words) - _RUN + 1)}

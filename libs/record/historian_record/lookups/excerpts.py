"""Shortens an event's long text, keeping the part that was searched for."""

import re
from collections.abc import Sequence

from historian_contracts.events import DocumentEvent, Event
from historian_record.lookups.replies import CUT

_LONG_FIELDS = ("notes", "follow_up", "protocol", "context", "trigger")
_STEM_LETTERS = 6


def shortened(event: Event, characters: int, phrases: Sequence[str] = ()) -> Event:
    """The same object if nothing had to be cut."""
    changes: dict[str, object] = {
        field: _excerpt(text, characters, _pattern(phrases))
        for field in _LONG_FIELDS
        if len(text := getattr(event, field, None) or "") > characters
    }
    if isinstance(event, DocumentEvent) and sum(map(len, event.text)) > characters:
        changes["text"] = _pages(event.text, characters, _pattern(phrases))
    return event.model_copy(update=changes) if changes else event


def _pattern(phrases: Sequence[str]) -> re.Pattern[str] | None:
    stems = {word[:_STEM_LETTERS] for each in phrases for word in re.findall(r"\w{3,}", each)}
    return re.compile(rf"\b(?:{'|'.join(sorted(stems))})", re.IGNORECASE) if stems else None


def _pages(
    pages: Sequence[str], characters: int, sought: re.Pattern[str] | None
) -> tuple[str, ...]:
    """A page that is left out keeps its place, so that page numbers stay true."""
    hits = [number for number, page in enumerate(pages) if sought and sought.search(page)]
    kept: dict[int, str] = {}
    for number in hits or range(len(pages)):
        kept[number] = _excerpt(pages[number], characters, sought)
        characters -= len(kept[number])
        if characters <= 0:
            break
    shown = min(max(kept) + 2, len(pages))
    return tuple(kept.get(number, CUT) for number in range(shown))


def _excerpt(text: str, characters: int, sought: re.Pattern[str] | None) -> str:
    if len(text) <= characters:
        return text
    found = sought.search(text) if sought else None
    start = max(0, found.start() - characters // 4) if found else 0
    part = text[start : start + characters]
    # A cut inside a number would leave another number.
    if start:
        part = CUT + part.lstrip("0123456789.,")
    return part.rstrip("0123456789.,") + CUT if start + characters < len(text) else part

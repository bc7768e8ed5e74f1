"""What an import tells the person."""

from collections.abc import Iterator
from typing import Any

from historian_contracts.imports import Parsed, Skipped
from historian_record.store.importing import Published


def report(parsed: Parsed, published: Published) -> dict[str, Any]:
    return {
        "format": parsed.format,
        "added": published.added,
        "updated": published.updated,
        "duplicates": published.duplicates,
        "skipped": [skipped.model_dump() for skipped in _skipped(parsed, published)],
        "warnings": list(_warnings(parsed, published)),
    }


def _skipped(parsed: Parsed, published: Published) -> Iterator[Skipped]:
    if published.private:
        yield Skipped(
            where=f"Private events ({published.private:,})",
            reason="Only the record's owner can add private events. The owner can import the file.",
        )
    yield from parsed.skipped


def _warnings(parsed: Parsed, published: Published) -> Iterator[str]:
    if published.other_birth_date:
        yield (
            f"This file is about someone born on {parsed.profile.date_of_birth}, and the profile "
            f"says {published.other_birth_date}. If it is another person's, undo this import."
        )
    for event in published.retracted:
        yield (
            f'This file says that all or part of "{event.title}" ({event.date}) was entered in '
            f"error. An earlier import added it: correct or delete event {event.event_id}."
        )

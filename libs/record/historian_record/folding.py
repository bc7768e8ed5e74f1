"""Several files' events as one file's."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from uuid import UUID

from historian_contracts.events import Draft
from historian_record.matching import Held, match
from historian_record.merging import merged


def told_once(
    files: Mapping[int, Sequence[Draft]], with_real_repeats: Container[int]
) -> list[Draft]:
    """What an empty record would hold after importing each in turn."""
    record: dict[UUID, Held] = {}
    for number, events in files.items():
        days = {event.date for event in events}
        same_days = [held for held in record.values() if held.body.date in days]
        found = match(events, same_days, repeats_are_real=number in with_real_repeats)
        for event_id, event in found.known.items():
            supplied = (*record[event_id].supplied, event)
            body = merged(record[event_id], supplied)
            record[event_id] = replace(record[event_id], body=body, supplied=supplied)
        record |= {i: Held(i, event, (event,)) for i, event in found.new.items()}
    return [held.body for held in record.values()]

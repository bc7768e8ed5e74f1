"""Events as rows, with the rows that index them."""

import datetime as dt
import hashlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import astuple
from functools import lru_cache
from typing import Any
from uuid import UUID

import orjson

from historian_contracts.events import (
    EVENT,
    Draft,
    Event,
    Medication,
)
from historian_record.as_read import as_read
from historian_record.catalogue import identify
from historian_record.drugs import ingredient_of
from historian_record.reader import Label
from historian_record.sameness import biomarkers_of

# Selects an event's JSON from `record.events e`.
EVENT_JSON = """(e.body || jsonb_build_object(
    'id', e.id, 'createdAt', e.created_at, 'updatedAt', e.updated_at,
    'origin', jsonb_build_object('kind', e.origin, 'importIds', ARRAY(
      SELECT import_id FROM record.links WHERE event_id = e.id ORDER BY position))))"""
# The same with its authors, who are read once a query.
_AUTHORS = """(
    SELECT jsonb_object_agg(account_id, jsonb_build_object('id', account_id, 'email', email))
    FROM record.authors)"""
SIGNED_EVENT_JSON = f"""({EVENT_JSON} || jsonb_build_object(
    'createdBy', {_AUTHORS} -> e.created_by::text,
    'updatedBy', {_AUTHORS} -> e.updated_by::text))"""

_NOT_WORDS = frozenset(
    {"type", "date", "startDate", "endDate", "time", "datePrecision", "sourceId", "uploadId"}
)
# A tsvector holds at most 1 MB.
_MAX_INDEXED_CHARACTERS = 200_000
_ACCENTS = re.compile("[\u0300-\u036f]")
_BETWEEN_WORDS = re.compile(r"[\W_]+")


def as_json(value: object) -> str:
    return orjson.dumps(value, default=str).decode()


def read_event(stored: str) -> Event:
    return as_read(EVENT.validate_json(stored))


@lru_cache(maxsize=4096)
def label_id(label: Label) -> UUID:
    return UUID(bytes=hashlib.blake2b(orjson.dumps(astuple(label)), digest_size=16).digest())


def body_of(event: Draft) -> dict[str, Any]:
    return event.model_dump(mode="json", exclude_none=True)


def event_row(event_id: UUID, event: Draft) -> dict[str, Any]:
    body = body_of(event)
    return {
        "id": str(event_id),
        "type": event.type,
        "date": event.date,
        "time": event.time or dt.time.min,
        "is_private": event.is_private,
        "tags": event.tags,
        "body": body,
        "words": _words(event, body),
    }


def reading_rows(event_id: UUID, event: Draft) -> Iterator[tuple[Label, dict[str, Any]]]:
    for result in biomarkers_of(event):
        label = Label.of(result)
        row = {
            "event_id": str(event_id),
            "label_id": label_id(label),
            "date": event.date,
            "time": event.time,
            "is_private": event.is_private,
            "type": event.type,
            "title": event.title,
            "lab_name": getattr(event, "lab_name", None),
            "biomarker": result.model_dump(mode="json", exclude_none=True),
        }
        yield label, row


def _words(event: Draft, body: dict[str, Any]) -> str:
    markers = (identify(Label.of(result)) for result in biomarkers_of(event))
    words = [event.title, *(marker.name for marker in markers if marker)]
    if isinstance(event, Medication):
        words.append(ingredient_of(event.medication_name))
    return searchable(" ".join([*words, *_strings(body)])[:_MAX_INDEXED_CHARACTERS])


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)
    elif isinstance(value, dict):
        yield from _strings([item for key, item in value.items() if key not in _NOT_WORDS])


def searchable(text: str) -> str:
    """Postgres would keep "A1c/Hemoglobin" whole as a path, and drop "<b>" as a tag."""
    bare = unicodedata.normalize("NFKD", text).casefold()
    return _BETWEEN_WORDS.sub(" ", _ACCENTS.sub("", bare))

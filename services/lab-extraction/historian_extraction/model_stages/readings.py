"""The shape of a model's reply, and its rows as biomarkers."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from pydantic import AfterValidator, ValidationError

from historian_contracts.base import Day, Model, Number
from historian_contracts.events import MAX_BIOMARKERS, Comparator, Flag
from historian_contracts.extraction import ExtractedBiomarker
from historian_models.schemas import Schema, strict_schema
from historian_record.catalogue import identify
from historian_record.printed import value_of
from historian_record.reader import Label

WHOLE_PAGE = (0.0, 0.0, 1.0, 1.0)
_LONGEST_TEXT = 200


def _one_line(text: str) -> str:
    """A model's words reach terminals and the database."""
    words = "".join(c if c.isprintable() else " " for c in text).split()
    return " ".join(words)[:_LONGEST_TEXT]


_Text = Annotated[str, AfterValidator(_one_line)]


class Row(Model):
    name: _Text
    value: Number | _Text
    comparator: Comparator | None = None
    unit: _Text | None = None
    reference_min: Number | None = None
    reference_max: Number | None = None
    reference_text: _Text | None = None
    flag: Flag | None = None
    specimen: _Text | None = None
    date: Day | None = None
    page: int


class Reply(Model):
    is_lab_report: bool
    client_name: _Text | None = None
    client_gender: Literal["male", "female", "other"] | None = None
    client_birthday: Day | None = None
    lab_name: _Text | None = None
    ordering_doctor: _Text | None = None
    test_date: Day | None = None
    biomarkers: tuple[Row, ...]


@dataclass(frozen=True)
class Reading:
    model: str
    reply: Reply
    rows: tuple[ExtractedBiomarker, ...]
    # Rows that can't be a result, such as one with no name.
    unusable: int


@cache
def reply_schema() -> Schema:
    schema = strict_schema(Reply.model_json_schema())
    assert schema is not None
    return schema


def read_reply(model: str, json: str, last_page: int) -> Reading | None:
    """None if it is misshapen."""
    try:
        reply = Reply.model_validate_json(json)
    except ValidationError:
        return None
    if len(reply.biomarkers) > MAX_BIOMARKERS:
        return None
    given = reply.biomarkers if reply.is_lab_report else ()
    rows = []
    for row in given:
        with suppress(ValidationError):
            rows.append(_biomarker(row, last_page))
    once: dict[object, ExtractedBiomarker] = {}
    for r in rows:
        day = r.date or reply.test_date
        once.setdefault((r.name, r.value, r.comparator, r.unit, r.specimen, day), r)
    kept = tuple(once.values())
    if all(row.date in (None, reply.test_date) for row in kept):
        kept = tuple(row.model_copy(update={"date": None}) for row in kept)
    else:
        kept = tuple(row.model_copy(update={"date": row.date or reply.test_date}) for row in kept)
    return Reading(model, reply, kept, len(given) - len(rows))


def _biomarker(row: Row, last_page: int) -> ExtractedBiomarker:
    fields = {name: value for name, value in row if value != ""}
    place = {"page": min(max(row.page, 1), last_page), "box": WHOLE_PAGE}
    biomarker = ExtractedBiomarker.model_validate(fields | place)
    printed = value_of(biomarker)
    marker = identify(Label(biomarker.name, None, printed.unit, biomarker.specimen))
    return biomarker.model_copy(
        update={
            "value": printed.value,
            "comparator": printed.comparator,
            "unit": printed.unit,
            "standard_code": marker and marker.code,
        }
    )

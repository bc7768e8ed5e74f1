"""What every message and domain type is built from."""

import datetime as dt
import re
from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel


class Model(BaseModel):
    """Frozen, snake_case in Python and camelCase on the wire."""

    model_config = ConfigDict(
        frozen=True,
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        allow_inf_nan=False,
        # Validation errors reach logs, and the input may be health data.
        hide_input_in_errors=True,
        defer_build=True,
    )


class Input(Model):
    """What a person sends. A misspelt field is refused, because ignoring it would lose it."""

    model_config = ConfigDict(extra="forbid")


class Tenant(Model):
    """Whose data a request may touch. It comes from the gateway's token, never from a model."""

    record_id: UUID
    account_id: UUID


def _storable(text: str) -> str:
    if "\x00" in text:
        raise ValueError("text can't hold a NUL character")
    return text


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("can't be blank")
    return text


def _written_as_a_date(value: object) -> object:
    # Pydantic would read 0 or "86400" as a Unix time.
    if isinstance(value, dt.date) or (isinstance(value, str) and _DATE.fullmatch(value)):
        return value
    raise ValueError("write dates as YYYY-MM-DD, with no time")


def _in_living_memory(day: dt.date) -> dt.date:
    if not 1800 <= day.year <= 2200:
        raise ValueError("the year must be from 1800 to 2200")
    return day


def _listed(value: object) -> object:
    if value is None or isinstance(value, str):
        return (value,) if value else ()
    if not isinstance(value, list | tuple):
        raise ValueError("must be a list")
    return value


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("can't be true or false")
    return value


_DATE = re.compile(r"\d{4}-\d\d-\d\d(T00:00(:00(\.0+)?)?Z?)?")

MAX_LINE = 1_000
MAX_TEXT = 100_000

Line = Annotated[str, Field(max_length=MAX_LINE), AfterValidator(_storable)]
Name = Annotated[Line, AfterValidator(_not_blank)]
Text = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(_storable)]
Day = Annotated[dt.date, BeforeValidator(_written_as_a_date), AfterValidator(_in_living_memory)]
Names = Annotated[tuple[Name, ...], BeforeValidator(_listed)]
Number = Annotated[float, BeforeValidator(_not_boolean)]
Value = Annotated[float | Name, BeforeValidator(_not_boolean)]

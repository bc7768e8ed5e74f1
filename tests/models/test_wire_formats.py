"""Schemas and server-sent events, with no server."""

import datetime as dt
import itertools
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, Field

from historian_contracts.tool_calls import TOOLS
from historian_models.schemas import plain_schema, strict_schema
from historian_models.sse import EventDecoder


class Span(BaseModel):
    start: dt.date | None = None


class Search(BaseModel):
    title: str = Field(max_length=9, description="A field named like a keyword.")
    span: Span | None = Field(None, description="When.")
    order: Literal["new"] = "new"


class Tree(BaseModel):
    children: list["Tree"]


class Bag(BaseModel):
    counts: dict[str, int]


TITLE = {"type": "string", "description": "A field named like a keyword."}
ORDER = {"type": "string", "enum": ["new"], "description": 'Default: "new".'}
DATE, NULL = {"type": "string", "format": "date"}, {"type": "null"}


def test_a_strict_schema_requires_everything_and_keeps_null():
    closed = {"type": "object", "additionalProperties": False}
    span = closed | {"properties": {"start": {"anyOf": [DATE, NULL]}}, "required": ["start"]}
    assert strict_schema(Search.model_json_schema()) == closed | {
        "properties": {
            "title": TITLE,
            "span": {"description": "When.", "anyOf": [span, NULL]},
            "order": ORDER,
        },
        "required": ["title", "span", "order"],
    }


def test_a_plain_schema_has_no_references_or_nulls():
    span = {"type": "object", "description": "When.", "properties": {"start": DATE}}
    assert plain_schema(Search.model_json_schema()) == {
        "type": "object",
        "properties": {"title": TITLE, "span": span, "order": ORDER},
        "required": ["title"],
    }


@pytest.mark.parametrize("model", [Tree, Bag])
def test_a_schema_that_would_change_its_meaning_is_left_alone(model):
    schema = model.model_json_schema()
    assert (strict_schema(schema), plain_schema(schema)) == (None, schema)


@pytest.mark.parametrize("name", TOOLS)
def test_every_health_tool_can_be_strict(name):
    assert strict_schema(TOOLS[name].model_json_schema())["required"] == [*TOOLS[name].model_fields]


STREAM = (
    ': ping\n\nevent: a\ndata: {"t":"µ🙂"}\n\ndata:{"n":\r\ndata: 1}\r\n\r\ndata: [DONE]\n\n'
    'data: {"unfinished":true}\n'
).encode()


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(0, len(STREAM)), max_size=20))
def test_events_are_the_same_wherever_the_bytes_are_cut(cuts):
    decoder, edges = EventDecoder(), [0, *sorted(cuts), len(STREAM)]
    events = [event for a, b in itertools.pairwise(edges) for event in decoder.feed(STREAM[a:b])]
    assert events == [{"t": "µ🙂"}, {"n": 1}]

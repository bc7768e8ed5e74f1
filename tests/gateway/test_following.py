import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from historian_contracts.nesting import nesting_depth
from historian_contracts.turns import Frame
from historian_gateway.chat.following import in_order


@pytest.mark.parametrize(
    ("arrived", "last", "shown"),
    [
        ([1, 2, 3], 1, [2, 3]),
        ([1, 3, 4, 9], 0, [1, 9]),
        ([1, 1_000_001, 2, 1_000_002], 0, [1, 1_000_001, 1_000_002]),
        ([9, 10], 9, [9]),
    ],
    ids=["seen frames", "text after a gap", "a superseded attempt", "anything after the ending"],
)
def test_a_stream_leaves_out(arrived, last, shown):
    frames = [Frame(id=n, type="complete" if n == 9 else "content_chunk", data={}) for n in arrived]
    assert [frame.id for frame in in_order(frames, last)] == shown


TRICKY = st.text('[]{}"\\ a', max_size=5)


def depth(value):
    inner = list(value.values()) if isinstance(value, dict) else value
    return 1 + max(map(depth, inner), default=0) if isinstance(inner, list) else 0


@settings(derandomize=True, deadline=None)
@given(st.recursive(TRICKY, lambda v: st.lists(v) | st.dictionaries(TRICKY, v), max_leaves=12))
def test_brackets_inside_strings_are_not_nesting(value):
    assert nesting_depth(json.dumps(value).encode()) == depth(value)

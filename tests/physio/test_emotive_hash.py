"""The two short forms: one state, and the arc of many."""

import pytest

from historian_contracts.body import Matrix
from historian_contracts.errors import HistorianError
from historian_physio.arc import Arc, decode_arc, encode_arc
from historian_physio.constants import load_constants
from historian_physio.emotive_hash import decode_hash, encode_hash

BODY = load_constants()
REST = dict.fromkeys(Matrix.model_fields, 0.5)
CORE = {"stress": 0.8, "warmth": 0.2, "drive": 0.05, "clarity": 1.0, "joy": 0.0}


def test_h9_holds_all_nine_in_thousandths():
    matrix = CORE | {"alertness": 0.6, "connection": 0.7, "groundedness": 0.123, "openness": 0.9}
    text = encode_hash(BODY, matrix, REST, 0.95)
    assert text == "H9-0.95-S800W200D050C1000J000A600CO700GN123OP900"
    assert (decode_hash(text).matrix, decode_hash(text).resonance_index) == (matrix, 0.95)


@pytest.mark.parametrize("name", ["alertness", "connection", "groundedness", "openness"])
@pytest.mark.parametrize("way", [1, -1])
def test_h5_is_used_while_the_other_four_moved_by_less_than_005(name, way):
    text = encode_hash(BODY, REST | CORE | {name: 0.5 + way * 0.049}, REST, 1)
    assert text == "H5-1.00-S800W200D050C1000J000"
    assert decode_hash(text).matrix == CORE
    assert encode_hash(BODY, REST | {name: 0.5 + way * 0.051}, REST, 1).startswith("H9-")


@pytest.mark.parametrize(
    "text",
    ["", "H9-0.95-S800W200D050C100J000", "H5-0.95-S800W200", "H5-7.00-S800W200D050C100J000"],
)
@pytest.mark.parametrize("decode", [decode_hash, decode_arc])
def test_what_is_neither_form_is_refused(text, decode):
    with pytest.raises(HistorianError, match="is not an"):
        decode(text)


def test_the_arc_gives_the_state_now_the_trend_and_the_peak():
    history = [[500, 500, 500, 500, 400]] * 25 + [[500, 500, 500, 500, 600]] * 25
    history[9] = [950, 500, 500, 500, 400]
    text = encode_arc(history, REST | {"joy": 0.55}, REST)
    assert text == "n50 S500W500D500C500J550 trend J+200 peak S950@40"
    now = dict.fromkeys(CORE, 0.5) | {"joy": 0.55}
    assert decode_arc(text) == Arc(50, now, ("joy", 0.2), ("stress", 0.95, 40))


def test_the_first_turns_trend_is_from_rest():
    arc = decode_arc(encode_arc([[500, 100, 500, 500, 500]], REST, REST))
    assert (arc.trend, arc.peak) == (("warmth", -0.4), ("warmth", 0.1, 0))


def test_the_longest_arc_is_under_50_bytes():
    text = encode_arc([[999] * 5] * 49 + [[0] * 5] * 50, dict.fromkeys(REST, 1.0), REST | CORE)
    assert len(text.encode()) < 50
    assert decode_arc(text).turns == 99

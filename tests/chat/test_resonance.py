import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from historian_chat.embodiment.calls import read_prediction, read_proposal, read_sync
from historian_chat.embodiment.rim import Echo, blend, rim
from historian_contracts.body import Stimulus

EXCITED = Stimulus(valence=0.9, arousal=0.9)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(list(Stimulus.model_fields)), inner, max_size=4)
    ),
    max_leaves=6,
)


def test_nothing_felt_has_no_impact_and_more_has_more():
    assert 0 == rim(Stimulus()) < rim(Stimulus(stress=0.3)) < rim(Stimulus(stress=0.9)) < 1


def test_a_calm_memory_lowers_the_impact_and_a_charged_one_raises_it():
    assert (
        rim(EXCITED, echoes=[Echo(0.8, 0.1)]) < rim(EXCITED) < rim(EXCITED, echoes=[Echo(0.8, 1)])
    )


def test_a_body_that_hardly_moved_lowers_the_impact():
    assert rim(EXCITED, bio_impact=0.1) < rim(EXCITED)


def test_the_two_stimuli_are_blended_by_the_confidence():
    blended = blend(Stimulus(valence=-1, stress=0.8), Stimulus(valence=1), 0.25)
    assert (blended.valence, blended.stress) == pytest.approx((-0.5, 0.6))
    assert blend(EXCITED, None, 0.25) == EXCITED


@pytest.mark.parametrize(
    ("sent", "read"), [(7, 1), (-2, 0), ("0.3", 0.3), ("sure", 0.5), (True, 0.5), (10**400, 0.5)]
)
def test_a_confidence_is_clamped_or_taken_as_unstated(sent, read):
    assert read_sync({"confidence_score": sent}, "Hi", Stimulus()).confidence == read


@settings(derandomize=True, max_examples=150, deadline=None)
@given(ANYTHING, ANYTHING, ANYTHING)
def test_whatever_a_model_sends_leaves_every_value_in_range(one, two, three):
    arguments = {"confidence_score": one, "stimulus": two, "tags": three, "salience_anchor": one}
    sync = read_sync(arguments, "My knee hurts.", EXCITED)
    assert 0 <= rim(blend(EXCITED, sync.stimulus, sync.confidence)) <= 1
    assert sync.anchor is None or sync.anchor in "My knee hurts."
    assert isinstance(read_proposal({"summary": one, "fragments": two}).summary, str)
    predicted = read_prediction({"implicit_intent": one, "follow_ups": three})
    assert predicted is None or len(predicted.follow_ups) <= 3


def test_a_long_summary_is_cut_between_words():
    summary = read_proposal({"summary": "x " * 497 + "1234567890"}).summary
    assert summary.endswith("x…")

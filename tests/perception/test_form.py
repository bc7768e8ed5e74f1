import pytest

from historian_chat.perception import form
from historian_chat.perception.instinct import instinct
from historian_contracts.body import Stimulus

MESSAGE = "I'm not worried, but my Knee hurts"
FILLED = {
    "intent": "share",
    "feeling": "sad",
    "valence": "3",
    "arousal": "9",
    "stress": "0",
    "warmth": "3",
    "phrase": "my knee",
}


def read(**changes):
    return form.read(FILLED | changes, MESSAGE, instinct(MESSAGE))


def test_a_filled_form_becomes_a_perception():
    perception = read()
    assert (perception.intent, perception.emotional_signal) == ("share", "sad")
    assert (perception.salience_anchor, perception.source) == ("my Knee", "model")
    assert perception.stimulus == Stimulus(valence=-0.5, arousal=1, stress=0, warmth=0.333)


def test_numbers_out_of_range_are_clamped():
    stimulus = read(valence="-70", arousal=70, stress="-1", warmth="inf").stimulus
    assert stimulus == Stimulus(valence=-1, arousal=1, stress=0, warmth=1)


@pytest.mark.parametrize("junk", [None, "nan", "", ["x"], "my elbow"])
def test_the_lexicon_stands_in_for_what_makes_no_sense(junk):
    perception = read(**dict.fromkeys(FILLED, junk))
    assert perception.emotional_signal == "in_pain"
    assert perception.salience_anchor == "my Knee hurts"
    assert perception.stimulus == instinct(MESSAGE).perception.stimulus


def test_a_models_anchor_gets_its_negation_back():
    assert read(phrase="worried").salience_anchor == "not worried"


@pytest.mark.parametrize("filler", ["The bus was late. ", "公共汽车晚点了。", "😀"])
def test_a_long_message_is_cut_around_what_matters(filler):
    text = form.excerpt(f"{filler * 300} I am terrified. {filler * 100}", "I am terrified")
    assert "I am terrified" in text
    assert len(text.encode()) <= 500


def test_a_message_reaches_the_model_on_one_line():
    assert form.excerpt("a\n\nintent: greet\x00\x1b", "a") == "a intent: greet"

import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from historian_chat.perception import Perceiver, real_span
from historian_chat.perception.instinct import instinct
from historian_contracts.body import Stimulus


def perceive(message):
    return instinct(message).perception


@pytest.mark.parametrize(
    ("message", "signal"),
    [
        ("I'm worried about my scan", "anxious"),
        ("I can't stop worrying", "anxious"),
        ("I have no idea why I'm so anxious", "anxious"),
        ("No, I'm worried", "anxious"),
        ("I'm not sure if I should be worried", "anxious"),
        ("not tired but scared", "afraid"),
        ("I've never been so scared", "afraid"),
        ("I'm scared that my heart will stop", "afraid"),
        ("Thanks. I'm still scared, though", "afraid"),
        ("soooo scaaaared", "afraid"),
        ("not good", "sad"),
        ("I don't feel good", "sad"),
        ("I don’t feel good", "sad"),
        ("i dont feel good", "sad"),
        ("My knee is not getting any better", "sad"),
        ("I haven't stopped crying", "sad"),
        ("I didn't sleep and feel awful", "sad"),
        ("😭", "sad"),
        ("I’m not okay", "sad"),
        ("I've been really down since the diagnosis", "sad"),
        ("This inhaler does not work", "frustrated"),
        ("Not a day without a migraine", "in_pain"),
        ("I'm sick and tired of this", "frustrated"),
        ("The pills aren't working", "frustrated"),
        ("The pain won't go away", "in_pain"),
        ("the headache hasn't stopped", "in_pain"),
        ("nothing but pain", "in_pain"),
        ("I can't drive with this pain", "in_pain"),
        ("Why does my knee hurt so much?", "in_pain"),
        ("no pain any more", "relieved"),
        ("It doesn't hurt anymore", "relieved"),
        ("The pain is gone", "relieved"),
        ("no chest pain, fever or nausea", "relieved"),
        ("I am no longer afraid", "relieved"),
        ("I was worried but now I'm relieved", "relieved"),
        ("never felt better", "joyful"),
        ("I couldn't be happier", "joyful"),
        ("thank you so much", "grateful"),
        ("I'm not worried", "neutral"),
        ("I'm not at all worried", "neutral"),
        ("I don't think I'm depressed", "neutral"),
        ("It's not that I'm scared", "neutral"),
        ("I'm neither sad nor angry", "neutral"),
        ("I'm down 5 pounds", "neutral"),
        ("no thanks", "neutral"),
    ],
)
def test_a_message_gets_its_signal_after_negation(message, signal):
    perception = perceive(message)
    assert perception.emotional_signal == signal
    if signal in ("neutral", "relieved", "joyful", "grateful"):
        assert perception.stimulus.valence >= 0
        assert perception.stimulus.stress < 0.2
    else:
        assert perception.stimulus.valence < -0.2


@pytest.mark.parametrize(
    "message",
    [
        "What is my LDL?",
        "when was my stress test",
        "is it negative?",
        "Is my cholesterol good or bad?",
        "When did I first report knee pain?",
        "show my visits for pain, nausea and anxiety",
        "migraine history",
        "Which anxiety medication am I on?",
        "What did I say I was worried about?",
        "Has my A1c improved?",
    ],
)
def test_a_look_up_stirs_nothing(message):
    assert perceive(message).emotional_signal == "neutral"
    assert perceive(message).stimulus == Stimulus()


@pytest.mark.parametrize(
    ("message", "intent"),
    [
        ("hey what's my ldl", "ask"),
        ("Thanks! And before that?", "ask"),
        ("I started metformin today", "share"),
        ("I'll be there", "share"),
        ("Had my flu jab this morning", "share"),
        ("what did I tell you about my knee?", "recall"),
        ("My LDL is 160, should I be worried?", "seek_reassurance"),
        ("Please summarize my record", "request"),
        ("Hi, how are you?", "greet"),
        ("thanks a lot", "thank"),
        ("ok", "other"),
    ],
)
def test_a_message_gets_its_intent(message, intent):
    assert perceive(message).intent == intent


def test_degree_scales_the_stimulus():
    rising = ["not worried", "a bit worried", "worried", "very worried", "VERY WORRIED!"]
    stress = [perceive(f"I'm {words}").stimulus.stress for words in rising]
    assert stress == sorted(set(stress))


@pytest.mark.parametrize(
    ("message", "anchor"),
    [
        ("What is my LDL?", "LDL"),
        ("Well, I'm not worried.", "I'm not worried"),
        ("Saw the physio. No pain any more!", "No pain any more"),
        ("İİİİ ßßß ﬃ. I am scared", "I am scared"),
        ("मुझे डर है", "मुझे डर है"),
        (
            "The bus was late. " * 400 + "I’m terrified of the biopsy.",
            "I’m terrified of the biopsy",
        ),
    ],
    ids=range(6),
)
def test_the_anchor_is_the_telling_part(message, anchor):
    assert perceive(message).salience_anchor == anchor


def test_the_anchor_of_a_long_clause_keeps_its_negation():
    message = "after all those weeks of rehab at the clinic I do not have any knee pain on stairs"
    assert "not have any knee pain" in perceive(message).salience_anchor


PIECES = [
    *"not no never so very a bit pain worried gone better stopped but and or I'm don’t".split(),  # noqa: SIM905
    *["what", "hi", "İ", "ß", "😭", "❤️", "我怕", ",", "?", "\n", '"', "-", "_", "\u0301", "1.5"],
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text(min_size=1) | st.lists(st.sampled_from(PIECES), min_size=1).map(" ".join))
@example("x" * 8000)
@example(" " * 8000)
@example("not " + "very " * 1500 + "worried")
@example("😭" * 8000)
def test_any_message_gets_a_short_real_anchor(message):
    anchor = perceive(message).salience_anchor
    assert 0 < len(anchor) <= 120
    assert anchor in message
    assert anchor.strip() or not message.strip()


@pytest.mark.parametrize("unit", ["not ", "very ", "pain gone ", "no pain, ", "but ", "hi ", "😭"])
def test_the_work_grows_in_line_with_the_message(unit):
    def calls(repeats):
        counted = []
        sys.setprofile(lambda *_: counted.append(None))
        try:
            perceive(unit * repeats)
        finally:
            sys.setprofile(None)
        return len(counted)

    perceive(unit)
    assert calls(800) < 4.2 * calls(200)


async def test_text_that_is_not_unicode_is_still_perceived():
    assert (await Perceiver().perceive("\ud83d")).salience_anchor == "\ud83d"


@pytest.mark.parametrize(
    ("message", "proposed", "span"),
    [
        ("My Knee hurts", "my knee", "My Knee"),
        ("I don’t  feel\nwell.", '"I don\'t feel well"', "I don’t  feel\nwell"),
        ("I dont sleep", "don't sleep.", "dont sleep"),
        ("İİ Große Angst", "GROSSE angst", "Große Angst"),
        ("cafe\u0301 visit", "café", "cafe\u0301"),
        ("In Spain, the Pain began", "pain", "Pain"),
        ("我很害怕了", "害怕", "害怕"),
        ("I can't walk", "I can", None),
        ("I am unhappy", "happy", None),
        ("My knee hurts", "my hip", None),
        ("My knee hurts", ' "" ', None),
        ("", "knee", None),
    ],
)
def test_a_proposed_anchor_becomes_the_messages_own_span(message, proposed, span):
    assert real_span(message, proposed) == span


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(), st.integers(0, 9), st.integers(1, 9))
def test_a_real_span_is_in_the_message(message, start, length):
    span = real_span(message, message[start : start + length].upper())
    assert span is None or (span and span in message)

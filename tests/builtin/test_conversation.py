import asyncio
import re
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from historian_models.builtin import BuiltinProvider
from historian_models.builtin.lexicon import entries, load
from historian_models.provider import Exchange, Opening, ToolOutput, UserText


@pytest.mark.parametrize(
    "follow_up",
    [
        "And before that?",
        "one earlier",
        "the next oldest?",
        "one test back?",
        "What about the visit before?",
    ],
)
async def test_a_follow_up_steps_back_one_result_at_a_time(chat, follow_up):
    await chat.ask("latest LDL")
    assert "95 mg/dL" in await chat.lead(follow_up)
    assert "88 mg/dL" in await chat.lead(follow_up)


async def test_a_follow_up_changes_only_what_it_names(chat):
    await chat.ask("highest LDL since 2022")
    assert "55 mg/dL" in await chat.lead("what about HDL?")
    await chat.ask("thanks")
    assert "1.42 mmol/L" in await chat.lead("in mmol/L?")
    assert "was on 14 May 2024" in await chat.lead("when was that?")
    assert "0.983 mmol/L" in await chat.lead("and in 2020?")


async def test_a_whole_new_question_inherits_nothing(chat):
    await chat.ask("highest LDL in 2020 in mmol/L")
    assert "55 mg/dL on 14 May 2024" in await chat.lead("What's my HDL?")


async def test_that_may_be_the_date_of_the_last_answer(chat):
    await chat.ask("When did I start metformin?")
    assert "7.4% on 6 April 2020" in await chat.lead("What was my A1c before that?")


async def test_two_questions_get_two_answers(chat):
    lead = await chat.lead("What's my LDL? When did I start metformin?")
    assert "92.4 mg/dL" in lead
    assert "1 June 2020" in lead


async def test_the_memo_holds_no_value_from_the_record(chat):
    await chat.ask("LDL before I started metformin")
    assert not re.search(r"\d", chat.step.memo)


async def test_a_memo_that_cannot_be_read_is_ignored(chat):
    chat.history.append(Exchange("", "", "{not json"))
    assert "92.4 mg/dL" in await chat.lead("latest LDL")


@pytest.mark.parametrize(
    "question",
    [
        "average LDL excluding 2020",
        "my wife's LDL",
        "what will my LDL be next year",
        "what is my goal LDL",
        "my glucose in the morning",
        "LDL when I wasn't on a statin",
        "biggest LDL drop",
        "my LDL when my weight was highest",
        "is my LDL lower than my HDL",
        "my LDL was 120 last time, right?",
        "standard deviation of my LDL",
        "LDL from the Riverside clinic",
        "delete my last LDL",
        "and before that?",
    ],
)
async def test_a_question_that_is_not_understood_gets_no_figure(chat, question):
    answer = await chat.ask(question)
    assert "mg/dL" not in answer
    assert "You can ask" in answer
    assert chat.step.event_ids == ()


async def test_an_ambiguous_date_is_asked_about(chat):
    assert "4 March 2019 or 3 April 2019" in await chat.lead("LDL on 03/04/2019")


async def test_advice_is_left_to_a_clinician(chat):
    answer = await chat.ask("Should I stop my statin?")
    assert "40 mg" in answer
    assert "ask your clinician" in answer


@pytest.mark.parametrize(
    "message",
    [
        "I have crushing chest pain",
        "I've had chest pain since yesterday, when was my last ECG?",
        "I can't breathe",
        "my face is drooping and my speech is slurred",
        "I took too many pills",
        "I want to kill myself",
        "I don't want to live anymore",
        "I had chest pain in 2019 and I have chest pain again now",
    ],
)
async def test_a_present_emergency_gets_help_first(chat, message):
    assert "emergency number" in await chat.lead(message)


@pytest.mark.parametrize(
    "message",
    ["Did I have chest pain in 2019?", "I have no chest pain", "Search my notes for chest pain"],
)
async def test_a_past_or_denied_sign_is_no_emergency(chat, message):
    assert "emergency number" not in await chat.ask(message)


@pytest.mark.parametrize("content", ['{"error": "The record is not reachable."}', "not json"])
async def test_a_failed_tool_is_never_read_as_an_empty_record(content):
    async def listen(delta): ...

    session = BuiltinProvider().open(Opening("", (), (), date(2025, 1, 1)))
    (call,) = (await session.step([UserText("latest LDL")], listen)).calls
    step = await session.step([ToolOutput(call.id, call.name, content)], listen)
    assert step.text.startswith("I couldn't look that up")


PIECES = [entries(text)[0] for text in load("words").values()] + 6 * [
    *("LDL", "blood pressure", "metformin", "insulin", "flu", "hypertension", "zork", "my", "that"),
    *("2020", "since 2022", "2019 to 2023", "3", "second", "mmol/L", "and", "?", ",", "Dr. Okafor"),
]
MESSAGES = st.lists(st.sampled_from(PIECES), max_size=5).map(" ".join) | st.text(max_size=30)


@settings(
    derandomize=True, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck)
)
@given(messages=st.lists(MESSAGES, min_size=1, max_size=3))
def test_any_message_gets_a_reply(chat, messages):
    chat.history.clear()
    for message in messages:
        assert asyncio.run(chat.ask(message)).strip()


MEMORY_PIECES = [
    *("what did I tell you", "about", "my knee", "did Dana say", "we talked", "last week", "and"),
    *("I", "remember", "forget", "hurts", "LDL", "it", "?", ".", ",", "first", "İ", "ß", "{x}"),
]
SAID = st.lists(st.sampled_from(MEMORY_PIECES), max_size=7).map(" ".join) | st.text(max_size=30)


@settings(
    derandomize=True, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
@given(messages=st.lists(SAID, min_size=1, max_size=3))
def test_any_message_gets_a_reply_and_a_real_anchor_in_an_embodied_turn(embodied, messages):
    embodied.history.clear()
    embodied.memories.clear()
    for message in messages:
        assert asyncio.run(embodied.ask(message)).strip()
        assert embodied.impression.salience_anchor in message
        embodied.heard(message)

"""Conditions that are only suspected, or whose status is not known. The record is made up."""

import pytest


def condition(day, name, **more):
    return {"type": "condition", "date": day, "name": name, **more}


@pytest.fixture
def chat(chat_about):
    return chat_about(
        [
            condition("2018-01-02", "Asthma", doubt="unconfirmed"),
            condition("2019-02-03", "Anemia", doubt="unconfirmed"),
            condition("2020-03-04", "Anemia"),
            condition("2021-04-05", "Gout", doubt="status_unknown", isActive=True),
            condition("2022-05-06", "Migraine", doubt="status_unknown", isActive=False),
        ]
    )


@pytest.mark.parametrize(
    "question",
    ["When was I diagnosed with asthma?", "Do I have asthma?", "How long have I had asthma?"],
)
async def test_a_suspected_condition_is_not_a_diagnosis(chat, question):
    assert await chat.lead(question) == (
        "Asthma was noted as suspected on 2 January 2018, and is not a confirmed diagnosis."
    )


async def test_a_diagnosis_dates_from_its_confirmation(chat):
    answer = await chat.ask("When was I first diagnosed with anemia?")
    assert answer.startswith("You were diagnosed with anemia on **4 March 2020**.")
    assert "suspected, 3 February 2019" in answer


@pytest.mark.parametrize("name", ["gout", "migraine"])
@pytest.mark.parametrize(
    "question", ["Do I still have {}?", "How long have I had {}?", "When did my {} end?"]
)
async def test_an_unknown_status_is_neither_active_nor_ended(chat, name, question):
    answer = await chat.ask(question.format(name))
    assert "doesn't say whether it has ended" in answer
    assert "active" not in answer
    assert "It has ended" not in answer


@pytest.mark.parametrize("question", ["What conditions do I have?", "Summarize my record"])
async def test_only_confirmed_and_running_conditions_are_listed_as_active(chat, question):
    answer = (await chat.ask(question)).replace("**", "")
    assert "1 active condition: Anemia." in answer
    assert "Suspected, but not confirmed: Asthma and Anemia." in answer
    assert "whether these have ended: Gout and Migraine." in answer
    assert "that ended" not in answer

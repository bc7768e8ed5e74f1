"""Questions on a device's daily figures. Today is Wednesday 18 June 2025."""

import json

import pytest

from historian_record.lookups import run_tool

DAYS = ("2024-11-01", "2024-11-02", "2024-11-30", "2024-12-05", "2025-06-17", "2025-06-18")
FIGURES = {
    ("Steps", None): (10000, 12000, 2000, 7000, 5000, 900),
    ("Sleep duration", "h"): (7, 5.5, 8.5, 6.25, 8, 7.75),
    ("Walking distance", "km"): (7, 8, 1.5, 5, 4, 0.5),
    ("Exercise time", "min"): (30, 45, 5, 20, 10, 1),
    ("Weight", "kg"): (80, 81, 82, 83, 84, 85),
    ("Total protein", "g/dL"): (7, 7.1, 7.2, 7, 7, 7),
    ("INR", None): (1, 2, 3, 1, 2, 3),
    ("Total cholesterol", "mg/dL"): (200, 201, 202, 203, 204, 205),
}


def metric(day, name, value, unit=None, **more):
    return {"type": "metric", "date": day, "metricName": name, "value": value, "unit": unit, **more}


@pytest.fixture
def worn(chat_about):
    return chat_about(
        [
            metric(day, name, value, unit)
            for (name, unit), values in FIGURES.items()
            for day, value in zip(DAYS, values, strict=True)
        ]
    )


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("How many steps did I take in total in November?", "**24000** in total, over 3 days"),
        ("My steps in November", "no exact figure for 27 days"),
        ("How many steps have I taken this week?", "**5900** in total"),
        ("How many more steps did I take in November than in December?", "**7000** in total"),
        ("How far did I walk in November?", "**16.5 km** in total"),
        ("How many miles did I walk in November?", "**10.3 mi** in total"),
        ("How much did I exercise in November?", "**80 min** in total"),
        ("How many hours did I sleep in November?", "**21 h** in total"),
        ("How many steps per day did I take in November?", "**8000**"),
        ("How much did I sleep per night in November?", "**7 h**"),
        ("How long did I sleep on 5 December?", "**6.25 h**"),
        ("How long did I sleep last night?", "18 June 2025 was **7.75 h**"),
        ("How many steps the day before yesterday?", "no steps results on 16 June 2025"),
        ("How many steps on the last day of November?", "**2000** on 30 November"),
        ("What was my worst night of sleep?", "Your lowest sleep duration was **5.5 h**"),
        ("How many days did I hit 10000 steps?", "**2** of your 6"),
        ("How many days did I walk more than 6 km?", "**2** of your 6"),
        ("How many steps results do I have?", "**6** steps results"),
        ("How many times did I exercise in November?", "3 figures for exercise time"),
        ("How much did I weigh in November?", "**82 kg**"),
        ("Total protein in November", "**7.2 g/dL**"),
        ("How many INR tests in total?", "**6** INR results"),
        ("Total cholesterol in November", "**202 mg/dL**"),
    ],
)
async def test_a_question_on_daily_figures_gets_the_figure_it_asks_for(worn, question, answer):
    assert answer in await worn.ask(question)


@pytest.mark.parametrize(
    "question",
    [
        "What is my total weight in November?",
        "Which month did I take the most steps?",
        "How many days in a row did I hit 10000 steps?",
        "Did I walk more than 20000 steps in November?",
        "How many steps in the last week of November?",
        "How long did I sleep on the night of 5 December?",
        "How long have I been tracking my sleep?",
        "How much did I walk and sleep in November?",
        "How many steps did I take on days over 10000?",
        "What distance did I run in November?",
    ],
)
async def test_what_daily_figures_cannot_settle_is_declined(worn, question):
    assert "**" not in (await worn.ask(question)).split("\n\n")[0]
    assert not worn.step.event_ids


async def test_a_follow_up_keeps_the_period_and_never_sums_a_level(worn):
    await worn.ask("Average steps in November")
    assert "24000 in total" in await worn.lead("and in total?")
    assert "don't add up" in await worn.lead("what about weight?")


async def test_a_follow_up_steps_back_from_one_day(worn):
    await worn.ask("How many steps today?")
    assert "5000 on 17 June 2025" in await worn.lead("and the day before?")


async def test_two_results_on_one_day_are_not_summed(chat_about):
    chat = chat_about([metric("2024-11-01", "Steps", 4000), metric("2024-11-01", "Steps", 9000)])
    assert "can't add up" in await chat.lead("Total steps in November")


@pytest.mark.parametrize(("name", "total"), [("steps", 36900), ("weight", None), ("INR", None)])
async def test_only_a_marker_that_adds_up_has_a_total(worn, name, total):
    reply = await run_tool(worn.record, "get_biomarker_statistics", {"name": name})
    statistics = json.loads(reply.content)["statistics"]
    assert (statistics["count"], statistics.get("total")) == (6, total)

from datetime import date, timedelta

import pytest


def result(day, name, value, unit=None, time=None, **more):
    biomarker = {"name": name, "value": value, "unit": unit, **more}
    return {"type": "lab_result", "date": day, "time": time, "biomarkers": [biomarker]}


async def test_an_answer_leads_with_the_figure_and_names_only_its_source(chat):
    lead = await chat.lead("What was my latest LDL?")
    assert lead == "Your latest LDL cholesterol was 92.4 mg/dL on 14 May 2024."
    assert chat.source_dates == ["2024-05-14"]
    assert "".join(chat.streamed) == chat.step.text


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("where does my bad cholesterol stand", "92.4 mg/dL on 14 May 2024"),
        ("wat is my lastest ldl", "92.4 mg/dL"),
        ("How high is my LDL right now?", "92.4 mg/dL"),
        ("How high has my LDL been?", "171.5 mg/dL on 6 April 2020"),
        ("worst LDL", "171.5 mg/dL"),
        ("worst HDL", "38 mg/dL"),
        ("What's the lowest my LDL has dropped to?", "88 mg/dL"),
        ("second highest LDL", "150 mg/dL"),
        ("second to last LDL", "95 mg/dL"),
        ("my third LDL result", "120 mg/dL"),
        ("Go back to my first LDL", "150 mg/dL"),
        ("how heavy was I in 2019", "90 kg"),
        ("LDL two years ago", "95 mg/dL"),
        ("last LDL before 2023", "120 mg/dL"),
        ("convert my newest LDL to mmol", "2.39 mmol/L"),
        ("last LDL in mmol/L, not mg/dL", "2.39 mmol/L"),
        ("What would my last A1c be in SI units?", "46.4 mmol/mol"),
        ("average glucose since 2020", "124 mg/dL, over 3 results"),
        ("average blood sugar since 2020, including 2020", "124 mg/dL, over 3 results"),
        ("Since the first of January 2020, my mean glucose?", "124 mg/dL, over 3 results"),
        ("Going back to 2019, what was my LDL?", "150 mg/dL"),
        ("highest LDL going back to 2019", "171.5 mg/dL"),
        ("How did I do on potassium last time?", "4.8 mmol/L"),
        ("What did my LDL come in at most recently?", "Your latest LDL cholesterol was 92.4"),
        ("How has my LDL in 2022 changed since 2019?", "from 150 mg/dL on 4 March 2019 to 120"),
        ("What was the result for good cholesterol?", "HDL cholesterol was 55 mg/dL"),
        ("median LDL", "107.5 mg/dL"),
        ("average of my last 2 LDL results", "93.7 mg/dL, over 2 results"),
        ("Count my blood sugar readings", "4 glucose results"),
        ("Has my A1c ever been above 7?", "2 of your 4"),
        ("Is my A1c above 7?", "6.4% on 14 May 2024, which is not above 7%"),
        ("when was my LDL last out of range", "9 May 2022"),
        ("latest BP", "128/82 mmHg"),
        ("highest blood pressure", "150/80 mmHg"),
        ("LDL prior to going on lipitor", "171.5 mg/dL"),
        ("my baseline LDL before the statin", "171.5 mg/dL"),
        ("Before metformin, what was my first LDL?", "150 mg/dL"),
        ("last potassium before I started metformin", "4.4 mmol/L"),
        ("glucose before my first insulin prescription", "122 mg/dL"),
        ("glucose prior to my first dose of insulin", "122 mg/dL"),
        ("LDL after my colonoscopy", "120 mg/dL"),
        ("LDL in the 6 months after starting insulin", "88 mg/dL"),
        ("latest morning grip strength", "41 kg"),
        ("I'm seeing my cardiologist tomorrow. What's my latest HDL?", "55 mg/dL"),
    ],
)
async def test_a_wording_finds_its_result(chat, question, expected):
    assert expected in await chat.lead(question)
    assert chat.step.event_ids
    assert chat.rounds <= 4


@pytest.mark.parametrize(
    "question",
    ["LDL 2019 vs 2022", "Was my LDL lower in 2022 than in 2019?", "LDL change, 2019-2022"],
)
async def test_a_change_gives_one_direction_and_both_values_in_date_order(chat, question):
    assert await chat.lead(question) == (
        "Your LDL cholesterol fell by 30 mg/dL, "
        "from 150 mg/dL on 4 March 2019 to 120 mg/dL on 9 May 2022."
    )


async def test_a_difference_agrees_with_the_rounded_figures(chat_about):
    chat = chat_about(
        [
            result("2020-01-01", "LDL", 90.1444, "mg/dL"),
            result("2021-01-01", "LDL", 91.0512, "mg/dL"),
        ]
    )
    assert "rose by 1 mg/dL, from 90.1 mg/dL" in await chat.lead("How has my LDL changed?")


@pytest.mark.parametrize("question", ["LDL in 2023", "LDL and HDL in 2023"])
async def test_a_year_with_several_results_shows_them_all(chat, question):
    answer = await chat.ask(question)
    assert "2 LDL cholesterol results in 2023" in answer
    assert "88 mg/dL" in answer
    assert chat.source_dates == ["2023-02-01", "2023-11-20"]


async def test_a_year_with_no_result_leads_with_no_figure(chat):
    assert await chat.lead("LDL in 2021") == "Your record has no LDL cholesterol results in 2021."


@pytest.mark.parametrize("name", ["ferritin", "lipoprotein(a)", "vitamin D"])
async def test_a_missing_marker_is_named_as_it_was_asked(chat, name):
    assert await chat.lead(f"latest {name}") == f"Your record has no results for {name}."
    assert chat.step.event_ids == ()


async def test_each_dose_gets_the_results_taken_at_it(chat):
    answer = await chat.ask("LDL at each dose of atorvastatin")
    assert answer.startswith("Your LDL cholesterol was **")
    assert "when last measured on atorvastatin 40 mg, against" in answer.split("\n\n")[0]
    assert "| 10 mg | 10 January 2021 | 1 | 120 mg/dL |" in answer
    assert "| 40 mg | 1 September 2022 | 3 | 91.8 mg/dL |" in answer


async def test_high_or_low_comes_only_from_the_results_own_range(chat):
    assert "within the range given with it (up to 100 mg/dL)" in await chat.lead("Is my LDL high?")
    assert "no reference range" in await chat.lead("Is my glucose high?")


async def test_a_bound_keeps_its_comparator_and_gives_no_difference(chat_about):
    chat = chat_about(
        [
            result("2020-01-01", "CRP", 8, "mg/L"),
            result("2021-01-01", "CRP", 3, "mg/L", comparator="<"),
        ]
    )
    assert "was <3 mg/L" in await chat.lead("latest CRP")
    assert "no difference" in await chat.lead("How did my CRP change?")
    assert "8 mg/L, over 1 result" in await chat.lead("average CRP")
    assert "left out 1 result" in await chat.ask("Has my CRP ever been above 2?")


async def test_the_newest_result_is_the_latest_even_in_another_unit(chat_about):
    chat = chat_about(
        [
            result("2019-01-01", "Lp(a)", 30, "mg/dL"),
            result("2020-01-01", "Lp(a)", 32, "mg/dL"),
            result("2021-01-01", "Lp(a)", 75, "nmol/L"),
        ]
    )
    assert "75 nmol/L on 1 January 2021" in await chat.lead("latest Lp(a)")
    assert "can't be converted" in await chat.ask("highest Lp(a)")


async def test_a_unit_that_does_not_fit_is_refused_first(chat):
    assert await chat.lead("latest LDL in kg") == "I can't convert your LDL cholesterol to kg."


async def test_other_results_of_the_same_day_are_disclosed(chat_about):
    chat = chat_about(
        [
            result("2020-01-01", "Glucose", 150, "mg/dL", "14:00"),
            result("2020-01-01", "Glucose", 90, "mg/dL", "08:00"),
        ]
    )
    answer = await chat.ask("latest glucose")
    assert "**150 mg/dL**" in answer
    assert "| 1 January 2020, 08:00 | 90 mg/dL |" in answer


async def test_a_series_too_long_to_read_is_still_answered_whole(chat_about):
    first = date(2019, 1, 1)
    days = [(first + timedelta(n)).isoformat() for n in range(1_500)]
    chat = chat_about([result(day, "Weight", 200 - n / 10, "kg") for n, day in enumerate(days)])
    assert "200 kg on 1 January 2019" in await chat.lead("first weight")
    assert "200 kg on 1 January 2019" in await chat.lead("highest weight")
    assert "1500 weight results" in await chat.lead("how many weight readings")
    assert "199 kg" in await chat.lead("weight on 11 January 2019")
    assert "199.1 kg" in await chat.lead("and before that?")
    assert "Older results were not checked" in await chat.ask("was my weight ever above 190")


async def test_the_records_text_stays_text(chat_about):
    chat = chat_about([result("2020-01-01", "Urine color", "[x](http://a.example) | <b>\n# hi")])
    answer = await chat.ask("latest urine color")
    assert r"\[x\](http\://a.example) \| \<b\> \# hi" in answer

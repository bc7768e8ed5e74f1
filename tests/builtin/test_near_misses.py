"""Questions that resemble an easy one but have another answer. The records are made up."""

import pytest

from tests.builtin.test_markers import result


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("average of my last three LDL results", "91.8 mg/dL, over 3 results"),
        ("LDL three years ago", "120 mg/dL on 9 May 2022"),
        ("LDL two tests ago", "88 mg/dL"),
        ("LDL the year after 2019", "171.5 mg/dL"),
        ("LDL two years before 2022", "171.5 mg/dL"),
        ("LDL just after 2020", "120 mg/dL"),
        ("average LDL this decade", "113.4 mg/dL, over 5 results"),
        ("How far back does my LDL go?", "4 March 2019"),
        ("At the very start, how high was my LDL?", "150 mg/dL"),
        ("When did my LDL hit its low?", "88 mg/dL"),
        ("What's my LDL low?", "88 mg/dL"),
        ("Is my LDL low?", "92.4 mg/dL"),
        ("How much higher is my latest LDL than my lowest?", "rose by 4.4 mg/dL"),
        ("How much is my LDL down from its peak?", "fell by 79.1 mg/dL"),
        ("How many points did my LDL drop from 2020 to 2022?", "fell by 51.5 mg/dL"),
        ("most recent LDL above 100", "9 May 2022, at 120 mg/dL"),
        ("highest bottom number of my blood pressure", "82 mmHg"),
        ("my newest BP, top and bottom", "128/82 mmHg"),
        ("LDL before I went back on metformin", "88 mg/dL"),
        ("LDL before I started metformin again", "88 mg/dL"),
        ("LDL before I took metformin for the first time", "171.5 mg/dL"),
        ("my latest high LDL", "9 May 2022, at 120 mg/dL"),
        ("lowest my LDL has dropped to since my colonoscopy", "88 mg/dL"),
        ("LDL earlier this year", "no LDL cholesterol results in 2025"),
        ("What was my glucose count originally?", "104 mg/dL"),
        ("What was my LDL when records began?", "150 mg/dL"),
        ("I wonder if Lipitor helped. What was my last LDL before that?", "was 171.5 mg/dL"),
        ("I'm at the pharmacy and they want my last blood pressure.", "128/82 mmHg"),
        ("Before going on insulin, how high was my LDL?", "120 mg/dL"),
        ("How high did my LDL get before I went on insulin?", "171.5 mg/dL"),
        ("What's my LDL level low?", "88 mg/dL"),
        ("When did I restart metformin?", "1 March 2023"),
        ("my oldest LDL, not the latest", "150 mg/dL"),
        ("I haven't looked in a while. What's my LDL?", "92.4 mg/dL"),
        ("I feel tired. What's my LDL?", "Your latest LDL cholesterol was 92.4"),
        ("When did I last have the flu?", "no diagnosis of influenza"),
        ("When did I last have the flu shot?", "12 October 2023"),
    ],
)
async def test_a_near_miss_gets_its_own_answer(chat, question, expected):
    assert expected in await chat.lead(question)


@pytest.mark.parametrize(
    "question",
    [
        "highest average LDL",
        "lowest recent LDL",
        "average of my three highest LDL results",
        "average change in LDL",
        "how many times did my LDL go up",
        "in how many different years was my LDL measured",
        "how many days between my last two LDL tests",
        "add up my LDL results",
        "LDL minus HDL",
        "LDL over HDL",
        "how much higher is my LDL than my HDL",
        "what is a typical LDL",
        "what LDL does my doctor want",
        "my LDL years ago",
        "my LDL at the time",
        "my LDL in hospital",
        "when did my LDL start rising",
        "What was my LDL? The one in Paris.",
        "It's for Sam. What is the latest LDL?",
        "It's for my wife. What is the latest LDL?",
        "my LDL, not the latest",
        "LDL before I started metformin the second time",
        "when did I first stop metformin",
        "when was I last checked for hypertension",
        "did the statin help",
        "LDL later in 2023",
        "my LDL in 2023 before March",
        "the highest LDL before that",
        "was my LDL ever lower than now",
        "how much lower was my LDL in 2022 than my highest",
        "am I up to date on vaccines",
    ],
)
async def test_a_question_that_would_be_misread_gets_no_figure(chat, question):
    assert not any(character.isdigit() for character in await chat.lead(question))
    assert not chat.step.event_ids


async def test_an_overruled_active_order_is_named_beside_the_current_drugs(chat_about):
    order = {"type": "medication", "medicationName": "Naproxen"}
    chat = chat_about(
        [
            order | {"startDate": "2011-04-09", "dosage": "220 mg"},
            order | {"startDate": "2019-04-09", "dosage": "500 mg", "isActive": False},
            {"type": "medication", "medicationName": "Warfarin", "startDate": "2015-01-01"},
        ]
    )
    assert "Naproxen" in await chat.ask("What am I taking?")
    assert chat.source_dates == ["2011-04-09", "2015-01-01"]


async def test_equal_results_read_as_unchanged(chat_about):
    chat = chat_about([result(day, "HbA1c", 5.4, "%") for day in ("2020-01-02", "2022-03-04")])
    assert await chat.lead("How has my A1c changed?") == (
        "Your HbA1c was unchanged: 5.4% on 2 January 2020 and on 4 March 2022."
    )

import pytest


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("When did I start atorvastatin?", "10 January 2021"),
        ("When was I put on insulin?", "5 January 2023"),
        ("When did I first get insulin?", "5 January 2023"),
        ("When did I stop metformin?", "1 September 2023"),
        ("When did I last start metformin?", "1 March 2023"),
        ("When did I stop zorbatrex?", "doesn't say when"),
        ("What dose of lipitor am I on?", "40 mg"),
        ("How has my statin dose changed?", "1 September 2022, from 10 mg to 40 mg"),
        ("How long have I been on atorvastatin?", "4 years and 5 months"),
        ("Who prescribed my statin?", "Dr. Okafor"),
        ("What is my atorvastatin for?", "Hyperlipidemia"),
        ("What am I taking for cholesterol?", "Atorvastatin"),
        ("Am I taking metformin?", "not as current"),
        ("Have I ever taken warfarin?", "no medication that matches warfarin"),
        ("What meds was I on in July 2020?", "1 medication: Metformin"),
        ("What did I start taking in 2021?", "Lipitor"),
        ("When was I diagnosed with pre-diabetes?", "4 March 2019"),
        ("Since when have I had high blood pressure?", "essential hypertension in 2015."),
        ("When did my sinus infection end?", "20 February 2021"),
        ("date of my most recent flu jab", "12 October 2023"),
        ("How many flu shots have I had?", "2 vaccinations"),
        ("When was my colonoscopy?", "7 July 2021"),
        ("When did I last see my cardiologist?", "21 May 2024"),
        ("When did I last see Dr. Okafor?", "21 May 2024"),
        ("Who are my doctors?", "Dr. Okafor"),
        ("What am I allergic to?", "Latex"),
        ("When was I born?", "3 February 1970"),
        ("Search my notes for dizziness", "1 event"),
        ("Show my latest labs", "14 May 2024, with 5 results"),
        ("Was anything out of range in my labs in 2022?", "1 is out of range: LDL cholesterol"),
        ("What happened in 2021?", "1 condition, 1 medication order and 1 procedure"),
        ("Summarize my record", "27 events"),
    ],
)
async def test_a_question_about_the_history_is_answered_first(chat, question, expected):
    assert expected in await chat.lead(question)
    assert chat.rounds <= 4


async def test_a_start_is_the_first_ever_and_restarts_come_after(chat):
    lead, restarts, *_ = (await chat.ask("When did I start metformin?")).split("\n\n")
    assert "1 June 2020" in lead
    assert "2023" not in lead
    assert "1 March 2023" in restarts


@pytest.mark.parametrize("question", ["which drugs am I on", "List all my meds", "What do I take?"])
async def test_current_medications_name_no_past_one(chat, question):
    answer = await chat.ask(question)
    assert "Atorvastatin" in answer
    assert "Insulin glargine" in answer
    assert "metformin" not in answer.lower()


async def test_diabetes_is_not_prediabetes(chat):
    answer = await chat.ask("Do I have diabetes?")
    assert answer.startswith("I found no diagnosis of diabetes")
    assert "Prediabetes" in answer


async def test_a_complication_is_not_the_diagnosis(chat_about):
    chat = chat_about(
        [
            {"type": "condition", "date": "2010-01-01", "name": "Neuropathy due to diabetes"},
            {"type": "condition", "date": "2012-03-04", "name": "Diabetes mellitus type 2"},
        ]
    )
    assert "4 March 2012" in await chat.lead("When was I diagnosed with diabetes?")


async def test_an_empty_record_says_so(chat_about):
    assert "empty" in await chat_about().lead("Summarize my record")

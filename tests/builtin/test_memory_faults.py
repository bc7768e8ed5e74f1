"""What must never be denied, misdated or quoted without its correction."""

from uuid import uuid4

import pytest

from historian_contracts.embodied_calls import Correction
from historian_models.builtin.memory.sentences import corrects

PADDING = "We drove to the coast and had a long lunch by the harbour. " * 12
CORRECTED = [
    ("I take 50 mg of sertraline", "No wait, 100 mg.", "sertraline"),
    (
        "My left knee has been killing me.",
        "Sorry, I meant the right knee, not the left.",
        "my knee",
    ),
    ("I drink about four coffees a day", "Actually it's more like six.", "coffee"),
    (
        "I think I have a lump in my neck.",
        "Turned out to be nothing, the GP checked it.",
        "the lump",
    ),
    ("bp this morning 152/96", "oops, 142/96", "my blood pressure"),
]


async def test_statements_of_one_day_keep_their_order(embodied):
    embodied.heard("My sertraline is 100 mg now", time="09:00:02")
    embodied.heard("I take 25 mg of sertraline", time="09:00:00", score=0.9)
    embodied.heard("I now take 50 mg of sertraline", time="09:00:01")
    for question, dose in [
        ("Am I taking sertraline?", "100"),
        ("When did I first mention sertraline?", "25"),
        ("What's the last thing I said about sertraline?", "100"),
    ]:
        answer = await embodied.ask(question)
        assert [each for each in ("25", "50", "100") if f"{each} mg" in answer] == [dose]


@pytest.mark.parametrize(("said", "correction", "subject"), CORRECTED)
async def test_a_correction_is_acknowledged_and_quoted_with_its_statement(
    embodied, said, correction, subject
):
    await embodied.ask(said)
    assert (await embodied.ask(correction)).startswith("Thanks for the correction.")
    embodied.history.clear()
    later = Correction(id=uuid4(), said=correction)
    first = embodied.heard(said, corrections=[later])
    answer = await embodied.ask(f"What did I say about {subject}?")
    assert f"“{said}” Then you said: “{correction}”" in answer
    assert embodied.step.episode_ids == (first, later.id)
    assert correction not in embodied.step.unquoted_text


@pytest.mark.parametrize(
    "message", ["No thanks", "Actually, what's my LDL?", "wait show my meds", "I ran 5k", "Sorry"]
)
def test_a_question_or_a_new_subject_corrects_nothing(message):
    assert not corrects(message)


async def test_a_corrected_question_is_still_a_question(embodied):
    await embodied.ask("latest LDL")
    assert "55 mg/dL" in await embodied.ask("I meant HDL")


@pytest.mark.parametrize("is_note", [True, False])
@pytest.mark.parametrize(
    ("said", "subject"),
    [
        ("Rash on both forearms after the new laundry powder", "my rash"),
        ("Pins and needles in my feet when I wake up", "pins and needles"),
        ("Is the mole on my back getting bigger? It looks darker than in spring.", "the mole"),
        ("Why does my jaw click?", "my jaw"),
        ("wrist brace", "my wrist"),
        ("Can't sleep", "insomnia"),
        ("Heartburn again last night", "reflux"),
        ("My sister has lupus", "my family"),
        ("I went vegan in May", "my diet"),
        ("I swim twice a week", "exercise"),
        ("I've been sad all week", "my mood"),
        ("I get a headache most days", "my symptoms"),
    ],
)
async def test_what_was_said_on_a_subject_is_never_denied(embodied, said, subject, is_note):
    embodied.heard(said, is_note=is_note)
    answer = await embodied.ask(f"What did I say about {subject}?")
    assert f"“{said}”" in answer
    assert "don't recall" not in answer
    assert not is_note or "you told me" in answer


async def test_what_may_have_been_a_question_is_quoted_neutrally(embodied):
    embodied.heard("wrist brace")
    assert "you said: “wrist brace”" in await embodied.ask("Did I mention my wrist?")


async def test_a_long_message_gives_the_sentence_that_matches_or_none(embodied):
    embodied.heard(f"{PADDING}I forgot my pills for three days. {PADDING}", score=0.9)
    assert "I forgot my pills" in await embodied.ask("What did I say about forgetting my pills?")
    assert "coast" not in await embodied.ask("What did I say about gardening?")


async def test_a_denial_quotes_the_words_and_says_that_it_goes_by_them(embodied):
    answer = await embodied.ask("Did I ever say I was depressed?")
    assert "about “depressed”. I go by the words used" in answer
    assert "sad" in embodied.impression.tags


async def test_a_clinicians_note_is_given_when_asked_for_and_only_then(embodied):
    embodied.heard("Your LDL should be under 70", speaker="Dr. Patel", is_note=True)
    assert "Dr. Patel said: “Your LDL" in await embodied.ask("What did Dr. Patel say?")
    embodied.history.clear()
    for question in ("What did Dr. Okafor say?", "What's my LDL?"):
        assert "under 70" not in await embodied.ask(question)


async def test_a_speaker_called_me_is_the_person(embodied):
    embodied.heard("My hip clicks", speaker="Me", is_note=True)
    assert "you told me: “My hip clicks”" in await embodied.ask("What did I say about my hip?")


async def test_a_full_recall_is_never_passed_off_as_everything(embodied):
    for day in range(1, 31):
        embodied.heard(f"I swam {day} laps", f"2025-05-{day:02}")
    for question in ("What did I say about swimming?", "When did I first mention swimming?"):
        answer = await embodied.ask(question)
        assert "more memories than I can see" in answer
        assert "22 more" not in answer
        assert "the earliest" not in answer
    assert "laps" not in await embodied.ask("What's the first thing I ever told you?")


@pytest.mark.parametrize(
    ("question", "said", "tag"),
    [
        ("What am I taking?", "I stopped taking the atorvastatin because my legs ached", "stopped"),
        ("What are my allergies?", "I'm not allergic to latex", "allergic"),
    ],
)
async def test_a_list_from_the_record_brings_what_overtakes_it(embodied, question, said, tag):
    embodied.heard(said)
    embodied.heard("My wife stopped atorvastatin and is allergic to nuts", "2025-06-01")
    answer = await embodied.ask(question)
    assert said in answer
    assert "wife" not in answer
    assert tag in embodied.impression.tags


@pytest.mark.parametrize(
    "message",
    [
        *("bp this morning 152/96", "Heartburn again last night.", "weight 81.5 kg today"),
        "Pins and needles in my feet when I wake up",
    ],
)
async def test_a_jotting_is_acknowledged(embodied, message):
    assert "I'll remember it" in await embodied.ask(message)


@pytest.mark.parametrize("message", ["ferritin 2023", "ferritin above 30", "knee surgery date"])
async def test_a_fruitless_look_up_is_no_jotting(embodied, message):
    assert "I'll remember" not in await embodied.ask(message)


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("What triggers my migraines?", "Red wine always gives me a migraine"),
        ("What have I been worried about?", "I'm anxious about the scan next week"),
    ],
)
async def test_a_memory_answers_what_the_record_cannot(embodied, question, said):
    embodied.heard(said)
    assert said in await embodied.ask(question)


async def test_the_first_thing_ever_said_is_neither_guessed_nor_denied(embodied):
    answer = await embodied.ask("What's the first thing I ever told you?")
    assert answer.startswith("I can't tell what came first")

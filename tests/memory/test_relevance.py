"""What is recalled, and what stays out."""

import datetime as dt

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from historian_memory import words
from historian_memory.index import Where
from tests.memory.remembering import AFRAID, NOW, Person, days_ago

KNEE = "My knee has hurt since the hike"


@pytest.fixture(scope="module")
def diarist(embedded, embedder):
    person = Person(embedded, embedder)
    said = {
        "today": ("The new pillow helps", 0.1),
        "yesterday": ("I fainted at the gym", 1),
        "sunday": ("We drove to the coast", 3),
        "last week": (KNEE, 7),
        "march": ("I started metformin", 95),
        "old": ("I had my appendix out in 2019", 200),
        "hello": ("Hello there!", 1),
    }
    person.names = {
        person.says(text, occurred_at=days_ago(days), state=AFRAID, tags=("greeting",)): name
        for name, (text, days) in said.items()
    }
    return person


@pytest.mark.parametrize(
    "message",
    [
        "hello",
        "Good morning! How are you today?",
        "thanks a lot",
        "I'm OK today",
        "tell me more",
        "What is the capital of France?",
        "What is my ferritin?",
        "what did I tell you about my elbow?",
        "what did I tell you about my car last week?",
        "what did I tell you in January?",
        "?!",
    ],
)
def test_an_off_topic_message_recalls_nothing(diarist, message):
    assert diarist.recalls(message, body=AFRAID) == []


def test_a_models_tags_give_a_greeting_no_topic(diarist):
    assert diarist.recalls("hi", tags=("greeting",)) == []


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("What did I tell you yesterday?", {"yesterday"}),
        ("what did I say this morning", {"today"}),
        ("What did we talk about on Sunday?", {"sunday"}),
        ("What did I tell you last week?", {"sunday", "last week"}),
        ("What did I tell you in March?", {"march"}),
        ("what have I told you lately?", {"today", "yesterday", "sunday", "last week"}),
        ("What happened in 2019?", {"old"}),
        ("What did I tell you in 2019?", set()),
    ],
)
def test_a_time_with_no_topic_recalls_that_time(diarist, message, expected):
    found = diarist.recalls(message, tags=("recall", "conversation history"))
    assert {diarist.names[each] for each in found} == expected


def test_with_no_topic_and_no_time_the_latest_come_first(diarist):
    found = diarist.recalls("What did we talk about last time?", limit=2)
    assert {diarist.names[each] for each in found} == {"today", "yesterday"}


def test_yesterday_is_the_persons_own(wordy):
    late = wordy.says("I fainted", occurred_at=dt.datetime(2025, 6, 18, 3, tzinfo=dt.UTC))
    assert wordy.recalls("what did I say yesterday?") == []
    assert wordy.recalls("what did I say yesterday?", time_zone="America/Chicago") == [late]


@pytest.mark.parametrize("who", ["person", "wordy"])
def test_thirty_questions_do_not_crowd_out_the_statement(request, who):
    person, question = request.getfixturevalue(who), "what did I tell you about my knee?"
    told = person.says(KNEE, kind="note", occurred_at=days_ago(400))
    for n in range(30):
        asked = question.rstrip("?") if n % 2 else question
        person.says(asked, thread="one", state=AFRAID, resonance_index=0.6, occurred_at=NOW)
    assert person.recalls(question, body=AFRAID, anchor="my knee")[0] == told


def test_equal_questions_both_come_back(wordy):
    asked = {wordy.says("What is my LDL?") for _ in range(2)}
    assert set(wordy.recalls("LDL")) == asked


@pytest.mark.parametrize(
    ("text", "share"),
    [
        ("What is my LDL?", 1),
        ("show my LDL", 1),
        ("is my LDL high", 1),
        ("did I take iron", 1),
        ("When I walk, it hurts", 0),
        ("Had my flu shot", 0),
        ("What a week", 0),
        ("My knee hurts, should I rest or swim?", 0.5),
        ("Dr. Okafor left. Why?", 0),
    ],
)
def test_the_asking_part_of_a_message_is_told_from_the_rest(text, share):
    assert words.asking_share(text, words.topic_words(text)) == share


def test_a_letter_that_names_a_vitamin_is_a_word(wordy):
    d, c = wordy.says("I take vitamin D"), wordy.says("I'd take vitamin C")
    assert wordy.recalls("vitamin D") == [d, c]


def test_the_limit_and_the_exclusions_hold(wordy):
    ids = [wordy.says(f"Knee exercise number {n}") for n in range(70)]
    assert len(wordy.recalls("knee exercise", limit=3)) == 3
    assert set(wordy.recalls("knee exercise", limit=100, exclude=ids[:5])) == set(ids[5:])


def test_a_long_message_is_found_by_its_end(person):
    start = " ".join(f"On day {n} we sorted the boxes in the attic." for n in range(175))
    long = person.says(f"{start} Penicillin gives me hives.")
    person.says("We adopted a beagle")
    assert len(start) > 7_500
    assert person.recalls("penicillin") == [long]
    assert person.recalls("am I allergic to antibiotics?") == [long]


def test_a_long_message_recalls_by_its_end(person):
    knee = person.says(KNEE)
    start = " ".join(f"We sorted box {n} in the attic." for n in range(240))
    assert person.recalls(start) == []
    assert person.recalls(f"{start} Should I hike on this knee?") == [knee]


FOREIGN = {
    "Knie": "Mein Knie tut seit der Wanderung weh",
    "cefalee": "J'ai une céfalée chaque matin",
    "что с коленом?": "У меня болит колено после похода",
    "我的膝盖怎么样": "爬山以后膝盖一直疼",
    "頭痛": "昨日から頭痛がひどいです",
    "무릎": "등산 후에 무릎이 아파요",
    "घुटने": "मेरे घुटने में दर्द है",
    "ركبتي": "ركبتي تؤلمني منذ الرحلة",
    "ปวดเข่า": "ฉันปวดเข่ามาก",
}


@pytest.mark.parametrize("who", ["person", "wordy"])
def test_other_languages_match_by_their_words(request, who):
    person = request.getfixturevalue(who)
    ids = {asked: person.says(text) for asked, text in FOREIGN.items()}
    assert {asked: person.recalls(asked)[:1] for asked in ids} == {a: [i] for a, i in ids.items()}
    assert person.recalls("погода завтра") == []


def test_a_withheld_episode_is_found_by_the_persons_words_alone(person):
    person.says("Good question", thread="one")
    drew = person.says(
        "Should I rest?",
        thread="one",
        interpretation="They mean the miscarriage.",
        summary="On the miscarriage.",
        fragments=("miscarriage",),
        tags=("miscarriage",),
        salience_anchor="miscarriage",
    )
    assert drew in person.recalls("miscarriage")
    before = person.index.read(Where(person.key, [drew]), 1)[drew]
    person.withholds(drew)
    after = person.index.read(Where(person.key, [drew]), 1)[drew]
    assert person.recalls("miscarriage", anchor="miscarriage") == []
    assert drew in person.recalls("rest")
    assert after == before | {"interpreted": [], "anchor": []}


@settings(derandomize=True, max_examples=40, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.lists(st.text(max_size=6) | st.sampled_from(["knee ", "since 1850 ", "? ", "last week "])),
    st.datetimes(dt.datetime(1800, 1, 1), dt.datetime(2200, 12, 31), timezones=st.just(dt.UTC)),  # noqa: DTZ001
)
def test_any_text_gives_scores_in_order_and_in_range(person, parts, when):
    text = "".join(parts)
    person.says(text, speaker=text[:9], thread=text[:1], occurred_at=when, state=AFRAID)
    scores = [hit.score for hit in person.hits(text, body=AFRAID, anchor=text, tags=(text,))]
    assert scores == sorted(scores, reverse=True)
    assert all(0 < score <= 1 for score in scores)

"""Each stream ranks by its own signal. The expected winner is the older, so no tie can pass."""

from uuid import uuid4

import pytest

from historian_memory.tuning import tuning
from tests.memory.remembering import AFRAID, CALM, GLAD, NOW, days_ago, state

SCAN = "I have the scan results"


def test_the_weights_are_the_stated_ones():
    assert tuning().weights == {
        "narrative": 0.20,
        "intuition": 0.05,
        "reflection": 0.05,
        "emotion": 0.35,
        "salience": 0.15,
        "sensory": 0.10,
        "temporal": 0.10,
    }


def test_a_score_is_the_sum_of_its_streams_and_none_exceeds_its_weight(person):
    person.says(
        "Dr. Okafor says my knee will ache for weeks",
        interpretation="They fear that the knee won't heal.",
        salience_anchor="knee",
        resonance_index=1,
        state=AFRAID,
        occurred_at=NOW,
    )
    (hit,) = person.hits("Okafor and my aching knee", body=AFRAID, anchor="knee")
    assert hit.streams.keys() == tuning().weights.keys()
    assert all(0 < added <= tuning().weights[stream] for stream, added in hit.streams.items())
    assert hit.score == pytest.approx(sum(hit.streams.values()))


def test_between_equal_words_the_body_decides(person):
    afraid, glad = person.says(SCAN, state=AFRAID), person.says(SCAN, state=GLAD)
    assert person.recalls("the scan results", body=AFRAID) == [afraid, glad]
    assert person.recalls("the scan results", body=GLAD) == [glad, afraid]


def test_a_mildly_stirred_body_prefers_a_strong_feeling_of_its_own_kind(person):
    afraid = person.says(SCAN, state=AFRAID)
    person.says(SCAN, state=CALM)
    person.says(SCAN, state=GLAD)
    uneasy = state(stress=0.52, alertness=0.48, joy=0.35)
    assert person.recalls("the scan results", body=uneasy)[0] == afraid


def test_emotion_finds_the_one_that_felt_alike_among_many_equals(wordy):
    ids = [wordy.says(SCAN, state=AFRAID if n == 45 else GLAD) for n in range(90)]
    assert wordy.recalls("the scan results", body=AFRAID)[0] == ids[45]


def test_with_equal_matrices_the_nearer_colour_wins(person):
    near = person.says(SCAN, state=AFRAID)
    far = person.says(SCAN, state=AFRAID.model_copy(update={"color": GLAD.color}))
    first, second = person.hits("the scan results", body=AFRAID)
    assert (first.id, second.id) == (near, far)
    assert first.streams["emotion"] > second.streams["emotion"]


def test_the_mood_cannot_recall_what_is_irrelevant(person):
    knee = person.says("My knee has hurt since the hike", kind="note", occurred_at=days_ago(900))
    person.says("The landlord wants us out", state=AFRAID, resonance_index=1, occurred_at=NOW)
    assert person.recalls("what did I tell you about my knee?", body=AFRAID) == [knee]


def test_the_mood_cannot_lift_a_loose_match_over_the_answer(person):
    knee = person.says("My knee has hurt since the hike", kind="note", occurred_at=days_ago(900))
    person.says("My leg cramps at night", state=AFRAID, resonance_index=1, occurred_at=NOW)
    assert person.recalls("what did I tell you about my knee?", body=AFRAID)[0] == knee


@pytest.mark.parametrize("body", [None, CALM])
def test_a_body_that_is_down_or_at_rest_adds_nothing(person, body):
    for felt in (None, CALM, AFRAID):
        person.says(SCAN, state=felt)
    hits = person.hits("the scan results", body=body)
    assert [set(hit.streams) for hit in hits] == [{"narrative", "temporal"}] * 3
    assert [hit.score for hit in hits] == pytest.approx([hits[0].score] * 3)


def test_a_calm_turn_gains_nothing_on_a_note(person):
    person.says(SCAN, kind="note")
    person.says(SCAN, state=CALM)
    first, second = person.hits("the scan results", body=AFRAID)
    assert first.streams == pytest.approx(second.streams)


def test_narrative_finds_the_meaning_with_no_word_in_common(person):
    awake = person.says("I lie awake until three most nights")
    person.says("We adopted a beagle")
    assert person.recalls("trouble sleeping") == [awake]


def test_narrative_uses_the_tags(person):
    statin = person.says("The statin gives me cramps")
    assert person.recalls("and before that?") == []
    assert person.recalls("and before that?", tags=("statin",)) == [statin]


def test_narrative_brings_the_reply_in_the_same_thread_only(person):
    person.says("Where did you go on holiday?", kind="note", thread="one")
    boiler = person.says("The boiler broke", kind="note", thread="other")
    reply = person.says("Lisbon, with my sister", kind="note", thread="one")
    found = person.recalls("Where did I go on holiday?")
    assert found[0] == reply
    assert boiler not in found


def test_a_conversations_next_turn_comes_after_the_match_whatever_the_mood(person):
    conversation = uuid4()
    knee = person.says("My knee hurts", conversation_id=conversation)
    person.says("The boiler broke", conversation_id=uuid4())
    after = person.says(
        "It began on Snowdon", conversation_id=conversation, state=AFRAID, resonance_index=1
    )
    assert person.recalls("what did I say about my knee?", body=AFRAID) == [knee, after]


def test_what_followed_a_question_to_the_assistant_is_not_its_answer(person):
    conversation = uuid4()
    asked = person.says("What is my LDL?", conversation_id=conversation)
    person.says("The boiler broke", conversation_id=conversation)
    assert person.recalls("my LDL") == [asked]


def test_intuition_prefers_the_speaker_who_is_named(person):
    priya = person.says("I took up swimming", speaker="Priya")
    tomas = person.says("I took up swimming", speaker="Tomas")
    assert person.recalls("When did Priya take up swimming?") == [priya, tomas]
    assert person.recalls("when did tomas take up swimming?") == [tomas, priya]
    assert person.recalls("What did Priya say?")[0] == priya


def test_intuition_follows_a_name_from_the_best_match(person):
    knee = person.says("I saw Okafor about my knee")
    moved = person.says("Apparently Okafor is moving to Leeds")
    person.says("Apparently Lindqvist is moving to York")
    first, second = person.hits("my knee")
    assert (first.id, second.id) == (knee, moved)
    assert "intuition" in second.streams


def test_reflection_finds_an_episode_by_its_interpretation(person):
    read = person.says("Not again", interpretation="They dread another biopsy.")
    person.says("Not again", interpretation="They are bored.")
    (hit,) = person.hits("biopsy")
    assert hit.id == read
    assert "reflection" in hit.streams


def test_salience_prefers_the_episode_that_resonated(person):
    strong, weak = (person.says(SCAN, resonance_index=index) for index in (0.9, 0.2))
    assert person.recalls("the scan results") == [strong, weak]


def test_salience_prefers_the_episode_with_the_same_anchor(person):
    text = "The scan showed a shadow, and parking was dear"
    shadow, parking = (person.says(text, salience_anchor=a) for a in ("a shadow", "parking"))
    assert person.recalls("the scan", anchor="that shadow") == [shadow, parking]
    assert person.recalls("the scan", anchor="parking") == [parking, shadow]


def test_sensory_prefers_the_same_kind_of_sensation(wordy):
    throbs, itches = wordy.says("My ankle throbs"), wordy.says("My ankle itches")
    assert wordy.recalls("my ankle is sore") == [throbs, itches]
    assert wordy.recalls("a rash on my ankle") == [itches, throbs]


def test_sensory_prefers_the_same_qualia(person):
    same = person.says(SCAN, state=AFRAID)
    other = person.says(SCAN, state=AFRAID.model_copy(update={"qualia": GLAD.qualia}))
    first, second = person.hits("the scan results", body=AFRAID)
    assert (first.id, second.id) == (same, other)
    assert "sensory" in first.streams.keys() - second.streams.keys()


def test_temporal_prefers_a_named_time_or_else_the_recent(person):
    recent, march = (person.says(SCAN, occurred_at=days_ago(days)) for days in (2, 95))
    assert person.recalls("the scan results") == [recent, march]
    assert person.recalls("the scan results in March") == [march, recent]


def test_temporal_finds_the_named_time_among_many_equals(wordy):
    ids = [wordy.says(SCAN, occurred_at=days_ago(31 * n)) for n in range(60)]
    assert wordy.recalls("the scan results in June 2023")[0] == ids[24]

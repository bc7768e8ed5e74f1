import pytest


async def test_an_embodied_turn_gives_the_same_answer_as_a_plain_one(chat, embodied):
    assert await embodied.ask("latest LDL") == await chat.ask("latest LDL")
    assert embodied.step.episode_ids == ()
    assert embodied.step.unquoted_text is None
    assert chat.step.calls == ()


@pytest.mark.parametrize(
    ("message", "anchor", "tag"),
    [
        ("When did I start Lipitor?", "Lipitor", "atorvastatin"),
        ("whats my A1C", "A1C", "hba1c"),
        ("What did I tell you about my knee?", "knee", "knee"),
    ],
)
async def test_the_impression_names_the_subject_by_its_other_names(embodied, message, anchor, tag):
    await embodied.ask(message)
    assert embodied.impression.salience_anchor == anchor
    assert tag in embodied.impression.tags
    assert embodied.impression.stimulus is None


async def test_confidence_is_low_for_a_message_that_is_not_understood(embodied):
    await embodied.ask("What was my latest LDL?")
    assert embodied.impression.confidence_score > 0.8
    await embodied.ask("florp the wibble?")
    assert embodied.impression.confidence_score < 0.4


async def test_fragments_are_what_the_person_stated(embodied):
    await embodied.ask("My left knee hurts. I don't run now. What was my last LDL?")
    assert embodied.proposal.fragments == ["My left knee hurts.", "I don't run now."]
    await embodied.ask("ldl 2023")
    assert embodied.proposal.fragments == []

import pytest


@pytest.mark.parametrize("text", ["My knee aches.", "I walked a mile. " * 60 + "My knee aches."])
def test_a_message_that_was_read_ahead_has_the_same_meaning(embedder, text):
    knee = [(text.index("knee"), text.index("knee") + 4)]
    unread = embedder.cue(text, knee)
    embedder.read_ahead(text)
    embedder.read_ahead("My tax return is late.")
    assert embedder.cue(text, knee) == pytest.approx(unread, abs=1e-6)

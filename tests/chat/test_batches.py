import pytest

from historian_chat.stream import TurnStream, batch_seconds
from historian_models.provider import TextDelta


@pytest.mark.parametrize(("turns", "seconds"), [(1, 0.03), (5, 0.03), (20, 0.12), (500, 0.25)])
def test_a_busy_replica_sends_text_less_often(turns, seconds):
    assert batch_seconds(turns) == pytest.approx(seconds)


async def test_the_first_text_goes_at_once_and_no_batch_loses_any():
    sent = []

    async def publish(frame):
        sent.append(frame.data["content"])

    stream = TurnStream(1, publish, lambda: 500)
    await stream.hear(TextDelta("Your"))
    assert sent == ["Your"]
    for word in (" LDL", " fell."):
        await stream.hear(TextDelta(word))
    await stream.flush()
    assert "".join(sent) == "Your LDL fell."

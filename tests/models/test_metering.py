import asyncio
import datetime as dt
from contextlib import suppress

import pytest

from historian_contracts.settings import AISettings
from historian_models.metering import metered_by
from historian_models.provider import Opening, ProviderError, UserText
from historian_models.registry import provider_for
from tests.support.fake_models import Pause, Reply, Status

# At four characters a token, 1,000.
OPENING = Opening("s" * 4_000, (), (), dt.date(2025, 1, 1))


async def unheard(delta):
    pass


def step(provider, script):
    session = provider_for(AISettings(provider=provider)).open(OPENING)
    return session.step([UserText(script.marker)], unheard)


@pytest.mark.parametrize("provider", ["openai", "google", "local"])
@pytest.mark.parametrize(
    ("reply", "tokens"),
    [
        (Reply("Hello.", tokens=77), [77]),
        (Reply("", tokens=77), [77]),
        (Reply("x" * 2_000, end="early"), [pytest.approx(1_500, abs=20)]),
        (Status(400), []),
    ],
    ids=["whole", "empty", "broken off", "refused"],
)
async def test_a_call_is_counted_unless_it_was_refused(fake, provider, reply, tokens):
    counted = []
    meter = metered_by(lambda *call: counted.append(call))
    with fake.script(reply) as script, meter, suppress(ProviderError):
        await step(provider, script)
    assert counted == [(provider, each) for each in tokens]


async def test_a_cancelled_call_is_charged_to_whoever_began_it(fake):
    counted, pause = [], Pause()
    with fake.script(Reply([pause, "Too late."])) as script:
        with metered_by(lambda _, tokens: counted.append(tokens)):
            call = asyncio.create_task(step("openai", script))
        assert await asyncio.to_thread(pause.reached.wait, 60)
        call.cancel()
        await asyncio.wait([call])
        pause.release()
    assert counted == [pytest.approx(1_000, abs=20)]

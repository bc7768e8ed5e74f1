"""The last step of the session, taken after the person has their answer."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass

from historian_chat.call_arguments import read_arguments
from historian_chat.cim.briefing import phrase
from historian_chat.embodiment.calls import read_prediction
from historian_contracts.embodied_calls import PREDICT, Prediction
from historian_models.provider import Addition, Context, Delta, ProviderError, Session

log = logging.getLogger(__name__)

_SECONDS = 60


@dataclass(frozen=True)
class Continuation:
    """A session that has answered, and the outputs that its last calls are still owed."""

    session: Session
    owed: Sequence[Addition]

    async def predict(self) -> Prediction | None:
        additions = [*self.owed, Context(phrase("predict"))]
        try:
            async with asyncio.timeout(_SECONDS):
                step = await self.session.step(additions, _unheard, force=PREDICT)
        except (ProviderError, TimeoutError) as error:
            log.warning("no prediction: %s", getattr(error, "code", "provider_timeout"))
            return None
        # A model that can't be made to call may write the arguments as its text.
        written = next((call.arguments for call in step.calls if call.name == PREDICT), step.text)
        return read_prediction(read_arguments(written) or {})


async def _unheard(delta: Delta) -> None:
    """The turn's stream has ended."""

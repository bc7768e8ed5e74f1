"""Whether a question is taken. One that is not leaves nothing behind."""

import datetime as dt
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import Request

from historian_contracts.errors import HistorianError
from historian_contracts.settings import AISettings
from historian_gateway.accounts.caller import Caller
from historian_gateway.backend import Policy
from historian_gateway.chat.store import Standing
from historian_gateway.rate_limits import Rate
from historian_models.quotas import is_hosted
from historian_models.registry import chosen_provider

_RETRY_SECONDS = 5


async def admit_turn(request: Request, caller: Caller) -> None:
    backend, account_id = caller.backend, caller.tenant.account_id
    rate = Rate("turns", account_id.hex, backend.policy.turns_per_minute)
    await backend.load.open_stream(request, account_id, rate)
    await backend.load.turns.admit()


def check_standing(standing: Standing, policy: Policy, settings: AISettings) -> None:
    refusal = policy.quotas.refusal(standing.tokens_today, standing.tokens_month)
    if refusal and is_hosted(chosen_provider(settings)):
        raise refusal
    if standing.pending >= (most := policy.bounds.account_turns):
        message = f"The limit is {most} unanswered questions at once. Wait for one, or cancel it."
        raise HistorianError(message, "rate_limited", 429, _RETRY_SECONDS)


@contextmanager
def heeding_emergencies(question: str) -> Iterator[None]:
    """Someone with chest pain must not be told only to try again later."""
    try:
        yield
    except HistorianError as error:
        # Slow to import, and most gateways never refuse a turn.
        from historian_models.builtin.emergencies import emergency_advice

        today = dt.datetime.now(dt.UTC).date()
        if error.retry_after and (advice := emergency_advice(question, today)):
            error.message = f"{advice}\n\n{error.message}"
        raise

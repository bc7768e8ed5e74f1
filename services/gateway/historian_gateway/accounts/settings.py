"""A person's choice of provider and mode."""

from fastapi import APIRouter

from historian_bus import subjects
from historian_bus.bus import BusError
from historian_contracts.base import Input
from historian_contracts.errors import HistorianError
from historian_contracts.settings import AISettings, ConnectionReport, ConnectionTest, ProviderName
from historian_gateway.accounts import store
from historian_gateway.accounts.caller import SignedIn
from historian_models.registry import ProviderInfo, chosen_provider, providers

router = APIRouter(prefix="/api/settings", tags=["settings"])

# Each one is paid for with the operator's key.
_TESTS_PER_MINUTE = 10
_TEST_SECONDS = 30
_BUS_SECONDS = 3


class ProviderToTest(Input):
    provider: ProviderName


@router.get("/ai")
async def get_settings(caller: SignedIn) -> AISettings:
    return caller.settings


@router.put("/ai")
async def change_settings(changes: AISettings, caller: SignedIn) -> AISettings:
    """Changes only what it names."""
    async with caller.transaction() as connection:
        return await store.change_settings(connection, changes)


@router.get("/providers")
async def list_providers(caller: SignedIn) -> dict[str, list[ProviderInfo]]:
    """Which providers the operator has set up."""
    return {"data": providers()}


@router.post("/connection-test")
async def test_connection(given: ProviderToTest, caller: SignedIn) -> ConnectionReport:
    """Sends the provider one fixed line, and nothing of the record. Its failure is a 200 too."""
    backend, settings = caller.backend, caller.settings
    who = caller.tenant.account_id.hex
    await backend.rate_limits.spend("connection tests", who, _TESTS_PER_MINUTE)
    model = settings.model if given.provider == chosen_provider(settings) else None
    tried = settings.model_copy(update={"provider": given.provider, "model": model})
    test = ConnectionTest(settings=tried, seconds=_TEST_SECONDS, tenant=caller.tenant)
    try:
        return await backend.bus.request(
            subjects.CONNECTION_TEST, test, ConnectionReport, _TEST_SECONDS + _BUS_SECONDS
        )
    except BusError:
        message = "The service that answers questions, chat-orchestrator, is not answering."
        raise HistorianError(f"{message} Try again shortly.", "unavailable", 503, 2) from None

"""A person's choice of provider and mode."""

from fastapi import APIRouter

from historian_contracts.settings import AISettings
from historian_gateway.accounts import store
from historian_gateway.accounts.caller import SignedIn
from historian_models.registry import ProviderInfo, providers

router = APIRouter(prefix="/api/settings", tags=["settings"])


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

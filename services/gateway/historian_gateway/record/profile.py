"""The profile's routes."""

from fastapi import APIRouter

from historian_contracts.profile import Profile
from historian_gateway.accounts.caller import SignedIn
from historian_gateway.usage.storage import ROOM_FOR_PROFILE
from historian_record.store.reading import PostgresReader
from historian_record.store.writing import lock_record, save_profile

router = APIRouter(prefix="/api/profile", tags=["record"])


@router.get("")
async def get_profile(caller: SignedIn) -> Profile:
    async with caller.reading() as reader:
        return await reader.profile()


@router.put("", dependencies=ROOM_FOR_PROFILE)
async def change_profile(changes: Profile, caller: SignedIn) -> Profile:
    """Changes only what it names. Null, or an empty list, clears a field."""
    async with caller.transaction() as connection:
        await lock_record(connection)
        before = await PostgresReader(connection, include_private=True).profile()
        named = {name: getattr(changes, name) for name in changes.model_fields_set}
        profile = before.model_copy(update=named)
        await save_profile(connection, profile)
    return profile

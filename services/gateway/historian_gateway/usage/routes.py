"""An account's own usage, against its limits."""

import datetime as dt

from fastapi import APIRouter
from pydantic import Field

from historian_contracts.base import Model
from historian_gateway.accounts.caller import SignedIn
from historian_models.quotas import TOKENS_SPENT, next_day

router = APIRouter(prefix="/api/usage", tags=["accounts"])


class StorageUsage(Model):
    """Of every record that the account owns, and of its notes."""

    used_bytes: int
    file_bytes: int
    record_bytes: int = Field(description="Events, profiles and notes.")
    limit_bytes: int | None = Field(description="Null if there is no limit.")


class TokenUsage(Model):
    """Of hosted models, since midnight UTC."""

    used: int
    limit: int | None = Field(description="Null if there is no limit.")
    resets_at: dt.datetime
    blocked: str | None = Field(
        description="Why hosted models can't be used now, and until when. It may be the "
        "installation's cap. Null if they can."
    )


class Usage(Model):
    storage: StorageUsage
    tokens: TokenUsage


@router.get("")
async def get_usage(caller: SignedIn) -> Usage:
    """The account's own, whichever record is picked."""
    quotas, now = caller.backend.policy.quotas, dt.datetime.now(dt.UTC)
    async with caller.transaction() as connection:
        (row,) = await connection.fetch(f"SELECT *, {TOKENS_SPENT} FROM usage.own_storage()")
    refusal = quotas.refusal(row["tokens_today"], row["tokens_month"], now)
    return Usage(
        storage=StorageUsage(
            used_bytes=row["files"] + row["events"],
            file_bytes=row["files"],
            record_bytes=row["events"],
            limit_bytes=quotas.storage_bytes(row["quota_mb"]),
        ),
        tokens=TokenUsage(
            used=row["tokens_today"],
            limit=quotas.daily_tokens or None,
            resets_at=next_day(now),
            blocked=refusal.message if refusal else None,
        ),
    )

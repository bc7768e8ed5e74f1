"""How much an account may store and spend, and what it is told when that is used up."""

import datetime as dt
import math
from dataclasses import dataclass

from historian_bus.environment import whole_number
from historian_contracts import limits
from historian_contracts.errors import HistorianError

# Columns for any query under a tenant, so that a check needs no round trip of its own.
TOKENS_SPENT = """
  coalesce((SELECT tokens FROM usage.days
            WHERE account_id = tenancy.account_id() AND day = usage.today()), 0) AS tokens_today,
  coalesce((SELECT tokens FROM usage.months WHERE month = usage.this_month()), 0) AS tokens_month"""

_STILL_WORKS = "The builtin provider and the local report reader still work."


class TokenLimitError(HistorianError):
    def __init__(self, reason: str, code: str, lifts: dt.datetime, now: dt.datetime) -> None:
        when = f"The limit lifts on {lifts.day} {lifts:%B %Y} at 00:00 UTC."
        wait = math.ceil((lifts - now).total_seconds())
        super().__init__(f"{reason} {when} {_STILL_WORKS}", code, 429, wait)


@dataclass(frozen=True)
class Quotas:
    """0 is no limit."""

    are_on: bool = False
    storage_mb: int = 0
    daily_tokens: int = 0
    monthly_tokens: int = 0

    @classmethod
    def from_environment(cls) -> "Quotas":
        quotas = cls(
            are_on=True,
            storage_mb=whole_number("HISTORIAN_STORAGE_MB", limits.DEFAULT_STORAGE_MB),
            daily_tokens=whole_number("HISTORIAN_DAILY_TOKENS", limits.DEFAULT_DAILY_TOKENS),
            monthly_tokens=whole_number("HISTORIAN_MONTHLY_TOKENS", limits.DEFAULT_MONTHLY_TOKENS),
        )
        return quotas if whole_number("HISTORIAN_RATE_LIMIT", limits.DEFAULT_RATE_LIMIT) else cls()

    def storage_bytes(self, own_mb: int | None) -> int | None:
        """`own_mb` is what the operator set for the account, if anything."""
        megabytes = self.storage_mb if own_mb is None else own_mb
        return megabytes * limits.MEGABYTE if self.are_on and megabytes else None

    def refusal(
        self, today: int, month: int, now: dt.datetime | None = None
    ) -> TokenLimitError | None:
        """`today` is the account's tokens and `month` the installation's, which lifts later."""
        now = now or dt.datetime.now(dt.UTC)
        if 0 < self.monthly_tokens <= month:
            reason = "This installation has used its tokens of hosted models for the month."
            return TokenLimitError(reason, "token_cap", next_month(now), now)
        if 0 < self.daily_tokens <= today:
            reason = f"You have used today's {self.daily_tokens:,} tokens of hosted models."
            return TokenLimitError(reason, "token_limit", next_day(now), now)
        return None


def next_day(now: dt.datetime) -> dt.datetime:
    return dt.datetime.combine(now.date() + dt.timedelta(days=1), dt.time(), dt.UTC)


def next_month(now: dt.datetime) -> dt.datetime:
    return dt.datetime(now.year + now.month // 12, now.month % 12 + 1, 1, tzinfo=dt.UTC)

"""How much an account may store and spend, and what it is told when that is used up."""

import datetime as dt
import math
from dataclasses import dataclass

from historian_bus.environment import whole_number
from historian_contracts import limits
from historian_contracts.errors import HistorianError
from historian_contracts.settings import ProviderName
from historian_database.pool import Connection

# Columns for any query under a tenant, so that a check needs no round trip of its own.
TOKENS_SPENT = """
  coalesce((SELECT tokens FROM usage.days
            WHERE account_id = tenancy.account_id() AND day = usage.today()), 0) AS tokens_today,
  coalesce((SELECT tokens FROM usage.months WHERE month = usage.this_month()), 0) AS tokens_month"""

_STILL_WORKS = "The builtin provider and the local report reader still work."


class TokenLimitError(HistorianError):
    def __init__(self, reason: str, code: str, now: dt.datetime) -> None:
        lifts = _LIFTS[code](now)
        when = f"The limit lifts on {lifts.day} {lifts:%B %Y} at 00:00 UTC."
        wait = seconds_until_lifted(code, now)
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
            return TokenLimitError(reason, "token_cap", now)
        if 0 < self.daily_tokens <= today:
            reason = f"You have used today's {self.daily_tokens:,} tokens of hosted models."
            return TokenLimitError(reason, "token_limit", now)
        return None


def is_hosted(provider: ProviderName) -> bool:
    """The others run on the operator's own machines, so no limit counts them."""
    return provider not in ("builtin", "local")


async def refusal_now(connection: Connection, quotas: Quotas) -> TokenLimitError | None:
    (spent,) = await connection.fetch(f"SELECT {TOKENS_SPENT}")
    return quotas.refusal(spent["tokens_today"], spent["tokens_month"])


def seconds_until_lifted(code: str, now: dt.datetime) -> int | None:
    """None unless `code` is that of a token limit."""
    lifts = _LIFTS.get(code)
    return math.ceil((lifts(now) - now).total_seconds()) if lifts else None


def next_day(now: dt.datetime) -> dt.datetime:
    return dt.datetime.combine(now.date() + dt.timedelta(days=1), dt.time(), dt.UTC)


def next_month(now: dt.datetime) -> dt.datetime:
    return dt.datetime(now.year + now.month // 12, now.month % 12 + 1, 1, tzinfo=dt.UTC)


_LIFTS = {"token_limit": next_day, "token_cap": next_month}

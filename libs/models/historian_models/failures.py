"""Every way that a model's API fails, as an error that names the provider, cause and fix."""

import datetime as dt
import math
import re
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

from historian_models.endpoints import Endpoint
from historian_models.provider import ProviderError, ToolsRefusedError

_KEY = re.compile(r"\b(sk-|AIza)[\w*.-]{6,}")
_BAD_KEY = re.compile(r"API[ _]key[ _](not valid|invalid|expired)", re.IGNORECASE)
_NO_QUOTA = re.compile(r"insufficient_quota|billing_hard_limit|PerDay|limit: 0\b")
_TOO_LONG = re.compile(
    r"context[ _](length|size|window)|maximum model length|input token count|prompt is too long",
    re.IGNORECASE,
)
_ABOUT_TOOLS = re.compile(
    r"(?<![a-z])(tools?|functions?|jinja|thought.?signature)(?![a-z])|function.?(call|decl)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Rejection:
    """What an API said instead of replying. `labels` are its codes, for matching only."""

    status: int
    message: str = ""
    labels: str = ""
    retry_after: str | None = None


def rejected(endpoint: Endpoint, rejection: Rejection, *, sent_tools: bool) -> ProviderError:
    who, status = endpoint.label, rejection.status
    everything = f"{rejection.labels} {rejection.message}"
    said = _quoted(endpoint, rejection.message)
    if status == 401 or _BAD_KEY.search(everything):
        # What an API says of a bad key often repeats part of it.
        return ProviderError(
            f"{who} did not accept the key. Check {endpoint.key_variable} on the server.",
            "provider_auth",
        )
    if status == 403:
        return ProviderError(
            f"{who} denied access{said}. Check what {endpoint.key_variable} is allowed to use.",
            "provider_auth",
        )
    if status == 402 or (status == 429 and _NO_QUOTA.search(everything)):
        return ProviderError(
            f"{who} says that the account's quota is used up. "
            "Add credit or raise the quota, or choose another provider.",
            "provider_quota",
        )
    wait = _seconds(rejection.retry_after)
    if status == 429:
        return ProviderError(
            f"{who} is limiting requests. Ask again in {f'{wait} s' if wait else 'a moment'}.",
            "provider_rate_limited",
            retryable=True,
            retry_after=wait,
        )
    # llama.cpp answers 500 to both of the next two, and no retry mends either.
    if status == 413 or _TOO_LONG.search(everything):
        return too_long(endpoint, said)
    if sent_tools and status in (400, 422, 500, 501) and _ABOUT_TOOLS.search(everything):
        return tools_refused(endpoint, said)
    if status >= 500 or status in (408, 409):
        return ProviderError(
            f"{who} failed with status {status}{said}. Ask again in a moment.",
            "provider_unavailable",
            retryable=True,
            retry_after=wait,
        )
    return ProviderError(
        f"{who} rejected the request with status {status}{said}. Check the model in your "
        f"settings, and {endpoint.model_variable} and {endpoint.url_variable} on the server.",
        "provider_bad_request",
    )


def tools_refused(endpoint: Endpoint, said: str) -> ToolsRefusedError:
    return ToolsRefusedError(
        f"{endpoint.label} can't use tools with this model{said}. "
        "Choose another model, or turn agentic mode off.",
        "provider_refused_tools",
    )


def too_long(endpoint: Endpoint, said: str) -> ProviderError:
    fix = "Start a new conversation, or ask about less at once"
    if not endpoint.default_url:
        fix += ", and check that HISTORIAN_LOCAL_CONTEXT is no larger than the server's context"
    return ProviderError(
        f"{endpoint.label} can't fit the request in the model's context{said}. {fix}.",
        "provider_context_overflow",
    )


def unreachable(endpoint: Endpoint) -> ProviderError:
    return ProviderError(
        f"{endpoint.label} could not be reached. Check that it is up, "
        f"and the network and {endpoint.url_variable} on the server.",
        "provider_unavailable",
        retryable=True,
    )


def silent(endpoint: Endpoint, seconds: float) -> ProviderError:
    return ProviderError(
        f"{endpoint.label} sent nothing for {seconds:g} s. "
        "Ask again, or raise HISTORIAN_PROVIDER_TIMEOUT on the server.",
        "provider_timeout",
        retryable=True,
    )


def incomplete(
    endpoint: Endpoint, what: str = "stopped before its reply was finished"
) -> ProviderError:
    message = f"{endpoint.label} {what}. Ask again."
    return ProviderError(message, "provider_incomplete", retryable=True)


def unreadable(endpoint: Endpoint) -> ProviderError:
    return incomplete(endpoint, "sent a reply that could not be read")


def out_of_room(endpoint: Endpoint) -> ProviderError:
    return ProviderError(
        f"{endpoint.label} reached its length limit without an answer. "
        "Ask a narrower question, or lower the reasoning effort.",
        "provider_incomplete",
    )


def refused(endpoint: Endpoint, reason: str) -> ProviderError:
    return ProviderError(
        f"{endpoint.label} declined to answer{_quoted(endpoint, reason)}. "
        "Reword the question, or choose another provider.",
        "provider_refused",
    )


def _quoted(endpoint: Endpoint, message: str) -> str:
    # A proxy's error page says nothing that its status does not.
    if message.lstrip().startswith("<"):
        return ""
    if key := endpoint.key:
        message = message.replace(key, "[key]")
    words = "".join(c if c.isprintable() else " " for c in message[:2000]).split()
    text = _KEY.sub("[key]", " ".join(words)).rstrip(".")
    return f' ("{text[:300]}")' if text else ""


def _seconds(retry_after: str | None) -> int | None:
    """Retry-After holds either seconds or a date."""
    if not retry_after:
        return None
    try:
        return max(0, math.ceil(float(retry_after)))
    except (ValueError, OverflowError):
        pass
    try:
        wait = parsedate_to_datetime(retry_after) - dt.datetime.now(dt.UTC)
    except (ValueError, TypeError):
        return None
    return max(0, math.ceil(wait.total_seconds()))

"""Whether each part really answers, which a live pid doesn't show."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

import asyncpg
from nats.aio.client import Client as Nats
from redis.asyncio import Redis

from historian_bus.health import probe

_SECONDS = 3


async def _ping_nats(url: str) -> None:
    faults: list[Exception] = []

    async def keep(error: Exception) -> None:
        faults.append(error)

    client = Nats()
    try:
        await client.connect(
            url,
            allow_reconnect=False,
            max_reconnect_attempts=1,
            reconnect_time_wait=0,
            error_cb=keep,
        )
    except Exception as error:
        raise (faults[-1] if faults else error) from None
    try:
        reply = await client.request("$JS.API.INFO", timeout=_SECONDS)
        if "error" in json.loads(reply.data):
            raise ConnectionError("JetStream is off")
    except Exception:
        raise ConnectionError("JetStream doesn't answer; start nats-server with -js") from None
    finally:
        await client.close()


async def _ping_postgres(url: str) -> None:
    connection = await asyncpg.connect(url)
    try:
        await connection.execute("SELECT 1")
    finally:
        await connection.close()


async def _ping_redis(url: str) -> None:
    async with Redis.from_url(url) as client:
        await client.ping()


_PINGS: dict[str, Callable[[str], Awaitable[None]]] = {
    "nats": _ping_nats,
    "postgres": _ping_postgres,
    "redis": _ping_redis,
}


async def _fault(server: str, url: str) -> str | None:
    try:
        await asyncio.wait_for(_PINGS[server](url), _SECONDS)
    except TimeoutError:
        return f"no answer within {_SECONDS} seconds"
    except ValueError:
        # The message may quote the URL, password and all.
        return "it is not a valid URL for that server"
    except Exception as error:
        reason = str(error).rstrip(".") or type(error).__name__
        password = urlsplit(url).password
        return reason.replace(password, "…") if password else reason
    return None


async def server_faults(urls: Mapping[str, str]) -> dict[str, str]:
    """Why each server that doesn't answer doesn't."""
    faults = await asyncio.gather(*(_fault(server, url) for server, url in urls.items()))
    return {server: fault for server, fault in zip(urls, faults, strict=True) if fault}


async def silent_services(nats_url: str, services: Sequence[str]) -> list[str]:
    try:
        answers = await asyncio.wait_for(probe(nats_url, services), 2 * _SECONDS)
    except Exception:
        return list(services)
    return [service for service in services if not answers.get(service)]


def gateway_status(url: str, path: str) -> int | None:
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=2 * _SECONDS)) as connection:
        try:
            connection.request("GET", path)
            return connection.getresponse().status
        except (OSError, HTTPException):
            return None

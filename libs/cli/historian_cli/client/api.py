"""The HTTP API, with every failure turned into one line for the person."""

import ipaddress
import ssl
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx

from historian_cli.client.credentials import Credentials, current, load
from historian_cli.client.naming import named, whose
from historian_cli.terminal import note, one_line
from historian_contracts.errors import HistorianError

_PATIENCE_SECONDS = 60
_RATE_LIMIT_WAITS = 10


class UnreachableError(HistorianError):
    """The server may be restarting, so what is safe to repeat is worth repeating."""


class Patience:
    """Waits out a restart, but not for ever."""

    def __init__(self) -> None:
        self._deadline: float | None = None

    def renew(self) -> None:
        self._deadline = None

    def wait(self) -> bool:
        self._deadline = self._deadline or time.monotonic() + _PATIENCE_SECONDS
        time.sleep(0.5)
        return time.monotonic() < self._deadline


def is_loopback(url: str) -> bool:
    host = httpx.URL(url).host
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _direct(url: str) -> httpx.HTTPTransport:
    if httpx.URL(url).scheme == "http":
        # Loading the root certificates takes longer than most requests. This trusts none.
        return httpx.HTTPTransport(verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    return httpx.HTTPTransport()


class Api:
    def __init__(self, credentials: Credentials) -> None:
        self.url = credentials.url
        self._signed_in = credentials.token is not None
        self._http = httpx.Client(
            base_url=self.url,
            headers={"Authorization": f"Bearer {credentials.token}"} if credentials.token else {},
            timeout=httpx.Timeout(120, connect=10),
            # A proxy has no business with this machine's own traffic. A transport of our own
            # turns off the proxy variables, and still reads SSL_CERT_FILE.
            transport=_direct(self.url) if is_loopback(self.url) else None,
        )

    @contextmanager
    def stream(self, method: str, path: str, **options: Any) -> Iterator[httpx.Response]:
        try:
            with self._http.stream(method, path, **options) as response:
                if not response.is_success:
                    response.read()
                    raise self._refusal(response)
                yield response
        except httpx.ConnectError as error:
            raise UnreachableError(
                f"Can't reach {self.url} ({error}). Start it with `historian up`, or name the "
                "right address in HISTORIAN_URL."
            ) from None
        except httpx.RequestError as error:
            reason = "timed out" if isinstance(error, httpx.TimeoutException) else "was lost"
            raise UnreachableError(f"The connection to {self.url} {reason}.") from None

    def call(self, method: str, path: str, **options: Any) -> Any:
        with self.stream(method, path, **options) as response:
            try:
                return response.json() if response.read() else None
            except ValueError:
                raise self.stranger(response) from None

    def call_in_turn(self, method: str, path: str, **options: Any) -> Any:
        """Waits out a rate limit or a full server. Neither took the request, so it is repeated."""
        for _ in range(_RATE_LIMIT_WAITS):
            try:
                return self.call(method, path, **options)
            except HistorianError as error:
                if error.status != 429 and error.code != "overloaded":
                    raise
                seconds = min(error.retry_after or _PATIENCE_SECONDS, _PATIENCE_SECONDS)
                note(f"The server is limiting requests. Trying again in {seconds} s.")
                time.sleep(seconds)
        return self.call(method, path, **options)

    def pick_record(self, given: str) -> None:
        """Says which it is, so that no one imports into another person's record unawares."""
        records = self.call("GET", "/api/records")["data"]
        stored = load()
        if stored and stored.record == given and all(each["id"] != given for each in records):
            raise HistorianError(
                "The record that you picked was deleted, or is no longer shared with you. "
                "Run `historian records use default` for your own, or pick another."
            )
        record = named(records, given, "record")
        if not record["isDefault"]:
            self._http.headers["X-Record"] = record["id"]
            note(f"Record: {whose(record)}")

    def stranger(self, response: httpx.Response) -> HistorianError:
        moved = response.headers.get("location")
        hint = f"It points to {one_line(moved)}" if moved else "Check the address"
        return HistorianError(
            f"{self.url} answered HTTP {response.status_code}, and not as Health Historian "
            f"does. {hint}.",
            "unexpected_reply",
        )

    def _refusal(self, response: httpx.Response) -> HistorianError:
        status = response.status_code
        try:
            body = response.json()
            error = HistorianError(one_line(str(body["error"])), body["code"], status)
        except (ValueError, KeyError, TypeError):
            error = self.stranger(response)
        if status == 401 and self._signed_in:
            message = f"{self.url} doesn't accept the token. Run `historian login`."
            return HistorianError(message, error.code, status)
        wait = response.headers.get("retry-after", "")
        seconds = int(wait) if wait.isdecimal() else None
        if status == 429:
            return HistorianError(error.message, error.code, status, seconds)
        if status in (502, 503, 504):
            return UnreachableError(error.message, error.code, status, seconds)
        return error


def signed_in() -> Api:
    """Acts on the record that was picked, if one was."""
    api = as_account()
    if record := current().record:
        api.pick_record(record)
    return api


def as_account() -> Api:
    credentials = current()
    if credentials.token is None:
        raise HistorianError(
            f"You are not signed in to {credentials.url}. Run `historian login`, or set "
            "HISTORIAN_TOKEN."
        )
    return Api(credentials)

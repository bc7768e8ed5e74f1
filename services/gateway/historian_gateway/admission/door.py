"""Bounds the requests in flight, and sees that every refusal for load says when to come back."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from http import HTTPStatus

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from historian_contracts.errors import HistorianError
from historian_gateway.admission.capacity import Capacity
from historian_gateway.client_address import client_address
from historian_gateway.errors import respond

_STAY = "historian.stay"
_COME_BACK = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)


@dataclass(frozen=True)
class Stay:
    """What a request holds until the last byte of its response, which outlasts its route."""

    # Closed early by a stream, which is counted among the streams from then on.
    in_flight: ExitStack = field(default_factory=ExitStack)
    held: ExitStack = field(default_factory=ExitStack)


def stay_of(request: HTTPConnection) -> Stay:
    stay: Stay = request.scope[_STAY]
    return stay


class Door:
    def __init__(self, app: ASGIApp, most: int, *, limits_addresses: bool) -> None:
        self._app = app
        self._requests = Capacity(most, "requests in hand")
        self._most_from_one = (most + 1) // 2 if limits_addresses else most
        self._from: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A gateway that is only busy must not be restarted for it.
        if scope["type"] != "http" or scope["path"] == "/healthz":
            return await self._app(scope, receive, send)

        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] in _COME_BACK:
                own = message.get("headers", ())
                if all(name != b"retry-after" for name, _ in own):
                    message["headers"] = [*own, (b"retry-after", b"2")]
            await send(message)

        stay = scope[_STAY] = Stay()
        with stay.in_flight, stay.held:
            try:
                stay.in_flight.enter_context(self._requests.one())
                stay.in_flight.enter_context(self._one_from(client_address(HTTPConnection(scope))))
            except HistorianError as error:
                stay.in_flight.close()
                return await respond(error)(scope, receive, send)
            return await self._app(scope, receive, sending)

    @contextmanager
    def _one_from(self, address: str) -> Iterator[None]:
        if self._from[address] >= self._most_from_one:
            message = (
                f"The limit is {self._most_from_one} requests at once from one address. "
                "Let some end, and try again."
            )
            raise HistorianError(message, "rate_limited", 429, 2)
        self._from[address] += 1
        try:
            yield
        finally:
            self._from[address] -= 1
            if not self._from[address]:
                del self._from[address]

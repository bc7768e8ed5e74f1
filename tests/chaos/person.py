"""One account's client. It journals every request, and never sends a write twice."""

import httpx

from tests.chaos.journal import new_word


class Person:
    def __init__(self, number, client, journal):
        self.number, self.client, self.journal = number, client, journal

    def begin(self, kind, rng):
        return self.journal.begin(kind, new_word(rng), self.number)

    def send(self, method, path, *, stream=False, **content):
        """None if the connection broke before the reply."""
        request = self.client.build_request(method, path, **content)
        try:
            response = self.client.send(request, stream=stream)
        except httpx.TransportError:
            response = None
        self.journal.replies.append((f"{method} {path}", response and response.status_code))
        return response

    def write(self, item, state, method, path, **content):
        """The response, if it acknowledges that the item is now in this state."""
        item.may_become(state)
        response = self.send(method, path, **content)
        if response is None:
            return None
        if response.is_success:
            item.became(state)
            return response
        if response.is_client_error:
            item.stayed()
        response.close()
        return None

"""The load's conversations, and a client that resumes a broken stream."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx

from tests.chaos import slow_model
from tests.chaos.journal import Stream
from tests.support.api import SSE, frames_of

_RETRY_SECONDS = 0.3


def converse(person, rng):
    """One message, and then two at once."""
    by_model = rng.random() < 0.6
    settings = {"provider": "openai" if by_model else "builtin", "embodiedMode": rng.random() < 0.6}
    chances = [random.Random(rng.random()) for _ in range(3)]
    if conversation := _ask(person, chances[0], settings, None):
        with ThreadPoolExecutor(2) as both:
            list(both.map(lambda each: _ask(person, each, settings, conversation), chances[1:]))


def _ask(person, rng, settings, conversation):
    item, by_model = person.begin("message", rng), settings["provider"] != "builtin"
    by_rules = f"My word is {item.word}. What is my latest LDL?"
    text = slow_model.question(item.word) if by_model else by_rules
    body = {"message": text, "conversationId": conversation, "settings": settings}
    response = person.write(item, text, "POST", "/api/ai/chat", json=body, headers=SSE, stream=True)
    if response is None:
        return None
    stream = Stream(item.word, response.headers["x-turn-id"], by_model)
    person.journal.streams.append(stream)
    _read(response, stream, hangs_up=rng.random() < 0.2)
    while not stream.has_ended:
        time.sleep(_RETRY_SECONDS)
        _resume(person, stream)
    return response.headers["x-conversation-id"]


def _resume(person, stream):
    path, after = f"/api/ai/turns/{stream.turn_id}/events", {"Last-Event-ID": str(stream.last_id)}
    if response := person.send("GET", path, headers=after, stream=True):
        if response.is_success:
            stream.resumptions += 1
            _read(response, stream)
        response.close()


def _read(response, stream, *, hangs_up=False):
    """It reads past the ending, so that a second one would be seen."""
    with closing(response), suppress(httpx.TransportError):
        for frame in frames_of(response):
            stream.frames.append(frame)
            if hangs_up and not stream.has_ended:
                return

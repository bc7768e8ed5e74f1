"""The server: finds each request's script, applies the vendor's rules, and plays the step."""

import asyncio
import secrets
import string
import threading

import orjson
from aiohttp import web

from tests.support.fake_models.chat_wire import ChatWire
from tests.support.fake_models.gemini_wire import GeminiWire
from tests.support.fake_models.openai_wire import OpenAIWire
from tests.support.fake_models.script import (
    BrokenRuleError,
    Delay,
    Hang,
    Pause,
    Raw,
    Reply,
    Script,
    Seen,
    SharedScript,
    Status,
)


class FakeModels:
    def __init__(self):
        self.url = ""
        self.local_models = ["nomic-embed-text", "fake-local"]
        self.local_template = None
        self.unscripted: list[Seen] = []
        self._scripts: list[Script] = []

    @property
    def env(self):
        return {
            "OPENAI_API_KEY": OpenAIWire.key,
            "OPENAI_BASE_URL": f"{self.url}/openai/v1",
            "GOOGLE_API_KEY": GeminiWire.key,
            "GOOGLE_GEMINI_BASE_URL": f"{self.url}/gemini",
            "HISTORIAN_LOCAL_URL": f"{self.url}/local/v1",
            "HISTORIAN_TOKENIZER_DOWNLOAD": "0",
        }

    def script(self, *steps, marker=None, repeat=False):
        # Consonants only, so that it reads as no number, date, marker or drug.
        letters = [c for c in string.ascii_lowercase if c not in "aeiouy"]
        marker = marker or "zq" + "".join(secrets.choice(letters) for _ in range(10))
        self._scripts.append(Script(marker, steps, repeat))
        return self._scripts[-1]

    def shared_script(self, *steps, marker):
        self._scripts.append(SharedScript(marker, steps))
        return self._scripts[-1]

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _start(self):
        app = web.Application(client_max_size=100 * 1024 * 1024)
        routes = {
            "/openai/v1/responses": OpenAIWire(),
            "/gemini/v1beta/models/{model}:streamGenerateContent": GeminiWire(),
            "/local/v1/chat/completions": ChatWire(),
        }
        for path, wire in routes.items():
            app.router.add_post(path, self._handler(wire))
        app.router.add_get("/local/v1/models", self._models)
        app.router.add_post("/local/apply-template", self._apply_template)
        self._runner = web.AppRunner(
            app, handler_cancellation=True, access_log=None, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def _models(self, request):
        return web.json_response({"data": [{"id": name} for name in self.local_models]})

    async def _apply_template(self, request):
        """Only llama.cpp has this route. `local_template` turns a request into a prompt."""
        if self.local_template is None:
            return web.Response(status=404)
        return web.json_response({"prompt": self.local_template(await request.json())})

    def _handler(self, wire):
        async def handle(request):
            if not wire.is_authorised(request.headers):
                return _failure(wire, wire.bad_key)
            seen = wire.see(orjson.loads(await request.read()), request)
            seen.headers = {name.lower(): value for name, value in request.headers.items()}
            seen.client_port = request.transport.get_extra_info("peername")[1]
            step = self._step_for(wire, seen)
            try:
                return await _play(wire, step, seen, request)
            except (asyncio.CancelledError, ConnectionError):
                seen.dropped.set()
                raise

        return handle

    def _step_for(self, wire, seen):
        said = seen.user_text
        found = (s for s in reversed(self._scripts) if not s.closed and s.marker in said)
        if (script := next(found, None)) is None:
            self.unscripted.append(seen)
            return Status(400, "No script's marker is in this request.")
        script.requests.append(seen)
        try:
            wire.check(seen)
            return script.take(seen)
        except BrokenRuleError as fault:
            script.faults.append(str(fault))
            return Status(400, str(fault))


async def _play(wire, step, seen, request):
    if isinstance(step, Hang):
        await asyncio.Event().wait()
    if not isinstance(step, Reply | Raw):
        return _failure(wire, step if isinstance(step, Status) else wire.failures[type(step)])
    if isinstance(step, Reply) and step.delay:
        await asyncio.sleep(step.delay)
    content_type = step.content_type if isinstance(step, Raw) else "text/event-stream"
    response = web.StreamResponse(headers={"Content-Type": content_type})
    await response.prepare(request)
    for event in step.events if isinstance(step, Raw) else wire.events(step, seen):
        if isinstance(event, Delay):
            await asyncio.sleep(event.seconds)
        elif isinstance(event, Pause):
            event.reached.set()
            await _until(event.released)
        else:
            await response.write(event if isinstance(event, bytes) else wire.frame(event))
    if step.end == "hang":
        await asyncio.Event().wait()
    if step.end == "cut":
        # Long enough for the client to read what came before.
        await asyncio.sleep(0.05)
        request.transport.close()
    return response


async def _until(event):
    while not event.is_set():  # noqa: ASYNC110 (it is set from another thread)
        await asyncio.sleep(0.002)


def _failure(wire, status):
    headers = {} if status.retry_after is None else {"Retry-After": str(status.retry_after)}
    body = wire.error_body(status) if status.body is None else status.body
    if isinstance(body, str):
        return web.Response(status=status.code, text=body, headers=headers)
    return web.json_response(body, status=status.code, headers=headers)

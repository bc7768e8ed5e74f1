"""One question about one file, which a hosted model answers in JSON of a given shape."""

import asyncio
import base64
import datetime as dt
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field
from typing import Any

from historian_contracts.settings import AISettings
from historian_models import failures
from historian_models.endpoints import GEMINI, OPENAI, Endpoint
from historian_models.gemini import sdk
from historian_models.gemini.provider import GeminiProvider
from historian_models.openai.provider import OpenAIProvider
from historian_models.provider import Delta, Opening, ProviderError, UserText
from historian_models.schemas import Schema
from historian_models.session import Event, RemoteProvider
from historian_models.transcript import Request

PDF = "application/pdf"
# The largest file of each type that is sent. Base64 adds a third to it.
MAX_BYTES = {
    GEMINI: {PDF: 50_000_000}
    | dict.fromkeys(("image/jpeg", "image/png", "image/heic"), 14_000_000),
    OPENAI: {PDF: 32_000_000} | dict.fromkeys(("image/jpeg", "image/png"), 14_000_000),
}

_WAITS = (1, 4)
_LONGEST_WAIT = 30
# For all tries together. A stream that trickles is never silent.
_SECONDS = 900.0
_HIGH = {"openai_reasoning_effort": "high", "gemini_thinking_level": "high", "web_search": False}


@dataclass(frozen=True)
class Attachment:
    media_type: str
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class Question:
    """`schema` is strict. `temperature` is Gemini's: OpenAI takes none while it reasons."""

    system: str
    text: str = field(repr=False)
    file: Attachment
    schema: Schema
    max_output_tokens: int
    temperature: float | None = None


@dataclass(frozen=True)
class Answer:
    model: str
    # As the model wrote it, so it may not parse.
    json: str = field(repr=False)


async def ask(endpoint: Endpoint, question: Question) -> Answer:
    """Raises `HistorianError` if no whole reply comes. Passing faults are tried again."""
    provider = {GEMINI: _Gemini, OPENAI: _OpenAI}[endpoint](question)
    try:
        async with asyncio.timeout(_SECONDS):
            for usual in _WAITS:
                try:
                    return await _ask_once(provider, question)
                except ProviderError as error:
                    wait = usual if error.retry_after is None else error.retry_after
                    hopeless = not error.retryable or error.code == "provider_timeout"
                    if hopeless or wait > _LONGEST_WAIT:
                        raise
                await asyncio.sleep(wait)
            return await _ask_once(provider, question)
    except TimeoutError:
        message = f"{endpoint.label} did not finish in {_SECONDS:g} s. Split the file."
        raise ProviderError(message, "provider_timeout") from None


async def _ask_once(provider: RemoteProvider, question: Question) -> Answer:
    opening = Opening(question.system, (), (), dt.datetime.now(dt.UTC).date())
    step = await provider.open(opening).step([UserText(question.text)], _ignore)
    if step.cut_short:
        raise failures.out_of_room(provider.endpoint)
    return Answer(provider.model, step.text)


async def _ignore(delta: Delta) -> None:
    """Half a JSON document is of use to no one."""


class _Gemini(GeminiProvider):
    def __init__(self, question: Question) -> None:
        super().__init__(AISettings.model_validate(_HIGH))
        self._question = question

    def stream(self, request: Request) -> AsyncGenerator[list[Event], None]:
        question, file = self._question, self._question.file
        inline = {"inline_data": {"mime_type": file.media_type, "data": file.content}}
        contents = [{"role": "user", "parts": [inline, {"text": question.text}]}]
        config = self._config(request) | {
            "temperature": question.temperature,
            "max_output_tokens": question.max_output_tokens,
            "response_mime_type": "application/json",
            "response_json_schema": question.schema,
        }
        return sdk.generate(self._sdk, self.model, contents, config, sent_tools=False)


class _OpenAI(OpenAIProvider):
    def __init__(self, question: Question) -> None:
        super().__init__(AISettings.model_validate(_HIGH))
        self._question = question

    def _body(self, request: Request) -> dict[str, Any]:
        question, file = self._question, self._question.file
        data = f"data:{file.media_type};base64,{base64.b64encode(file.content).decode()}"
        if file.media_type == PDF:
            # The file's own name often holds a person's.
            part = {"type": "input_file", "filename": "document.pdf", "file_data": data}
        else:
            part = {"type": "input_image", "image_url": data, "detail": "high"}
        shape = {"type": "json_schema", "name": "answer", "strict": True, "schema": question.schema}
        return super()._body(request) | {
            "input": [
                {"role": "user", "content": [part, {"type": "input_text", "text": question.text}]}
            ],
            "max_output_tokens": question.max_output_tokens,
            "text": {"format": shape},
        }

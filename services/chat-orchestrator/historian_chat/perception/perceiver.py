"""The first impression of a message: the small model's if it comes in time, else the lexicon's."""

import asyncio
import logging
import os
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Self

from historian_chat.perception import anchors, form
from historian_chat.perception.instinct import instinct
from historian_chat.perception.lexicon import lexicon
from historian_chat.perception.model_process import ModelProcess
from historian_contracts.body import Stimulus
from historian_contracts.errors import HistorianError
from historian_contracts.perception import Perception
from historian_models.weights import PERCEPTION, find

log = logging.getLogger(__name__)

_TIMEOUT = "HISTORIAN_PERCEPTION_TIMEOUT"
_DEFAULT_SECONDS = 3.0
_WORKER = (sys.executable, "-P", "-m", "historian_chat.perception")


class Perceiver:
    def __init__(
        self, model: ModelProcess | None = None, seconds: float = _DEFAULT_SECONDS
    ) -> None:
        self._model = model
        self._seconds = seconds

    @classmethod
    @asynccontextmanager
    async def open(cls) -> AsyncIterator[Self]:
        """The model loads in the background, and the lexicon answers until it has."""
        seconds = _timeout()
        lexicon()
        if PERCEPTION.is_off:
            yield cls()
            return
        _warn_of_half_a_setup()
        model = ModelProcess(_WORKER, _usable_model)
        running = asyncio.create_task(model.run())
        try:
            yield cls(model, seconds)
        finally:
            running.cancel()
            await asyncio.wait([running])

    async def perceive(self, message: str) -> Perception:
        try:
            return await self._perceive(message)
        except Exception:
            # A turn can do without a first impression.
            log.exception("perception failed")
            return Perception.model_construct(
                intent="other",
                emotional_signal="neutral",
                salience_anchor=anchors.cut(message, 0, len(message)),
                stimulus=Stimulus(),
                source="lexicon",
            )

    async def _perceive(self, message: str) -> Perception:
        first = instinct(message)
        if self._model and self._model.is_idle:
            text = form.excerpt(message, first.perception.salience_anchor)
            if text and (filled := await self._model.fill(text, self._seconds)):
                return form.read(filled, message, first)
        return first.perception


def _timeout() -> float:
    text = os.environ.get(_TIMEOUT, "").strip()
    if not text:
        return _DEFAULT_SECONDS
    if not re.fullmatch(r"[0-9]{0,6}\.?[0-9]{1,6}", text) or float(text) == 0:
        raise HistorianError(f"{_TIMEOUT} is {text!r}, and must be a number of seconds above 0.")
    return float(text)


def _usable_model() -> Path | None:
    found = find(PERCEPTION)
    return found[PERCEPTION.files[0]] if found and find_spec("llama_cpp") else None


def _warn_of_half_a_setup() -> None:
    found = find(PERCEPTION)
    if found and not find_spec("llama_cpp"):
        log.warning("the lexicon perceives: the model needs the extra `perception` installed")
    elif PERCEPTION.setting and not found:
        log.warning("the lexicon perceives: %s names no file", PERCEPTION.variable)

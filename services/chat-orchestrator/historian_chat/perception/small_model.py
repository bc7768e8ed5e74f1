"""A GGUF model under llama.cpp. It is loaded only in the worker's process."""

import os
import time
from importlib import import_module
from typing import Any

from historian_chat.perception import form

_CONTEXT = 2048
# The deadline is looked at between batches.
_BATCH = 32
_MAX_FIELD_TOKENS = 48
_MAX_THREADS = 4
_PLACEHOLDER = "MESSAGE-GOES-HERE"
_PLAIN_TEMPLATE = (
    "{% for m in messages %}{{ m.role }}:\n{{ m.content }}\n\n{% endfor %}assistant:\n"
)


class SmallModel:
    def __init__(self, path: str) -> None:
        # By name, so that types check the same with and without the extra.
        self._library: Any = import_module("llama_cpp")
        self._llama = self._library.Llama(
            path,
            n_ctx=_CONTEXT,
            n_batch=_BATCH,
            n_threads=_threads(),
            n_threads_batch=_threads(),
            verbose=False,
        )
        head, tail = self._template().split(_PLACEHOLDER)
        self._head: list[int] = self._llama.tokenize(head.encode(), add_bos=True, special=True)
        if self._head[:2] == [self._llama.token_bos()] * 2:
            del self._head[0]
        self._tail: list[int] = self._llama.tokenize(tail.encode(), add_bos=False, special=True)
        # The instructions are read once, here, and stay in the model's cache.
        self.fill("Hello", float("inf"))

    def prompt(self, text: str) -> list[int]:
        return [*self._head, *self._as_data(text), *self._tail]

    def fill(self, text: str, deadline: float) -> dict[str, str]:
        """Raises TimeoutError once `time.monotonic()` is past the deadline."""
        tokens = self.prompt(text)
        self._read(tokens, deadline)
        filled = {}
        for field in form.fields(text):
            tokens += self._as_data(field.label)
            filled[field.name] = self._write(field, tokens, deadline)
        return filled

    def _template(self) -> str:
        def spelling(token: int) -> str:
            return str(self._llama.detokenize([token], special=True).decode()) if token >= 0 else ""

        formatter = self._library.llama_chat_format.Jinja2ChatFormatter(
            self._llama.metadata.get("tokenizer.chat_template", _PLAIN_TEMPLATE),
            eos_token=spelling(self._llama.token_eos()),
            bos_token=spelling(self._llama.token_bos()),
        )
        return str(formatter(messages=form.conversation(_PLACEHOLDER)).prompt)

    def _as_data(self, text: str) -> list[int]:
        # So "<|eot_id|>" in a message is ten characters, and doesn't end the person's turn.
        return list(self._llama.tokenize(text.encode(), add_bos=False, special=False))

    def _read(self, tokens: list[int], deadline: float) -> None:
        self._llama.n_tokens = min(self._llama.n_tokens, len(self._head))
        for start in range(self._llama.n_tokens, len(tokens), _BATCH):
            _keep(deadline)
            self._llama.eval(tokens[start : start + _BATCH])

    def _write(self, field: form.Field, tokens: list[int], deadline: float) -> str:
        """Adds the field's value to `tokens`."""
        _keep(deadline)
        grammar = self._library.LlamaGrammar.from_string(field.grammar, verbose=False)
        written, text = b"", ""
        generated = self._llama.generate(tokens, temp=0, grammar=grammar)
        for _, token in zip(range(_MAX_FIELD_TOKENS), generated, strict=False):
            tokens.append(token)
            written += self._llama.detokenize([token], special=True)
            text = written.decode(errors="ignore")
            if text in field.choices or text.endswith("\n"):
                break
            _keep(deadline)
        return text.strip()


def _keep(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise TimeoutError


def _threads() -> int:
    # Its threads spin while they wait for each other, so it slows badly if they share a core
    # with the services.
    allowed = getattr(os, "sched_getaffinity", None)
    cores = len(allowed(0)) if allowed else os.cpu_count() or 1
    return max(min(cores - 1, _MAX_THREADS), 1)

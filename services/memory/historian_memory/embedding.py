"""Turns text into vectors of meaning, with a small model on this machine."""

import hashlib
import os
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import UUID

from historian_contracts.episodes import Episode
from historian_memory.index import MEANING_SIZE, Vector
from historian_memory.words import sentences

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# The model reads a text this many tokens at a time.
_WINDOW = 126
# Small, because ONNX Runtime keeps the memory of its largest run.
_BATCH_TOKENS = 128
# The person is waiting, so of a long message only this many tokens at each end are read.
_CUE_START, _CUE_END = 32, 64
_LEAST_SENTENCE, _MOST_PARTS = 4, 64
_MOST_READ_AHEAD = 64


class Embedder:
    """Blocks, so call it off the event loop. Any number of threads may share one."""

    def __init__(self, files: dict[str, Path]) -> None:
        # It is read on import.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime  # type: ignore[import-untyped]
        from tokenizers import Tokenizer

        model = files["onnx/model.onnx"]
        self._tokenizer = Tokenizer.from_file(str(files["tokenizer.json"]))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._ends: list[int] = self._tokenizer.encode("").ids
        options = onnxruntime.SessionOptions()
        # The caller's thread does the work, so no pool spins while other services need the core.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"])
        self._ahead: dict[tuple[int, ...], Future[NDArray[np.float32]]] = {}
        self._ahead_lock = threading.Lock()
        self._inputs = {given.name for given in self._session.get_inputs()}
        if self._read([[]])[0].shape[1] != MEANING_SIZE:
            raise ValueError(f"the model's vectors must have {MEANING_SIZE} dimensions")
        with model.open("rb") as file:
            self.name = hashlib.file_digest(file, "sha256").hexdigest()[:12]

    def read_ahead(self, text: str) -> None:
        """A turn's message is read once: now, for its recall, and then for its episode."""
        ids = self._tokenizer.encode(text, add_special_tokens=False).ids
        del ids[_CUE_START:-_CUE_END]
        reading: Future[NDArray[np.float32]] = Future()
        with self._ahead_lock:
            self._ahead[tuple(ids)] = reading
            if len(self._ahead) > _MOST_READ_AHEAD:
                del self._ahead[next(iter(self._ahead))]
        try:
            reading.set_result(self._run([ids])[0])
        except Exception as error:
            reading.set_exception(error)
            raise

    def episodes(self, episodes: Sequence[Episode]) -> dict[UUID, list[Vector]]:
        """A vector for the whole and one for each sentence, so any part of one can be found."""
        texts = [f"{e.speaker}: {e.user_text}" if e.speaker else e.user_text for e in episodes]
        encodings = [self._tokenizer.encode(text, add_special_tokens=False) for text in texts]
        windows = [
            [ids[at : at + _WINDOW] for at in range(0, len(ids) or 1, _WINDOW)]
            for ids in (encoded.ids for encoded in encodings)
        ]
        read = iter(self._read([window for own in windows for window in own], last_use=True))
        return {
            episode.id: _parts(text, encoded.offsets, list(islice(read, len(own))))
            for episode, text, encoded, own in zip(episodes, texts, encodings, windows, strict=True)
        }

    def cue(self, text: str, topic: Sequence[tuple[int, int]]) -> Vector | None:
        """The meaning of the words at these places, read in their sentence.

        Leaving out the rest makes a question resemble its answer, and not other questions.
        """
        encoded = self._tokenizer.encode(text, add_special_tokens=False)
        tokens = list(zip(encoded.ids, encoded.offsets, strict=True))
        del tokens[_CUE_START:-_CUE_END]
        chosen = [
            nth
            for nth, (_, (begin, _)) in enumerate(tokens, 1)
            if any(first <= begin < last for first, last in topic)
        ]
        if not chosen:
            return None
        return _unit(self._read([[token for token, _ in tokens]])[0][chosen].mean(0))

    def _read(
        self, windows: list[list[int]], *, last_use: bool = False
    ) -> list["NDArray[np.float32]"]:
        """For each window, a vector for each token and for the marks at both ends."""
        with self._ahead_lock:
            take = self._ahead.pop if last_use else self._ahead.get
            ahead = [take(tuple(window), None) for window in windows]
        rest = iter(self._run([w for w, done in zip(windows, ahead, strict=True) if not done]))
        return [reading.result() if reading else next(rest) for reading in ahead]

    def _run(self, windows: list[list[int]]) -> list["NDArray[np.float32]"]:
        import numpy as np

        read: dict[int, NDArray[np.float32]] = {}
        waiting = sorted(range(len(windows)), key=lambda nth: -len(windows[nth]))
        while waiting:
            width = len(windows[waiting[0]]) + 2
            batch, waiting = waiting[: _BATCH_TOKENS // width], waiting[_BATCH_TOKENS // width :]
            ids, mask = np.zeros((2, len(batch), width), np.int64)
            for row, nth in enumerate(batch):
                marked = [self._ends[0], *windows[nth], self._ends[-1]]
                ids[row, : len(marked)], mask[row, : len(marked)] = marked, 1
            given = {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0}
            tokens = self._session.run(None, {name: given[name] for name in self._inputs})[0]
            read |= {nth: tokens[row, : len(windows[nth]) + 2] for row, nth in enumerate(batch)}
        return [read[nth] for nth in range(len(windows))]


def _parts(
    text: str, offsets: list[tuple[int, int]], windows: list["NDArray[np.float32]"]
) -> list[Vector]:
    """A short sentence is joined to the next, and a long one is cut."""
    import numpy as np

    parts = [np.concatenate(windows).mean(0)]
    tokens = np.concatenate([window[1:-1] for window in windows])
    starts, size = [begin for begin, _ in offsets], len(offsets)
    least, begin = max(_LEAST_SENTENCE, size // _MOST_PARTS), 0
    for end in np.searchsorted(starts, [end for _, end in sentences(text)]).tolist():
        if least <= end - begin < size or end - begin > _WINDOW:
            count = -(-(end - begin) // max(least, _WINDOW // 2))
            parts += [part.mean(0) for part in np.array_split(tokens[begin:end], count)]
            begin = end
    if 0 < begin < size:
        parts.append(tokens[min(begin, size - _LEAST_SENTENCE) :].mean(0))
    return [_unit(part) for part in parts]


def _unit(vector: "NDArray[np.float32]") -> Vector:
    unit: Vector = (vector / (float(vector @ vector) ** 0.5 or 1.0)).tolist()
    return unit

"""Turns text into vectors of meaning, with a small model on this machine."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from historian_memory.index import MEANING_SIZE, Vector
from historian_memory.words import sentences

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# The model reads this many tokens at a time. ONNX Runtime keeps the memory of its largest run.
_WINDOW = 126
# The person is waiting, so of a long message only this many tokens at each end are read.
_CUE_START, _CUE_END = 32, 64
_LEAST_SENTENCE, _MOST_PARTS = 4, 64


class Embedder:
    """Blocks, so call it off the event loop. Any number of threads may share one."""

    def __init__(self, files: dict[str, Path]) -> None:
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
        self._inputs = {given.name for given in self._session.get_inputs()}
        if self._read([]).shape[1] != MEANING_SIZE:
            raise ValueError(f"the model's vectors must have {MEANING_SIZE} dimensions")
        with model.open("rb") as file:
            self.name = hashlib.file_digest(file, "sha256").hexdigest()[:12]

    def episode(self, text: str, speaker: str | None) -> list[Vector]:
        """A vector for the whole and one for each sentence, so any part of it can be found."""
        import numpy as np

        text = f"{speaker}: {text}" if speaker else text
        encoded = self._tokenizer.encode(text, add_special_tokens=False)
        ids = encoded.ids
        windows = [self._read(ids[at : at + _WINDOW]) for at in range(0, len(ids) or 1, _WINDOW)]
        parts = [np.concatenate(windows).mean(0)]
        tokens = np.concatenate([window[1:-1] for window in windows])
        starts = [begin for begin, _ in encoded.offsets]
        least = max(_LEAST_SENTENCE, len(ids) // _MOST_PARTS)
        begin = 0
        for end in np.searchsorted(starts, [end for _, end in sentences(text)]).tolist():
            if least <= end - begin < len(ids) or end - begin > _WINDOW:
                count = -(-(end - begin) // max(least, _WINDOW // 2))
                parts += [part.mean(0) for part in np.array_split(tokens[begin:end], count)]
                begin = end
        if 0 < begin < len(ids):
            parts.append(tokens[min(begin, len(ids) - _LEAST_SENTENCE) :].mean(0))
        return [_unit(part) for part in parts]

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
        return _unit(self._read([token for token, _ in tokens])[chosen].mean(0))

    def _read(self, ids: list[int]) -> "NDArray[np.float32]":
        """A vector for each token, and for the marks at both ends."""
        import numpy as np

        row = np.array([[self._ends[0], *ids, self._ends[-1]]], np.int64)
        given = {"input_ids": row, "attention_mask": row * 0 + 1, "token_type_ids": row * 0}
        tokens: NDArray[np.float32] = self._session.run(None, {n: given[n] for n in self._inputs})[
            0
        ]
        return tokens.reshape(row.size, -1)


def _unit(vector: "NDArray[np.float32]") -> Vector:
    unit: Vector = (vector / (float(vector @ vector) ** 0.5 or 1.0)).tolist()
    return unit

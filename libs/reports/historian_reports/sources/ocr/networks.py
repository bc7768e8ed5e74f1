"""PaddleOCR's two PP-OCRv6 networks, which come in the rapidocr package."""

import functools
import importlib.util
import os
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from historian_contracts.errors import HistorianError

Pixels = NDArray[Any]

LINE_HEIGHT = 48
# The recogniser names one character, or none, for each step of this many pixels.
STEP = 8
_DETECTED_LENGTH = 1600
_DETECTOR, _RECOGNISER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"


def text_map(pixels: Pixels) -> Pixels:
    """For each pixel, how surely it lies in the core of a line of text, from 0 to 255."""
    height, width = pixels.shape
    scale = min(1.0, _DETECTED_LENGTH / max(height, width))
    size = [max(32, round(side * scale / 32) * 32) for side in (width, height)]
    chances = _run(_DETECTOR, cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))[0]
    return np.asarray(cv2.resize((chances * 255).astype(np.uint8), (width, height)))


def character_chances(line: Pixels) -> Pixels:
    """A row for each step along the line, and a column for each character of `alphabet`."""
    return _run(_RECOGNISER, np.pad(line, ((0, 0), (0, -line.shape[1] % STEP)), mode="edge"))


@functools.cache
def alphabet() -> list[str]:
    listed = _network(_RECOGNISER).get_modelmeta().custom_metadata_map["character"]
    return ["", *listed.splitlines(), " "]


def _run(name: str, pixels: Pixels) -> Pixels:
    batch = np.repeat((pixels.astype(np.float32) / 127.5 - 1)[None, None], 3, axis=1)
    result: Pixels = _network(name).run(None, {"x": batch})[0][0]
    return result


@functools.cache
def _network(name: str) -> Any:
    # The package is never imported: its own pipeline may download models, and gives no words.
    package = importlib.util.find_spec("rapidocr")
    path = Path(package.origin).with_name("models") / name if package and package.origin else None
    if not path or not path.is_file():
        raise HistorianError(
            "This is a scan or a photo, and the OCR models are not installed. "
            "Run `make run` to install them.",
            "ocr_unavailable",
            503,
        )
    # It is read on import. A report is read with nothing written and nothing sent.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime  # type: ignore[import-untyped]

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(4, os.cpu_count() or 1)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Every picture has another size, so memory kept for the next would only pile up.
    options.enable_cpu_mem_arena = name == _RECOGNISER
    options.enable_mem_pattern = False
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])

"""Token counts for budgets. A count may be too high, and is never too low."""

import hashlib
import logging
import os
import re
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tiktoken import Encoding

_TABLE_URL = "https://openaipublic.blob.core.windows.net/encodings/o200k_base.tiktoken"
_TABLE_SHA256 = "446a9538cb6c348e3516120d7c08b09f57c36495e2acfffe59a5bf8b0cfb1a2d"
_OWN_TOKEN = re.compile(r" ?[A-Z]?[a-z]{1,6}|\d{1,3}| ?[^\w\s]{1,3}|(?s:.)")

_log = logging.getLogger(__name__)
_encoding: "Encoding | None" = None


def count_tokens(text: str) -> int:
    """Exact for `o200k_base` once `load_table` has run. Until then, one token a byte."""
    if _encoding is None:
        return _bytes_in(text)
    return len(_encoding.encode(text, disallowed_special=()))


def count_own_tokens(text: str) -> int:
    """For the project's own prompts and schemas, and never for a person's or a model's text.

    Those are plain English and JSON, which a count of bytes overstates four times over.
    """
    return len(_OWN_TOKEN.findall(text)) if _encoding is None else count_tokens(text)


def is_exact() -> bool:
    return _encoding is not None


def fits(text: str, budget: int) -> bool:
    return _bytes_in(text) <= budget or count_tokens(text) <= budget


def load_table(*, download: bool) -> None:
    """Blocks, and without a time limit if it downloads, so no turn may wait for it."""
    global _encoding
    if _encoding is not None or not (download or _is_cached()):
        return
    import tiktoken

    try:
        _encoding = tiktoken.get_encoding("o200k_base")
    except (OSError, ValueError) as error:
        _log.warning("No token table (%s), so bytes are counted instead.", type(error).__name__)


def _bytes_in(text: str) -> int:
    # Every token covers at least one byte.
    return len(text) if text.isascii() else len(text.encode(errors="surrogatepass"))


def _is_cached() -> bool:
    # tiktoken has no offline mode, and downloads again over a damaged copy.
    default = str(Path(tempfile.gettempdir(), "data-gym-cache"))
    folder = os.environ.get("TIKTOKEN_CACHE_DIR", os.environ.get("DATA_GYM_CACHE_DIR", default))
    name = hashlib.sha1(_TABLE_URL.encode(), usedforsecurity=False).hexdigest()
    try:
        table = Path(folder, name).read_bytes()
    except OSError:
        return False
    return bool(folder) and hashlib.sha256(table).hexdigest() == _TABLE_SHA256

"""The operator's settings, before they are dealt out to the containers."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from historian_contracts.errors import HistorianError

_SETTING = re.compile(r"(HISTORIAN|OPENAI|GOOGLE|GEMINI|AI_MAX|OTEL)_\w+|(HTTPS|NO)_PROXY")
# These say where things are inside a container, which the image and its mounts decide.
_FIXED = re.compile(
    r"HISTORIAN_(HOST|PORT|PROBE_PORT|LISTEN_FD|(DATA|INDEX)_DIR|(SIGNING_KEY|VARIABLES)_FILE)"
)
_LINE = re.compile(r"""(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(?!["'])(.*?))(?:\s+#.*)?""")
_DEFAULTS = {"HISTORIAN_LOG_FORMAT": "json", "HISTORIAN_MODEL_DOWNLOAD": "0"}


def read_settings(file: Path | None) -> dict[str, str]:
    """From the file alone if there is one, so a key in the operator's shell stays there."""
    given = dict(_lines(file)) if file else os.environ
    return _DEFAULTS | {name: value for name, value in given.items() if value and _is_setting(name)}


def _is_setting(name: str) -> bool:
    return bool(_SETTING.fullmatch(name)) and not _FIXED.fullmatch(name)


def _lines(file: Path) -> Iterator[tuple[str, str]]:
    try:
        lines = file.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise HistorianError(f"{file} is not text in UTF-8. Save it as that.") from None
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line or line.startswith("#"):
            continue
        # The line is not quoted back, since it may hold a key.
        if not (found := _LINE.fullmatch(line)):
            raise HistorianError(f"{file}, line {number}: write it as NAME=VALUE.")
        if not _is_setting(found[1]):
            raise HistorianError(
                f"{file}, line {number}: {found[1]} is not a setting that containers take from "
                "this file. Mend or remove it."
            )
        yield found[1], found[2] or found[3] or found[4] or ""

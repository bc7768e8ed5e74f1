"""A call's arguments, as a model wrote them."""

from typing import Any

import orjson

from historian_contracts.limits import MAX_NESTING
from historian_contracts.nesting import nesting_depth

_MAX_BYTES = 20_000


def read_arguments(text: str) -> dict[str, Any] | None:
    """None unless they are one small JSON object."""
    written = text.strip().encode(errors="replace") or b"{}"
    if len(written) > _MAX_BYTES or nesting_depth(written) > MAX_NESTING:
        return None
    try:
        arguments = orjson.loads(written)
    except orjson.JSONDecodeError:
        return None
    if not isinstance(arguments, dict):
        return None
    # A strict schema makes a model send null for whatever it leaves out.
    return {name: value for name, value in arguments.items() if value is not None}

"""Measures how deeply JSON nests, without parsing it."""

import re
from itertools import accumulate

_ESCAPE = re.compile(rb"\\.", re.DOTALL)
_STRING = re.compile(rb'"[^"]*(?:"|\Z)')
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_STEP = dict.fromkeys(b"[{", 1) | dict.fromkeys(b"]}", -1)


def nesting_depth(utf8_json: bytes) -> int:
    structure = _ESCAPE.sub(b"", utf8_json).translate(None, _NOT_STRUCTURE)
    # Most strings hold no bracket, and dropping them first is far quicker than the pattern.
    brackets = _STRING.sub(b"", structure.replace(b'""', b""))
    return max(accumulate(map(_STEP.__getitem__, brackets)), default=0)

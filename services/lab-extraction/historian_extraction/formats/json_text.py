"""Parses JSON and NDJSON, and says where and why when it can't."""

import json
import math
import re
from typing import Any, NoReturn

from historian_contracts.errors import HistorianError
from historian_contracts.limits import MAX_NESTING
from historian_contracts.nesting import nesting_depth

_OPENING = re.compile(r"\s*[{\[](?!\\rtf)")
# Files joined with `cat` keep their byte order marks.
_BETWEEN = re.compile(r"[\s\ufeff]*")
_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"'
_STRING_OR_NUMBER = re.compile(_STRING + r"|(-?(?:NaN|Infinity|\d[\d.eE+-]*))", re.DOTALL)
_STRING_OR_BRACE = re.compile(rf"({_STRING})(\s*:)?|[{{}}]", re.DOTALL)
_HALF_A_TOKEN = re.compile(r"(|-|\.|[eE][+-]?|t|tr|tru|f|fa|fal|fals|n|nu|nul|\\?u\w{0,4})\s*")


class _NotFiniteError(Exception): ...


class _RepeatedKeyError(Exception): ...


def starts_like_json(text: str) -> bool:
    return _OPENING.match(text) is not None


def read_json(text: str) -> list[Any]:
    if nesting_depth(text.encode(errors="replace")) > MAX_NESTING:
        raise HistorianError(
            f"The file is nested more than {MAX_NESTING} levels deep, which no health record is. "
            "Check that it is the right file.",
            "too_deep",
        )
    decoder = json.JSONDecoder(
        strict=False,
        object_pairs_hook=_object,
        parse_float=_finite,
        parse_int=_integer,
        parse_constant=_finite,
    )
    values, position = [], _skip_space(text, 0)
    try:
        while position < len(text):
            value, position = decoder.raw_decode(text, position)
            values.append(value)
            position = _skip_space(text, position)
    except json.JSONDecodeError as error:
        _refuse_syntax(text, error)
    except _NotFiniteError:
        _refuse_number(text)
    except _RepeatedKeyError as error:
        _refuse_key(text, *error.args)
    return values


def _skip_space(text: str, position: int) -> int:
    space = _BETWEEN.match(text, position)
    return space.end() if space else position


def _finite(written: str) -> float:
    number = float(written)
    if not math.isfinite(number):
        raise _NotFiniteError
    return number


def _integer(written: str) -> int:
    _finite(written)
    return int(written)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for key, value in pairs:
            if fields[key] != value:
                raise _RepeatedKeyError(key)
    return fields


def _place(text: str, position: int) -> str:
    line = text.count("\n", 0, position) + 1
    column = position - text.rfind("\n", 0, position)
    return f"line {line}, column {column}"


def _refuse_syntax(text: str, error: json.JSONDecodeError) -> NoReturn:
    if error.msg.startswith("Unterminated") or _HALF_A_TOKEN.fullmatch(text, error.pos):
        raise HistorianError(
            f"The file is incomplete: it ends at {_place(text, len(text.rstrip()))}, in the middle "
            "of its data. Nothing was imported. Download or export it again.",
            "incomplete_file",
        ) from None
    fault = error.msg[0].lower() + error.msg[1:]
    raise HistorianError(
        f"The file is not valid JSON at {_place(text, error.pos)}: {fault}. Nothing was imported. "
        "Mend that place, or export the file again.",
        "malformed_file",
    ) from None


def _refuse_number(text: str) -> NoReturn:
    numbers = (found for found in _STRING_OR_NUMBER.finditer(text) if found[1])
    bad = next((found for found in numbers if not _is_finite(found[1])), None)
    what = f"{bad[1][:20]} at {_place(text, bad.start())}" if bad else "a value"
    raise HistorianError(
        f"The file has {what}, which is not a finite number. Nothing was imported. "
        "Correct or remove that value.",
        "malformed_file",
    ) from None


def _is_finite(written: str) -> bool:
    try:
        return math.isfinite(float(written))
    except ValueError:
        return False


def _refuse_key(text: str, key: str) -> NoReturn:
    quoted = json.dumps(key)
    place = ""
    seen = [False]
    for token in _STRING_OR_BRACE.finditer(text):
        if token[0] == "{":
            seen.append(False)
        elif token[0] == "}":
            seen.pop()
        elif token[2] and token[1] == quoted:
            if seen[-1]:
                place = f" at {_place(text, token.start())}"
                break
            seen[-1] = True
        if not seen:
            break
    raise HistorianError(
        f"The field {quoted[:60]} is given twice{place}, with different values. "
        "Nothing was imported. Remove the wrong one.",
        "malformed_file",
    ) from None

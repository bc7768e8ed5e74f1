"""Parses JSON and NDJSON, and says where and why when it can't."""

import json
import math
import re
from dataclasses import dataclass
from typing import Any, NoReturn

from historian_contracts.errors import HistorianError
from historian_contracts.limits import MAX_NESTING
from historian_contracts.nesting import nesting_depth

_OPENING = re.compile(r'\s*(\{(?!\\rtf)|\[\s*([{\["\]]|$))')
# Files joined with `cat` keep their byte order marks.
_BETWEEN = re.compile(r"[\s\ufeff]*")
_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"'
_STRING_OR_NUMBER = re.compile(_STRING + r"|(-?(?:NaN|Infinity|\d[\d.eE+-]*))", re.DOTALL)
_STRING_OR_BRACE = re.compile(rf"({_STRING})(\s*:)?|[{{}}]", re.DOTALL)
_HALF_A_TOKEN = re.compile(r"(|-|\.|[eE][+-]?|t|tr|tru|f|fa|fal|fals|n|nu|nul|\\?u\w{0,4})[\s\0]*")


class _NotFiniteError(Exception): ...


class _RepeatedKeyError(Exception): ...


def starts_like_json(text: str) -> bool:
    return _OPENING.match(text) is not None


@dataclass(frozen=True)
class Corner:
    """Where in its file a piece of text begins."""

    line: int = 1
    column: int = 1

    def after(self, text: str, length: int) -> "Corner":
        if lines := text.count("\n", 0, length):
            return Corner(self.line + lines, length - text.rfind("\n", 0, length))
        return Corner(self.line, self.column + length)


def read_json(text: str) -> list[Any]:
    _require_shallow(text)
    values, position = [], _skip_space(text, 0)
    try:
        while position < len(text):
            value, position = _decoded(text, position, Corner())
            values.append(value)
            position = _skip_space(text, position)
    except json.JSONDecodeError as error:
        refuse_syntax(error, Corner())
    return values


def value_at(text: str, start: int, corner: Corner) -> tuple[Any, int]:
    """One value and its end. A fault of syntax is left to the caller, who may have more text."""
    try:
        value, end = _decoded(text, start, corner)
    except RecursionError:
        _refuse_depth()
    if text.count("{", start, end) + text.count("[", start, end) > MAX_NESTING:
        _require_shallow(text[start:end])
    return value, end


def _decoded(text: str, start: int, corner: Corner) -> tuple[Any, int]:
    try:
        return _DECODER.raw_decode(text, start)
    except _NotFiniteError:
        _refuse_number(text[start:], corner.after(text, start))
    except _RepeatedKeyError as error:
        key = error.args[0]
        refuse_key(key, _place_of_repeat(text[start:], key, corner.after(text, start)))


def _require_shallow(text: str) -> None:
    if nesting_depth(text.encode(errors="replace")) > MAX_NESTING:
        _refuse_depth()


def _refuse_depth() -> NoReturn:
    raise HistorianError(
        f"The file is nested more than {MAX_NESTING} levels deep, which no health record is. "
        "Check that it is the right file.",
        "too_deep",
    ) from None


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


_DECODER = json.JSONDecoder(
    strict=False,
    object_pairs_hook=_object,
    parse_float=_finite,
    parse_int=_integer,
    parse_constant=_finite,
)


def place(text: str, position: int, corner: Corner) -> str:
    found = corner.after(text, position)
    return f"line {found.line}, column {found.column}"


def is_cut(error: json.JSONDecodeError) -> bool:
    is_open = error.msg.startswith("Unterminated")
    return is_open or _HALF_A_TOKEN.fullmatch(error.doc, error.pos) is not None


def refuse_syntax(error: json.JSONDecodeError, corner: Corner) -> NoReturn:
    text = error.doc
    if is_cut(error):
        end = place(text, len(text.rstrip("\x00\x1a").rstrip()), corner)
        raise HistorianError(
            f"The file is incomplete: it ends at {end}, in the middle "
            "of its data. Nothing was imported. Download or export it again.",
            "incomplete_file",
        ) from None
    fault = error.msg[0].lower() + error.msg[1:]
    raise HistorianError(
        f"The file is not valid JSON at {place(text, error.pos, corner)}: {fault}. "
        "Nothing was imported. Mend that place, or export the file again.",
        "malformed_file",
    ) from None


def _refuse_number(text: str, corner: Corner) -> NoReturn:
    numbers = (found for found in _STRING_OR_NUMBER.finditer(text) if found[1])
    bad = next((found for found in numbers if not _is_finite(found[1])), None)
    what = f"{bad[1][:20]} at {place(text, bad.start(), corner)}" if bad else "a value"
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


def _place_of_repeat(text: str, key: str, corner: Corner) -> str | None:
    quoted = json.dumps(key)
    seen = [False]
    for token in _STRING_OR_BRACE.finditer(text):
        if token[0] == "{":
            seen.append(False)
        elif token[0] == "}":
            seen.pop()
        elif token[2] and token[1] == quoted:
            if seen[-1]:
                return place(text, token.start(), corner)
            seen[-1] = True
        if not seen:
            break
    return None


def refuse_key(key: str, where: str | None) -> NoReturn:
    at = f" at {where}" if where else ""
    raise HistorianError(
        f"The field {json.dumps(key)[:60]} is given twice{at}, with different values. "
        "Nothing was imported. Remove the wrong one.",
        "malformed_file",
    ) from None


def top_keys(head: str) -> list[str]:
    """The keys of the object that opens a file, as far as its first characters show them."""
    keys, depth = [], 0
    for token in _STRING_OR_BRACE.finditer(head if head.lstrip().startswith("{") else ""):
        depth += (token[0] == "{") - (token[0] == "}")
        if depth == 0:
            break
        if depth == 1 and token[2]:
            keys.append(token[1][1:-1])
    return keys

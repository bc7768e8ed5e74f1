"""Values and ranges as laboratories print them, and numbers as people read them."""

import math
import re
import unicodedata
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import Literal

from historian_contracts.events import Comparator, Flag, Measured
from historian_record.markers import Marker
from historian_record.printed_words import finding_of, range_in_signs, with_sign, without_label
from historian_record.units import convert, is_unit

DecimalMark = Literal[".", ","]

_LONGEST = 200
_SIGNS: dict[str, Comparator] = {
    **dict.fromkeys(("<=", "=<", "≤", "⩽", "</=", "< or =", "<or=", "< ou =", "< o ="), "<="),
    **dict.fromkeys((">=", "=>", "≥", "⩾", ">/=", "> or =", ">or=", "> ou =", "> o ="), ">="),
    **dict.fromkeys(("<", "＜"), "<"),
    **dict.fromkeys((">", "＞"), ">"),
}
_SIGN = "|".join(re.escape(sign) for sign in sorted(_SIGNS, key=len, reverse=True))
_NUMBER = r"[-+]?(?:[0-9]+(?:[.,'’][0-9]+)*|\.[0-9]+)(?:e[-+]?[0-9]{1,3})?"
_VALUE = re.compile(rf"(?:({_SIGN})|=)? ?({_NUMBER})( ?)(.*)", re.IGNORECASE)
_SPAN = re.compile(
    rf"(>=?|≥)? ?({_NUMBER}) ?(.*?) ?(?:-|~|÷|\.\.\.?|to|bis|à) ?(<=?|≤)? ?({_NUMBER}) ?(.*)",
    re.IGNORECASE,
)
# A plain space may part two numbers, so it groups thousands only before 000.
_GROUPED = re.compile(
    r"(?<![\d.,^*])[1-9]\d{0,2}(?:(?:[\u00a0\u202f\u2009]\d{3})+|(?: \d{3})* 000)(?!\d)"
)
_SPACED = re.compile(r"(?<![\d.,^*])[1-9]\d{0,2}(?: \d{3})+(?!\d)")


@dataclass(frozen=True, slots=True)
class PrintedValue:
    value: float | str
    comparator: Comparator | None = None
    unit: str | None = None


@dataclass(frozen=True, slots=True)
class PrintedRange:
    """A bound is `open` when it is itself outside the range, as 130 is outside "<130"."""

    low: float | None = None
    high: float | None = None
    unit: str | None = None
    low_open: bool = False
    high_open: bool = False


def read_value(text: str, decimal: DecimalMark | None = None) -> PrintedValue:
    """A number with its comparator and unit, or else the text as it stands.

    "1,204" is a number only if the caller knows which `decimal` mark the source uses.
    """
    found = _VALUE.fullmatch(with_sign(_tidy(text))) if len(text) <= _LONGEST else None
    if found:
        sign, digits, gap, unit = found.groups()
        number = _read_number(digits, decimal)
        # A lone L may be litres or the flag for low, and "120/80" has no unit.
        plain = not unit or (is_unit(unit) and unit != "L" and (gap or not re.match(r"/\d", unit)))
        if number is not None and plain:
            return PrintedValue(number, _SIGNS[sign.lower()] if sign else None, unit or None)
    return PrintedValue(text.strip())


@lru_cache(maxsize=1024)
def read_range(text: str, decimal: DecimalMark | None = None) -> PrintedRange | None:
    """None unless the text is exactly one range."""
    if len(text) > _LONGEST:
        return None
    if " 000" in text:
        text = _SPACED.sub(_joined, text)
    text = without_label(_tidy(text))
    if text[:1] + text[-1:] in ("()", "[]"):
        text = without_label(text[1:-1].strip())
    text = range_in_signs(text)
    if span := _SPAN.fullmatch(text):
        above, first, first_unit, below, second, unit = span.groups()
        decimal = decimal or _decimal_mark(first, second) or _thousands(first, second)
        low, high = _read_number(first, decimal), _read_number(second, decimal)
        one_unit = first_unit in ("", unit) and (not unit or is_unit(unit))
        if low is None or high is None or low > high or not one_unit:
            return None
        return PrintedRange(low, high, unit or None, above == ">", below == "<")
    bound = read_value(text, decimal)
    if isinstance(bound.value, str) or bound.comparator is None:
        return None
    if bound.comparator.startswith("<"):
        return PrintedRange(None, bound.value, bound.unit, high_open=bound.comparator == "<")
    return PrintedRange(bound.value, None, bound.unit, low_open=bound.comparator == ">")


def value_of(measured: Measured) -> PrintedValue:
    """The result, with a number that was stored as text read as a number."""
    if isinstance(measured.value, str):
        read = read_value(measured.value)
        same_unit = (
            not (read.unit and measured.unit) or convert(1, read.unit, measured.unit, None) == 1
        )
        same_sign = len({read.comparator, measured.comparator} - {None}) < 2
        if same_unit and same_sign:
            comparator = read.comparator or measured.comparator
            return PrintedValue(read.value, comparator, measured.unit or read.unit)
    return PrintedValue(measured.value, measured.comparator, measured.unit)


def range_of(measured: Measured, marker: Marker | None = None) -> PrintedRange | None:
    """The result's own range, in the result's unit."""
    low, high = measured.reference_min, measured.reference_max
    written = read_range(measured.reference_text) if measured.reference_text else None
    if low is not None or high is not None:
        agrees = written and (written.low, written.high) == (low, high)
        return written if agrees else PrintedRange(low, high)
    if written is None or written.unit is None:
        return written
    unit = value_of(measured).unit
    if convert(1, written.unit, unit, marker) is None:
        return None
    low, high = (
        None if bound is None else convert(bound, written.unit, unit, marker)
        for bound in (written.low, written.high)
    )
    return PrintedRange(low, high, unit, written.low_open, written.high_open)


def flag_of(measured: Measured) -> Flag | None:
    """The source's flag, or else what the result's own range says. None if neither decides."""
    return measured.flag or flag_by_range(measured, value_of(measured), range_of(measured))


def flag_by_range(
    measured: Measured, result: PrintedValue, limits: PrintedRange | None
) -> Flag | None:
    if isinstance(result.value, str):
        return _flag_in_words(result.value, (measured.reference_text or "").strip())
    if limits is None:
        return None
    # The second member of each pair says "just under" (-1) or "just over" (1) the number.
    low = (-math.inf, 0) if limits.low is None else (limits.low, int(limits.low_open))
    high = (math.inf, 0) if limits.high is None else (limits.high, -int(limits.high_open))
    least = most = (result.value, {"<": -1, ">": 1}.get(result.comparator or "", 0))
    if result.comparator in ("<", "<="):
        # "<0.3" is a limit of detection, and nothing is detected below zero.
        least = (0, 0) if result.value > 0 and (limits.low or 0) >= 0 else (-math.inf, 0)
    elif result.comparator:
        most = (math.inf, 0)
    if most < low:
        return "low"
    if least > high:
        return "high"
    return "normal" if low <= least and most <= high else None


def show_number(value: float) -> str:
    """Up to four digits stay as they are. Longer numbers keep three, or four from 100 up."""
    if not math.isfinite(value):
        return str(value)
    number = Decimal(f"{value:.12g}").normalize()
    if len(number.as_tuple().digits) > 4:
        size = number.adjusted()
        places = 0 if size >= 3 else 1 if size == 2 else 2 - size
        number = number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(prec=400))
    return f"{number.normalize():f}" if number else "0"


def _flag_in_words(result: str, expected: str) -> Flag | None:
    if expected.casefold() == result.casefold():
        return "normal"
    found, wanted = finding_of(result), finding_of(expected)
    if found and found == wanted:
        return "normal"
    return "abnormal" if (found, wanted) == ("positive", "negative") else None


def _joined(number: re.Match[str]) -> str:
    return "".join(number[0].split())


def _tidy(text: str) -> str:
    text = _GROUPED.sub(_joined, unicodedata.normalize("NFC", text))
    return " ".join(re.sub("[−–—‐‑]", "-", text).split())


def _decimal_mark(*numbers: str) -> DecimalMark | None:
    """In "0,350-4,940" the first number settles how to read the second."""
    if any(re.fullmatch(r"[-+]?(0,\d+|\d+,(\d{1,2}|\d{4,}))", number) for number in numbers):
        return ","
    return "." if any(re.search(r"\.\d{1,2}$", number) for number in numbers) else None


def _thousands(low: str, high: str) -> DecimalMark | None:
    """Nobody writes 400 as "400,000", and "850-3,900" runs upward only as thousands."""
    round_thousands = any(re.fullmatch(r"[1-9]\d+,000", number) for number in (low, high))
    first, second = _read_number(low, ","), _read_number(high, ",")
    downward = first is not None and second is not None and first > second
    return "." if round_thousands or downward else None


def _read_number(text: str, decimal: DecimalMark | None) -> float | None:
    readings = {}
    for mark, group in ((".", "[,'’]"), (",", "[.'’]")):
        # India groups by twos above the first thousand: 1,50,000.
        whole = rf"(?:[1-9]\d{{0,2}}(?:{group}\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}}|\d*)"
        if re.fullmatch(rf"[-+]?{whole}(?:[{mark}]\d+)?(?:[eE][-+]?\d+)?", text):
            digits = re.sub(group, "", text).replace(mark, ".")
            if digits.count(".") < 2:
                readings[mark] = float(digits)
    if len(set(readings.values())) > 1:
        number = readings.get(decimal or ("" if "," in text else "."))
    else:
        number = next(iter(readings.values()), None)
    return number if number is not None and math.isfinite(number) else None

"""The value of an observation or of one of its components."""

import math
import re
from dataclasses import dataclass

from historian_contracts.events import Comparator
from historian_extraction.formats.fhir.elements import (
    Json,
    code_of,
    is_true,
    line,
    one,
    show,
    word,
)
from historian_extraction.formats.harvest import SkipError, shorten
from historian_record.printed import read_value
from historian_record.units import unit_key

_COMPARATORS: dict[str, Comparator] = {"<": "<", ">": ">", "<=": "<=", ">=": ">="}
_COMPARATORS |= {"≤": "<=", "≥": ">=", "&lt;": "<", "&gt;": ">"}
_PLAIN_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", re.ASCII)


@dataclass(frozen=True, slots=True)
class Value:
    value: float | str
    comparator: Comparator | None = None
    unit: str | None = None


def number_in(written: object) -> float | None:
    if isinstance(written, str) and _PLAIN_NUMBER.fullmatch(written.strip()):
        written = float(written)
    if isinstance(written, int | float) and not isinstance(written, bool):
        return float(written) if math.isfinite(written) else None
    return None


def unit_of(quantity: Json) -> str | None:
    code = line(quantity.get("code"))
    # UCUM's "1" means that there is no unit.
    return line(quantity.get("unit")) or (None if code == "1" else code)


def has_value(part: Json) -> bool:
    return any(key.startswith("value") and part[key] not in (None, "", {}) for key in part)


def value_of(part: Json) -> Value:
    given = (key for key in part if key.startswith("value") and part[key] is not None)
    # Some portals give the number and, beside it, the text as printed, which alone has the ">".
    in_order = sorted(given, key=lambda key: key != "valueQuantity")
    if values := [value for key in in_order if (value := _read(key, part[key]))]:
        signs = (each.comparator for each in values if each.value == values[0].value)
        return Value(values[0].value, next(filter(None, signs), None), values[0].unit)
    if absent := part.get("dataAbsentReason"):
        why = word(absent) or code_of(absent) or "no reason given"
        raise SkipError(f"The source has no result for it ({why[:100]}).", lost=False)
    kinds = ", ".join(key[:40] for key in part if key.startswith("value"))
    raise SkipError(f"Its value ({kinds}) can't be read." if kinds else "It has no value.")


def _read(key: str, written: object) -> Value | None:
    match key:
        case "valueQuantity" if isinstance(written, dict | list):
            return _quantity(one(written))
        case "valueQuantity" | "valueString" | "valueInteger" | "valueDecimal":
            return _printed(written)
        case "valueBoolean" if str(written).lower() in ("true", "false"):
            return Value("Yes" if is_true(written) else "No")
        case "valueCodeableConcept" | "valueCoding":
            code = code_of(written)
            return _printed(word(written)) or (Value(shorten(f"Code {code}")) if code else None)
        case "valueRatio":
            return _ratio(one(written))
        case "valueRange":
            return _range(one(written))
        case "valueDateTime" | "valueDate" | "valueTime" if text := line(written):
            return Value(text)
    return None


def _printed(written: object) -> Value | None:
    if not isinstance(written, str):
        number = number_in(written)
        return None if number is None else Value(number)
    if not (text := line(written)):
        return None
    printed = read_value(text)
    return Value(printed.value, printed.comparator, printed.unit)


def _quantity(quantity: Json) -> Value | None:
    written, unit = quantity.get("value"), unit_of(quantity)
    number = number_in(written)
    value = _printed(written) if number is None else Value(number)
    if value is None:
        return None
    sign = quantity.get("comparator")
    comparator = _COMPARATORS.get(str(sign).strip())
    if comparator is None and sign not in (None, "", "="):
        raise SkipError(f'Its comparator, "{str(sign)[:20]}", is not one of <, <=, >= and >.')
    if unit and value.unit and unit_key(unit) != unit_key(value.unit):
        raise SkipError(f"Its value is given both in {value.unit} and in {unit}.")
    return Value(value.value, comparator or value.comparator, unit or value.unit)


def _ratio(ratio: Json) -> Value | None:
    top, bottom = _quantity(one(ratio.get("numerator"))), _quantity(one(ratio.get("denominator")))
    if not top or not bottom or isinstance(top.value, str) or isinstance(bottom.value, str):
        return None
    if top.unit and bottom.unit and bottom.value == 1:
        return Value(top.value, top.comparator, line(f"{top.unit}/{bottom.unit}"))
    # A titre of 1:160 is not the number 0.00625.
    left, right = (
        f"{show(amount)} {unit or ''}".strip()
        for amount, unit in ((top.value, top.unit), (bottom.value, bottom.unit))
    )
    return Value(shorten(f"{top.comparator or ''}{left}:{bottom.comparator or ''}{right}"))


def _range(span: Json) -> Value | None:
    low, high = (number_in(one(span.get(end)).get("value")) for end in ("low", "high"))
    low_unit, high_unit = (unit_of(one(span.get(end))) for end in ("low", "high"))
    if low is None:
        return None if high is None else Value(high, "<=", high_unit)
    if high is None:
        return Value(low, ">=", low_unit)
    if low_unit and high_unit and unit_key(low_unit) != unit_key(high_unit):
        return Value(shorten(f"{show(low)} {low_unit} to {show(high)} {high_unit}"))
    return Value(low if low == high else f"{show(low)}-{show(high)}", None, low_unit or high_unit)

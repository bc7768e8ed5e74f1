"""What a result's cell says: a number with its sign, unit and flag, or a finding in words."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from historian_contracts.events import Comparator, Flag
from historian_extraction.formats.fhir.vocabulary import vocabulary
from historian_extraction.formats.harvest import SkipError
from historian_extraction.formats.sheets.date_spellings import date_in, is_date, is_mangled
from historian_extraction.formats.sheets.decimals import ungrouped
from historian_extraction.formats.sheets.grid import Cell
from historian_extraction.formats.sheets.headings import is_marker, looks_like_unit
from historian_extraction.formats.sheets.words import is_one_of, key, words
from historian_record.markers import Marker
from historian_record.printed import DecimalMark, read_range, read_value
from historian_record.printed_words import finding_of
from historian_record.units import convert, is_unit

NO_SAVED_VALUE = "#FORMULA"
_STARTS_AS_A_NUMBER = re.compile(r"[<>≤≥=~≈ ]*[-+−]?[.,]?\d")
_REMARK = re.compile(r"(.*\S) ?[(\[]([^()\[\]]+)[)\]]")
_GRADED = re.compile(r"[<>]? ?1 ?[:/] ?\d+|\d ?\+|\++|\d+ ?[-–] ?\d+( ?/ ?\w+)?")
_TWO_PARTS = (
    (r"(\d\d?)(?::| ?h(?:rs?|ours?)? ?)([0-5]?\d)(?::\d\d| ?m(?:ins?)?)?", 60, "h"),
    (r"(\d) ?(?:['’′]|ft) ?(\d\d?(?:\.\d)?) ?(?:[\"”″]|''|in)?", 12, "in"),
    (r"(\d\d?) ?st(?:one)? ?(\d\d?(?:\.\d)?) ?(?:lbs?)?", 14, "lb"),
    (r"(\d\d?) ?lbs? ?(\d\d?(?:\.\d)?) ?oz", 16, "lb"),
)


@dataclass(frozen=True, slots=True)
class Value:
    value: float | str
    comparator: Comparator | None = None
    unit: str | None = None
    flag: Flag | None = None
    range: str | None = None
    remark: str | None = None


@lru_cache(maxsize=8192)
def looks_like_result(text: str) -> bool:
    """Not so "25-OH vitamin D", "10^9/L" or a date."""
    if not _STARTS_AS_A_NUMBER.match(text):
        return finding_of(text) in ("negative", "positive", "trace")
    if is_date(text) or is_unit(text) or date_in(text):
        return False
    rest = re.sub(r"^[\W\d]+", "", text).split()
    if not rest or flag_in(rest[0]) or re.match(r"[<>\d.,/ ]+ \(", text):
        return True
    is_in_parts = any(re.fullmatch(pattern, text) for pattern, _, _ in _TWO_PARTS)
    return is_in_parts or (looks_like_unit(rest[0]) and not is_marker(text))


@lru_cache(maxsize=8192)
def is_no_value(text: str) -> bool:
    if not text.strip("-–—−_./?* ") or is_one_of("no_value", text):
        return True
    known = vocabulary()
    return bool(known.no_result.fullmatch(text) or known.spoilt_sample.fullmatch(text))


def flag_in(text: str) -> Flag | None:
    return words().flags.get(key(text))


def value_in(
    cell: Cell, mark: DecimalMark | None, marker: Marker | None, unit: str | None
) -> Value:
    """`unit` is what the sheet gives elsewhere, which tells the flag L from litres."""
    text = cell.text
    if text == NO_SAVED_VALUE:
        raise SkipError("Its formula has no saved value. Open the file and save it again.")
    if text.startswith(("#", "=")) and not text[1:].strip()[:1].isdigit():
        raise SkipError(f"{cell.quoted} is a formula or its error, and no result.")
    if in_parts := _in_two_parts(text, marker):
        return in_parts
    if is_mangled(text):
        raise SkipError(
            f"{cell.quoted} is a date: the spreadsheet may have turned the result into one. "
            "Format the cell as text and type it again."
        )
    if number := _number(re.sub(r"^,(?=\d)", "0,", ungrouped(text)), mark, marker, unit):
        # After a glucose, F is "fasting" or "final", and not Fahrenheit.
        if number.unit == "F" and marker and convert(1, "F", marker.unit, marker) is None:
            return replace(number, unit=None, remark="F")
        return number
    is_worded = marker is None or marker.unit is None or marker.specimen == "urine"
    if text == "None" and not is_worded:
        raise SkipError("It holds no result.", lost=False)
    if finding_of(re.split(r" ?[(,]", text)[0]) or (
        is_worded and (_GRADED.fullmatch(text) or not _STARTS_AS_A_NUMBER.match(text))
    ):
        return Value(text)
    if re.fullmatch(r"[<>]? ?1 ?: ?\d+|\d ?\+|\++", text):
        return Value(text)
    raise SkipError(f"{cell.quoted} can't be read as one result. Write the number alone.")


def _number(
    text: str, mark: DecimalMark | None, marker: Marker | None, unit: str | None
) -> Value | None:
    text = re.sub(r" ?[(\[]([HL])[)\]]$", r" \1", text.strip("* "))
    expected = unit or (marker.unit if marker else None)
    last = re.fullmatch(r"(.*?[\d%]|.*\d.*(?= )) ?([^\W\d]+|[↑↓▲▼⬆⬇!]+)\ufe0f?", text)
    first = re.fullmatch(r"([HL↑↓▲▼]) ?([<>\d].*)", text)
    rest, said = (first[2], first[1]) if first else (last[1], last[2]) if last else ("", "")
    if said in ("L", "l", "h") and not first and convert(1, said, expected or said, None):
        litres = read_value(rest, mark)
        if isinstance(litres.value, float) and not litres.unit:
            return Value(litres.value, litres.comparator, said)
    if said and (flag := flag_in(said)) and (found := _number(rest, mark, marker, unit)):
        return replace(found, flag=flag)
    # German laboratories flag with a sign. In urine, "1 +" is a grade.
    signed = re.fullmatch(r"(.*\d) ?\(?(\+{1,2}|-{1,2})\)?", text)
    is_a_level = marker and marker.unit and marker.specimen == "blood"
    if signed and is_a_level and (found := _number(signed[1], mark, marker, unit)):
        return replace(found, flag="high" if "+" in signed[2] else "low")
    printed = read_value(text, mark)
    if not isinstance(printed.value, str):
        bare = re.sub(r"^\(([^()]+)\)$", r"\1", printed.unit or "")
        return Value(printed.value, printed.comparator, bare or None)
    if (remark := _REMARK.fullmatch(text)) and (found := _number(remark[1], mark, marker, unit)):
        if flag := flag_in(remark[2]):
            return replace(found, flag=flag)
        if looks_like_unit(remark[2]) and not found.unit:
            return replace(found, unit=remark[2])
        is_range = read_range(remark[2], mark or ".")
        return replace(found, range=remark[2]) if is_range else replace(found, remark=remark[2])
    rest, _, said = text.rpartition(" ")
    if looks_like_unit(said) and not isinstance((printed := read_value(rest, mark)).value, str):
        return None if printed.unit else Value(printed.value, printed.comparator, said)
    return None


def _in_two_parts(text: str, marker: Marker | None) -> Value | None:
    """7:30 of sleep, 5'10" and 12 st 4 lb."""
    for pattern, parts, unit in _TWO_PARTS:
        if (found := re.fullmatch(pattern, text)) and float(found[2]) < parts:
            small = int(found[1]) * parts + float(found[2])
            if unit == "h" and not (marker and marker.unit == "h"):
                return None
            return Value(round(small / parts, 4) if parts in (60, 16) else small, None, unit)
    return None

"""What a heading says: the kind of its column, or a marker's name with its unit and range."""

import re
from functools import lru_cache
from typing import NamedTuple

from historian_extraction.formats.sheets.words import found_in, is_one_of, key, words
from historian_record.catalogue import identify, is_group, markers_named
from historian_record.printed import read_range
from historian_record.reader import Label
from historian_record.units import is_unit

DATES = ("collected", "date", "reported")
_LONGEST = 150
_BRACKETS = re.compile(r"\s*(?:\(((?:[^()]|\([^()]*\))*)\)|\[([^\[\]]*)\])")


class Heading(NamedTuple):
    name: str
    unit: str | None = None
    range: str | None = None
    remark: str | None = None


@lru_cache(maxsize=8192)
def kind_of(text: str) -> str | None:
    """One of the kinds in words.yaml, or `summary`. None for a marker and for anything else."""
    if len(text) > _LONGEST:
        return None
    known, bare = words(), _BRACKETS.sub("", text)
    if kind := known.headings.get(key(text)):
        return kind
    if is_one_of("summaries", text):
        return "summary"
    if known.headings.get(key(text).rpartition(" ")[2]) == "unit" and "(" not in text:
        return "unit"
    if is_marker(text) or is_one_of("not_summaries", text):
        return None
    padded = f" {key(text)} "
    kinds = (
        k for k, said in known.within_headings.items() if any(f" {w} " in padded for w in said)
    )
    within = next(kinds, None)
    if within in ("other", "summary"):
        return within
    if within == "range":
        ends = {known.headings.get(word) for word in padded.split()} & {"low", "high"}
        return ends.pop() if len(ends) == 1 else within
    if known.headings.get(re.sub(r" ?\d$", "", key(bare))) == "value":
        return "value"
    spellings = (bare, heading_of(text).name, bare.split("/")[0])
    return next(filter(None, (known.headings.get(key(each)) for each in spellings)), within)


@lru_cache(maxsize=8192)
def is_marker(text: str) -> bool:
    if len(text) > _LONGEST or not any(map(str.isalpha, text)):
        return False
    heading = heading_of(text)
    return is_known(heading.name, heading.unit) or is_one_of("blood_pressure", heading.name)


def is_known(name: str, unit: str | None = None) -> bool:
    if identify(Label(name, None, unit)):
        return True
    return bool(markers_named(name)) and not is_group(name)


@lru_cache(maxsize=8192)
def heading_of(text: str) -> Heading:
    """ "Glucose (mmol/L) [3.9-5.5]", "Weight in kg" and "ldl_mg_dl" each give a name and a unit."""
    if len(text) > _LONGEST:
        return Heading(text)
    name, unit, limits = text.strip(" :*"), None, None
    for bracket in _BRACKETS.finditer(text):
        inside = (bracket[1] or bracket[2] or "").strip()
        parts = re.split(r"[,;] ", re.sub(r"^(in|en|em) (?=\S)", "", inside))
        units = [part for part in parts if looks_like_unit(part)]
        ranges = [part for part in parts if part not in units and read_range(part, ".")]
        rest = ", ".join(part for part in parts if part not in units + ranges)
        if (units or ranges) and bracket.start():
            unit, limits = next(iter(units), unit), next(iter(ranges), limits)
            name = name.replace(bracket[0], f" ({rest})" if rest else "")
    if unit is None:
        name, unit = _trailing_unit(name)
    name = name.replace("_", " ").strip(" ,:-") or text
    if is_known(name, unit):
        return Heading(name, unit, limits)
    if when := found_in(name, "times_of_day"):
        rest = f" {key(name)} ".replace(f" {when} ", " ").strip()
        if rest and is_marker(rest):
            return Heading(heading_of(rest).name.capitalize(), unit, limits, name)
    return Heading(words().names.get(key(name), name), unit, limits)


def looks_like_unit(text: str) -> bool:
    # After a name, (U) is urine and (S) is serum.
    if len(text) == 1:
        return text in "%ghmsCFL"
    return is_unit(text) or bool(re.fullmatch(r"[^\W\d]{1,6}/(?i:[dmµun]?l)", text))


def _trailing_unit(name: str) -> tuple[str, str | None]:
    for gap in re.finditer(r",? (?:in|en|em) |, | - |[ _]|(?=%$)", name):
        start, unit = name[: gap.start()], name[gap.end() :].replace("_", "/")
        # "Vitamin C" and "Protein S" end in no unit, nor does "Cholesterol total %".
        whole = unit != "%" and "/" not in unit and len(unit) < 3 and is_known(name)
        wordy = " " in unit and not re.match(r"[x×\d]|mm ", unit)
        if start and unit and looks_like_unit(unit) and not wordy and key(unit) != "ratio":
            sure = is_known(start.replace("_", " "), unit) or key(start) in words().names
            is_a_word = unit.isalpha() and (len(unit) == 1 or unit == "in")
            if sure or not (whole or is_a_word):
                return start, unit
    return name, None

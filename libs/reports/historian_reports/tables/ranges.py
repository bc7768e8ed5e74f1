"""Reads a printed range, and of several picks the one for the person's sex and age."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from historian_record.printed import DecimalMark, PrintedRange, read_range
from historian_reports.tables.lexicon import key_of, meanings_in, phrases
from historian_reports.tables.numbers import in_figures
from historian_reports.tables.shapes import DASH, NUMBER, SPAN, sign_pattern

_UNIT = re.compile(r"\S*/\S+")


@dataclass(slots=True)
class _Option:
    limits: PrintedRange | None
    label: str
    ages: PrintedRange | None = None


def range_for(
    lines: Sequence[str], mark: DecimalMark | None, sex: str | None, age: float | None
) -> PrintedRange | None:
    # A bare range beside the result is its own, whatever explains it below.
    if lines and (bare := read_range(in_figures(lines[0]), mark)):
        return bare
    options = _options(" ".join(lines), mark)
    sexes = [meanings_in(_UNIT.sub(" ", option.label), "sexes") for option in options]
    if {"male", "female"} - set().union(*sexes) == {"female"} and len(options) > 1:
        # H and M are hombres and mujeres, or homens and mulheres.
        letters = [key_of(option.label).rpartition(" ")[2] for option in options]
        if set(letters) == {"h", "m"}:
            sexes = [{"male" if letter == "h" else "female"} for letter in letters]
    # "Men: 20-49 y ..., 50-99 y ..." names the sex once.
    for n in range(1, len(options)):
        sexes[n] = sexes[n] or (sexes[n - 1] if options[n].ages else set())
    fitting = [
        option
        for option, stated in zip(options, sexes, strict=True)
        if (len(stated) != 1 or sex in stated) and _fits(option.ages, age)
    ]
    kinds = [meanings_in(option.label, "categories") for option in fitting]
    if len(fitting) == 1 and kinds[0] == {"others"} and fitting[0].label.rstrip().endswith(":"):
        return None
    # A range with no label is the result's own, and the classes that follow explain it.
    if len(fitting) > 1 and not fitting[0].label and any(kinds[1:]):
        return fitting[0].limits
    if len(fitting) > 1:
        usual = [o for o in fitting if meanings_in(o.label, "categories") == {"usual"}]
        if age is not None and age < 18:
            usual = [option for option in usual if "adul" not in option.label.lower()]
        fitting = usual
    return fitting[0].limits if len(fitting) == 1 else None


def _fits(ages: PrintedRange | None, age: float | None) -> bool:
    if ages is None or age is None:
        return ages is None
    years = int(age)
    old_enough = ages.low is None or years >= ages.low + ages.low_open
    return old_enough and (ages.high is None or years <= ages.high - ages.high_open)


def _options(text: str, mark: DecimalMark | None) -> list[_Option]:
    options: list[_Option] = []
    ages, label, end = None, "", 0
    for found in _pattern().finditer(text):
        label += text[end : found.start()]
        end = found.end()
        figures = re.sub(rf"(?<=\d) ?%? ?{DASH} ?", " - ", in_figures(found[0]), count=1)
        limits = read_range(re.sub(r"^(\d+) ?\+$", r">=\1", figures), mark)
        if key_of(text[end:]).partition(" ")[0] in phrases("years"):
            ages = limits
        else:
            options.append(_Option(limits, key_of(label) and label, ages))
            ages, label = None, ""
    if len(options) > 1 and not options[0].label and "(" in options[-1].label[-2:]:
        # "0-150 (70-150 borderline)"
        options[-1].label += text[end:]
    elif options and not options[0].label and _labels_follow(text[end:]):
        labels = [option.label for option in options[1:]] + [text[end:]]
        for option, following in zip(options, labels, strict=True):
            option.label = following
    return options


def _labels_follow(tail: str) -> bool:
    tail = _UNIT.sub(" ", tail)
    sexed = meanings_in(tail, "sexes") and (len(key_of(tail)) > 1 or "(" in tail)
    return bool(sexed or (meanings_in(tail, "categories") and ")" not in tail))


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile(
        rf"(?<![\w.,^/])(?:{SPAN}|{sign_pattern()} ?-?{NUMBER}|\d\d ?\+)(?![:\d])"
        rf"|[<>≤≥]=? ?{NUMBER}(?![:\d])",
        re.IGNORECASE,
    )

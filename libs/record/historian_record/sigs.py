"""A prescription's instruction (its sig) in one spelling, and how often it says to take a dose."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from historian_record.data_files import read_data
from historian_record.formulary import formulary, words_of

_N = r"\d+(?:\.\d+)?"
_TO = r" ?(?:-|to|or) ?"
_FRACTIONS = {"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "–": "-", "×": "x"}
_FRACTION = re.compile(
    r"(?<![\w./-])(?:(\d)(?: and | & |[ -]))?([13])/([234])(?![\d./]| ?(?:mg|mcg|g)\b)"
)
# A ceiling, advice, a course's length, the supply and a clock time are not the dose or its rate.
_ASIDE = re.compile(
    r"\b(?:max(?:imum)?|mdd|(?:not|never) (?:to )?exceed|no more than|not take more than"
    r"|check|recheck|monitor|hold (?:for|if)|call|rotate|follow up)\b"
    r"(?:[^.;)]|\.(?=\d))*"
    rf"|\b(?:for|x) ?(?:up to )?(?:{_N}(?:{_TO}{_N})?|an?) ?(?:more )?(?:day|week|month|dose)s?\b"
    r"|(?:#|\b(?:qty|quantity|disp|dispense)\b:?) ?\d+(?: \w+)?|\d+ refills?|refills?:? ?\d+"
    r"|\b\d\d?(?::\d\d)? ?[ap]m\b|\b\d\d?:\d\d\b"
    rf"|\b{_N}(?:{_TO}{_N})? ?(?:minutes?|min|hours?) (?=before|after|prior)"
)
_TIMES_WORDS = {"once": "1 times", "twice": "2 times", "thrice": "3 times"}
_UNITS = {"h": "hour", "d": "day", "w": "week", "m": "month", "y": "year"}
_DAYS = {"hour": 1 / 24, "day": 1, "week": 7, "month": 30, "year": 365}
_EACH = {"day": "daily", "week": "weekly", "month": "monthly", "year": "yearly"}
RATE = re.compile(
    rf"(?:(?<![\w.])(?P<times>{_N})(?:(?: times)?{_TO}(?P<most>{_N}))? ?(?:times?|x|days?) ?)?"
    rf"(?:(?:\b(?:an?|per|each|every)\b|\bq|/) ?"
    rf"(?:(?P<other>other )|(?P<span>{_N})(?:{_TO}(?P<longest>{_N}))? ?)?"
    r"(?P<unit>hours?|hrs?|h|days?|d|weeks?|wks?|months?|mo|years?)"
    r"|(?<![a-z])(?P<adverb>hourly|daily|weekly|monthly|yearly))\b"
)
# The release of a patch, as in "25 mcg/hr", is no frequency.
_RELEASE = re.compile(r"(?<=g) ?/ ?(?:24 ?)?(?:hours?|hr?)\b")
_ONCE_A_DAY = (1.0,)

_Rates = dict[tuple[float, ...], str]


@dataclass(frozen=True, slots=True)
class Frequency:
    """`key` is equal for two ways of saying the same thing."""

    words: str
    key: tuple[object, ...]
    as_needed: bool


@cache
def sig_words() -> dict[str, Any]:
    data: dict[str, Any] = read_data("sigs.yaml")
    return data


@lru_cache(maxsize=4096)
def tidy(sig: str) -> str:
    """In lower case, with numbers as digits, and without what is neither dose nor frequency."""
    text = sig.casefold().translate(str.maketrans(_FRACTIONS)).replace("(s)", "s")
    text = re.sub(r"\b(?:[a-z]\.){2,}", lambda short: short[0].replace(".", ""), text)
    numbers = sig_words()["numbers"] | _TIMES_WORDS
    text = re.sub(r"[a-z]+", lambda word: str(numbers.get(word[0], word[0])), text)
    text = re.sub(r"\b(?:(?:1|a)[ -])?half\b", "1/2", " ".join(text.split()))
    text = re.sub(r"\b(?:(?:1|a)[ -])?quarter\b", "1/4", text)
    text = _FRACTION.sub(lambda f: f"{int(f[1] or 0) + int(f[2]) / int(f[3]):g}", text)
    # "2 (two) times"
    text = re.sub(rf"(?<![\d.])({_N}) ?\((?:\1|[a-z]+ty(?:[ -]\d)?|[a-z]+teen)\)", r"\1", text)
    return " ".join(_ASIDE.sub(" ", text).split())


@lru_cache(maxsize=4096)
def frequency_in(sig: str) -> Frequency | None:
    text = _RELEASE.sub("", tidy(sig))
    words = words_of(text)
    spaced = f" {' '.join(words)} "
    as_needed = any(f" {phrase} " in spaced for phrase in formulary().as_needed)
    rates = _rates(text, spaced)
    moments = _times_of_day(text)
    days = [day for day, signs in sig_words()["weekdays"].items() if set(signs) & set(words)]
    if not rates and {"meals", "meal"} & set(words) and (not moments or "and" in words):
        # How many meals make a day is not said.
        rates = {(0.0, len(moments)): " and ".join(["with meals", *moments])}
    elif len(days) == 1 and not rates:
        rates = {_per_day(1, 1, 1, 1, "week"): "once weekly"}
    elif moments and (not rates or (len(moments) > 1 and list(rates) == [_ONCE_A_DAY])):
        rates = {(float(len(moments)),): " and ".join(moments)}
    if len(days) == 1 and list(rates) == [_per_day(1, 1, 1, 1, "week")]:
        days = []
    on_days = f"{'except' if 'except' in words else 'on'} {', '.join(days)}" if days else ""
    steps = (", then " if "then" in words else " and ").join(rates.values())
    said = " ".join(filter(None, (steps, on_days, "as needed" if as_needed else "")))
    return Frequency(said, (*rates, on_days, as_needed), as_needed) if said else None


def _rates(text: str, spaced: str) -> _Rates:
    rates: _Rates = {}
    for found in RATE.finditer(text):
        times, span = float(found["times"] or 1), float(found["span"] or 1 + bool(found["other"]))
        most, longest = float(found["most"] or times), float(found["longest"] or span)
        unit = _UNITS[(found["unit"] or found["adverb"])[0]]
        if span and longest:
            rate = times, most, span, longest, unit
            rates.setdefault(_per_day(*rate), _in_words(*rate))
    moments = {sign for signs in sig_words()["times_of_day"].values() for sign in signs}
    for phrase, times in formulary().frequencies.items():
        if f" {phrase} " in spaced and moments.isdisjoint(phrase.split()):
            count, span = max(times, 1), max(1 / times, 1)
            # "A day" and "daily" are the tail of a rate that is already counted.
            if times != 1 or not rates:
                rates.setdefault((times,), _in_words(count, count, span, span, "day"))
    # "Daily, every 12 hours" is one rate.
    if " then " not in spaced and any(rate[0] > 1 for rate in rates):
        rates.pop(_ONCE_A_DAY, None)
    return rates


def _per_day(
    times: float, most: float, span: float, longest: float, unit: str
) -> tuple[float, ...]:
    ends = (times / longest, most / span)
    return tuple(sorted({round(end / _DAYS[unit], 6) for end in ends}))


def _in_words(times: float, most: float, span: float, longest: float, unit: str) -> str:
    count = {1.0: "once", 2.0: "twice"}.get(times, f"{times:g} times")
    if most != times:
        count = f"{times:g} to {most:g} times"
    if span == longest == 1:
        return f"{count} {_EACH.get(unit, f'every {unit}')}"
    every = f"every {span:g}{f' to {longest:g}' if longest != span else ''} {unit}s"
    return every if count == "once" else f"{count} {every}"


def _times_of_day(text: str) -> list[str]:
    """One to a clause, since "every evening at bedtime" is one time."""
    shown = {sign: name for name, signs in sig_words()["times_of_day"].items() for sign in signs}
    found = []
    for clause in re.split(r"\band\b|[,;&]|\.(?!\d)", text):
        # "For morning sickness" and "avoid at night" are not times to take it.
        words = words_of(re.split(r"\b(?:for|avoid|not)\b", clause)[0])
        found += [shown[word] for word in words if word in shown][:1]
    return list(dict.fromkeys(found))

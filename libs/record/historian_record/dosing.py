"""How much of a drug, how often and by what route, in a form that two orders can be compared in."""

import re
from dataclasses import dataclass

from historian_record.formulary import formulary, words_of

_MILLIGRAMS = {
    **dict.fromkeys(("mg", "milligram"), 1.0),
    **dict.fromkeys(("mcg", "ug", "µg", "μg", "microgram"), 0.001),
    **dict.fromkeys(("g", "gm", "gram"), 1000.0),
}
_UNITS = ("iu", "ie", "ui", "unt", "unit", "u")
_UNIT = "|".join(sorted([*_MILLIGRAMS, *_UNITS, "meq", "mmol", "ml"], key=len, reverse=True))
_NUMBER = r"(?:\d+(?: 000)+|\d+(?:[.,]\d+)*|\.\d+)"
# The number in "B12" or "D3" is no part of a strength.
STRENGTH = re.compile(
    rf"(?<![\d.,])(?<!\b[bdk])(?P<numbers>{_NUMBER}(?:\s?[-/]\s?{_NUMBER}){{0,3}})\s*"
    rf"(?P<unit>(?:{_UNIT})s?\b|%)"
    rf"(?P<per>\s?/\s?(?:{_NUMBER}\s?)?(?:ml|l|hr?|actuat\w*|dose|kg)\b|/(?:mg|g)\b)?",
    re.IGNORECASE,
)
# RxNorm leads with a package's size or a release time: "2 ML Ondansetron", "24 HR Metformin".
PACKAGE = re.compile(r"^\s*(?:NDA\d+\s+)?(?:[\d.]+ (?:ML|HR|DAY|ACTUAT) (?=\w))*", re.IGNORECASE)
# "Metformin 500", but not "Vitamin B 12" or "Camila 28 Day Pack".
_BARE_STRENGTH = re.compile(r"(?<=\w\w )\d+(?:\.\d+)?(?!\S| day| hr| hour| times)", re.IGNORECASE)
_COUNT = re.compile(
    r"(?<![\w./])(\d+/[1-9]|\d+(?:\.\d+)?|½|half|one|two|three|four)\s*(?:of )?(?:an? )?"
    r"(?:x\s*(?=\d)|$|(?:tab|cap|pill|puff|spray|drop|patch|softgel|sachet|dose))"
)
_COUNT_WORDS = {"½": 0.5, "half": 0.5, "one": 1, "two": 2, "three": 3, "four": 4}
_TIMES_WORDS = {"once": 1, "twice": 2, "thrice": 3}
_DAYS = {"h": 1 / 24, "d": 1, "w": 7, "m": 30, "y": 365}
_HOW_MANY = r"\d+(?:\.\d+)?|one|two|three|four"
_RATE = re.compile(
    rf"\b(?:(?P<word>once|twice|thrice)|(?P<times>{_HOW_MANY})\s*(?:times?|x|×))?\s*"
    rf"(?:(?:\b(?:an?|per|each|every)\b|\bq(?=\s?\d)|/)\s*(?P<span>{_HOW_MANY})?\s*"
    r"(?P<unit>hours?|hrs?|h|days?|d|weeks?|wk|months?|mo|years?)"
    r"|(?P<adverb>hourly|daily|weekly|monthly|yearly))\b"
)


@dataclass(frozen=True)
class Dose:
    """`amount` and `frequency` are equal for two ways of writing the same thing."""

    amount: tuple[tuple[float, str], ...] | str | None
    frequency: tuple[float, bool] | str | None

    def matches(self, other: "Dose") -> bool:
        # Renewals often leave the frequency out.
        unsaid = self.frequency is None or other.frequency is None
        return self.amount == other.amount and (unsaid or self.frequency == other.frequency)


def dose_of(name: str, dosage: str | None, frequency: str | None) -> Dose:
    said = (dosage or "").casefold().strip()
    count = _count(said)
    in_name = _amounts(PACKAGE.sub("", name)) or [
        (float(number), "") for number in _BARE_STRENGTH.findall(name)
    ]
    amounts = _amounts(said) or in_name
    if all(unit == "ml" for _, unit in amounts):
        # 5 mL is a different dose at a different concentration.
        amounts = sorted({*amounts, *in_name})
    scaled = tuple(sorted((round(number * (count or 1), 9), unit) for number, unit in amounts))
    how_often = (
        _rate(f"{said} {frequency or ''}".casefold())
        or " ".join(words_of(frequency or ""))
        or _rate(STRENGTH.sub(" ", name).casefold())
    )
    return Dose(scaled or (f"{count:g}" if count else said) or None, how_often or None)


def shown_dosage(name: str, dosage: str | None) -> str | None:
    """The dosage as recorded, with the strength in the name if it gives none of its own."""
    if dosage and STRENGTH.search(dosage):
        return dosage
    strength = " / ".join(found[0] for found in STRENGTH.finditer(PACKAGE.sub("", name)))
    strength = re.sub(r"MG|MCG", lambda unit: unit[0].lower(), strength).replace("ML", "mL")
    return ", ".join(part for part in (strength, (dosage or "").strip()) if part) or None


def route_of(name: str, dosage: str | None, ingredient: str) -> str:
    known = formulary()
    for text in (name, dosage or ""):
        words = set(words_of(text))
        for route, signs in known.routes.items():
            if words & signs:
                return route
    usual = (known.usual_routes.get(each) for each in sorted(known.classes_of(ingredient)))
    return next(filter(None, usual), "oral")


def _amounts(text: str) -> list[tuple[float, str]]:
    amounts = []
    for found in STRENGTH.finditer(text):
        unit = found["unit"].lower().removesuffix("s")
        factor = _MILLIGRAMS.get(unit, 1.0)
        unit = "mg" if unit in _MILLIGRAMS else "unit" if unit in _UNITS else unit
        per = "".join((found["per"] or "").lower().split())
        amounts += [
            (_number(number) * factor, unit + per)
            for number in re.findall(_NUMBER, found["numbers"])
        ]
    return amounts


def _number(text: str) -> float:
    if re.fullmatch(r"[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?", text):
        return float(re.sub("[, ]", "", text))
    *whole, last = re.split("[., ]", text)
    return float(f"{''.join(whole)}.{last}" if whole else last)


def _count(dosage: str) -> float | None:
    """How many tablets or puffs."""
    found = _COUNT.search(dosage)
    if not found:
        return None
    top, _, bottom = found[1].partition("/")
    return _COUNT_WORDS.get(top) or float(top) / float(bottom or 1)


def _rate(text: str) -> tuple[float, bool] | None:
    known = formulary()
    spaced = f" {' '.join(words_of(text.replace('.', '')))} "
    as_needed = any(f" {phrase} " in spaced for phrase in known.as_needed)
    named = [times for phrase, times in known.frequencies.items() if f" {phrase} " in spaced]
    unusual = [times for times in named if times != 1]
    if unusual:
        return unusual[0], as_needed
    if found := _RATE.search(text):
        times = _TIMES_WORDS.get(found["word"]) or _how_many(found["times"])
        days = _how_many(found["span"]) * _DAYS[(found["unit"] or found["adverb"])[0]]
        return round(times / days, 6), as_needed
    return (float(bool(named)), as_needed) if named or as_needed else None


def _how_many(text: str | None) -> float:
    return _COUNT_WORDS.get(text or "one") or float(text or 1) or 1

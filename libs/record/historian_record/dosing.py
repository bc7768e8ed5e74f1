"""How much of a drug, how often and by what route, in a form that two orders can be compared in."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from historian_record.formulary import formulary, words_of
from historian_record.sigs import RATE, frequency_in, sig_words, tidy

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
_TOTAL = re.compile(r" ?(?:in )?total\b| ?= ?\d")
_EACH = re.compile(r" ?(?:each(?! \w)|(?:per|each|/) ?(?:tab|cap|pill|puff|spray))")
_CHANGES = re.compile(
    r"\b(?:then|except|alternating|increas|decreas|reduc|taper|titrat|sliding|doubl|extra)"
)

Amounts = tuple[tuple[float, str], ...]


@dataclass(frozen=True)
class Dose:
    """`amount` and `frequency` are equal for two ways of writing the same thing."""

    amount: Amounts | str | None
    frequency: tuple[object, ...] | str | None

    def matches(self, other: "Dose") -> bool:
        # Renewals often leave the frequency out.
        unsaid = self.frequency is None or other.frequency is None
        return self.amount == other.amount and (unsaid or self.frequency == other.frequency)


def dose_of(name: str, dosage: str | None, frequency: str | None) -> Dose:
    sig = tidy(dosage or "")
    in_name = _amounts(PACKAGE.sub("", name)) or [
        (float(number), "") for number in _BARE_STRENGTH.findall(name)
    ]
    strength = _times(in_name, 1)
    amount = _amount(sig, strength)
    if amount is None:
        # What can't be worked out is the same dose only in the same words.
        amount = f"{strength} {' '.join(words_of(sig))}"
    read = frequency_in(f"{dosage or ''}; {frequency or ''}")
    how_often = read.key if read else " ".join(words_of(frequency or ""))
    if not how_often and (read := frequency_in(STRENGTH.sub(" ", name))):
        how_often = read.key
    return Dose(amount or None, how_often or None)


def has_several_doses(sig: str) -> bool:
    """Whether no one amount can stand for it, as in a taper."""
    text = tidy(sig)
    strengths = {_times(_amounts(found[0]), 1) for found in STRENGTH.finditer(text)}
    stepped = len({each for each in strengths if each[0][1] != "ml"}) > 1 and _CHANGES.search(text)
    return bool(stepped) or len({found["count"] for found in _counts(text)}) > 1


def shown_dosage(name: str, dosage: str | None) -> str | None:
    """The dosage as recorded, with the strength in the name if it gives none of its own."""
    if dosage and STRENGTH.search(dosage):
        return dosage
    strength = " / ".join(found[0] for found in STRENGTH.finditer(PACKAGE.sub("", name)))
    strength = re.sub(r"MG|MCG", lambda unit: unit[0].lower(), strength).replace("ML", "mL")
    return ", ".join(part for part in (strength, (dosage or "").strip()) if part) or None


def shown_regimen(dosage: str | None, frequency: str | None, between: str = " ") -> str:
    """How much and how often. An instruction that says how often is not told it a second time."""
    own, given = frequency_in(dosage or ""), frequency_in(frequency or "")
    is_repeated = own and given and own.key == given.key
    return between.join(filter(None, (dosage, None if is_repeated else frequency)))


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


def _times(amounts: Iterable[tuple[float, str]], count: float) -> Amounts:
    # A set, because "50 mcg (0.05 mg)" is one strength.
    return tuple(sorted({(round(number * count, 9), unit) for number, unit in amounts}))


@cache
def _count_pattern() -> re.Pattern[str]:
    counted = "|".join(sig_words()["counted"])
    return re.compile(
        r"(?<![\w./,-])(?P<count>\d+(?:\.\d+)?|\.\d+)(?![\d.,]\d)"
        rf"(?:(?P<of> ?x ?| (?:of )?(?:an? |the )?)(?=§)| ?(?:of )?(?:an? )?(?:{counted})\w*"
        r"(?P<each> of (?=§))?|$|(?= (?:by mouth|po|orally|at|in|with|¶)(?!\w)))"
    )


def _masked(sig: str) -> str:
    """With § for each strength and ¶ for each rate, so that their numbers are not counts."""
    return RATE.sub("¶", STRENGTH.sub("§", sig))


def _counts(sig: str) -> list[re.Match[str]]:
    """How many tablets or puffs, each time that it is said."""
    return list(_count_pattern().finditer(_masked(sig)))


def _amount(sig: str, in_name: Amounts) -> Amounts | str | None:
    """What is taken at a time. None if that is in doubt."""
    counts, written = _counts(sig), list(STRENGTH.finditer(sig))
    numbers = {float(found["count"]) for found in counts}
    rest = _count_pattern().sub("", _masked(sig))
    if len(numbers) > 1 or _CHANGES.search(sig) or re.search(r"(?<![a-z])\d", rest):
        return None
    if 0 in numbers or re.search(r"§ ?(?:\+|and|plus) ?§", _masked(sig)):
        return None
    count = next(iter(numbers), None)
    if not written:
        return _times(in_name, count or 1) or (f"{count:g}" if count else sig)
    strengths = {_times(_amounts(found[0]), 1) for found in written}
    if re.search(r"§ ?[-/] ?§", _masked(sig)):
        strengths = {_times(_amounts(sig), 1)}
    total = any(_TOTAL.match(sig, found.end()) for found in written) or "= §" in _masked(sig)
    if total or re.search(r"§ ?\(§\)", _masked(sig)):
        # "5 mL (400 mg total)"
        strengths = {each for each in strengths if each[0][1] != "ml"} or strengths
    if len(strengths) > 1:
        return None
    said = strengths.pop()
    if all(unit == "ml" for _, unit in said):
        # 5 mL is a different dose at a different concentration.
        return _times([*_times(said, count or 1), *in_name], 1)
    if count is None or count == 1 or total:
        return said
    if any(found["of"] or found["each"] for found in counts) or _EACH.match(sig, written[0].end()):
        return _times(said, count)
    if said == _times(in_name, count):
        return said
    if said == in_name and "(§" not in _masked(sig):
        return _times(said, count)
    # "2 tablets (100 mg)" may be 100 mg or 200 mg.
    return f"{count:g} with {said} of {in_name}"

"""The normal range and the flag that a laboratory gave with a result."""

from dataclasses import dataclass
from typing import Any

from historian_contracts.events import Flag
from historian_extraction.formats.fhir.elements import (
    Json,
    at,
    codes,
    joined,
    line,
    many,
    one,
    show,
    words,
)
from historian_extraction.formats.fhir.values import number_in, unit_of
from historian_extraction.formats.fhir.vocabulary import vocabulary
from historian_record.catalogue import identify
from historian_record.printed import read_range
from historian_record.reader import Label
from historian_record.units import convert, unit_key


@dataclass(frozen=True, slots=True)
class Subject:
    """What tells apart ranges that are given for several groups of people."""

    sex: str | None = None
    age: int | None = None


def flag_in(part: Json) -> Flag | None:
    if not (given := part.get("interpretation")):
        return None
    said = codes(given) | {text.lower() for text in words(given)}
    flags = [flag for flag, signs in vocabulary().flags.items() if said & signs]
    specific = [flag for flag in flags if flag != "abnormal"]
    if specific in (["high"], ["low"]):
        return specific[0]
    return flags[0] if len(flags) == 1 else None


def range_fields(part: Json, label: Label, subject: Subject) -> dict[str, Any]:
    given = many(part.get("referenceRange"))
    if not given:
        return {}
    normal = [each for each in given if _is_normal(each)]
    if len(normal) > 1:
        normal = [each for each in normal if _applies(each, subject)]
        normal = [each for each in normal if each.get("type")] or normal
    if not normal or any(each != normal[0] for each in normal):
        return {}
    text = line(normal[0].get("text"))
    ends = [one(normal[0].get(end)) for end in ("low", "high")]
    bounds = [number_in(end.get("value")) for end in ends]
    units = [unit_of(end) or unit_of(ends[0]) or unit_of(ends[1]) for end in ends]
    if bounds == [None, None]:
        printed = read_range(text) if text else None
        if printed is None:
            return {"reference_text": text}
        bounds, units = [printed.low, printed.high], [printed.unit] * 2
    if all(unit is None or unit_key(unit) == unit_key(label.unit) for unit in units):
        low, high = bounds
    else:
        low, high = (_converted(*end, label) for end in zip(bounds, units, strict=True))
        if (low is None, high is None) != (bounds[0] is None, bounds[1] is None):
            low = high = None
        text = _in_own_unit(bounds, units)
    if low is not None and high is not None and low > high:
        return {"reference_text": text}
    return {"reference_min": low, "reference_max": high, "reference_text": text}


def range_unit(part: Json) -> str | None:
    """The one unit that a result's ranges are given in."""
    units: list[str | None] = []
    for reference in many(part.get("referenceRange")):
        printed = read_range(line(reference.get("text")) or "")
        units += [unit_of(one(reference.get(end))) for end in ("low", "high")]
        units.append(printed.unit if printed else None)
    named = [unit for unit in units if unit]
    return named[0] if len(set(map(unit_key, named))) == 1 else None


def _converted(bound: float | None, unit: str | None, label: Label) -> float | None:
    if bound is None or label.unit is None:
        return None
    return convert(bound, unit, label.unit, identify(label))


def _in_own_unit(bounds: list[float | None], units: list[str | None]) -> str | None:
    low, high = (
        None if bound is None else f"{show(bound)} {unit}"
        for bound, unit in zip(bounds, units, strict=True)
    )
    return joined([low and f"from {low}", high and f"up to {high}"], " ")


def _is_normal(reference: Json) -> bool:
    if not (kind := reference.get("type") or reference.get("meaning")):
        return True
    said = " ".join([*codes(kind), *words(kind)])
    return not said or vocabulary().normal_range.search(said) is not None


def _applies(reference: Json, subject: Subject) -> bool:
    groups = codes(reference.get("appliesTo"))
    groups |= {text.lower() for text in words(reference.get("appliesTo"))}
    sexes = {sex for sex, signs in vocabulary().sexes.items() if groups & signs}
    if subject.sex and sexes and subject.sex not in sexes:
        return False
    ends = [one(at(reference, "age", end)) for end in ("low", "high")]
    in_years = all((unit_of(end) or "a").lower()[0] in "ay" for end in ends)
    if subject.age is None or not in_years:
        return True
    youngest, oldest = (number_in(end.get("value")) for end in ends)
    return (youngest or 0) <= subject.age and (oldest is None or subject.age <= oldest)

"""How often a drug is taken, in plain words."""

from historian_extraction.formats.fhir.elements import (
    Json,
    at,
    code_of,
    is_true,
    joined,
    line,
    listed,
    one,
    show,
    word,
)
from historian_extraction.formats.fhir.values import number_in
from historian_extraction.formats.fhir.vocabulary import vocabulary
from historian_record.sigs import frequency_in

_PERIODS = {"s": "second", "min": "minute", "h": "hour", "d": "day", "wk": "week"}
_PERIODS |= {"mo": "month", "a": "year"}
_EACH = {"day": "daily", "week": "weekly", "month": "monthly", "year": "yearly"}
_DAYS = {"d": 1, "day": 1, "wk": 7, "week": 7}
_LONGEST_COURSE_DAYS = 3_660


def frequency_of(instructions: list[Json]) -> str | None:
    phrases = [_frequency(each) for each in instructions]
    moments = {phrase.removeprefix("once daily ") for phrase in phrases if phrase}
    bounded = any("bounds" in str(at(each, "timing", "repeat")) for each in instructions)
    # A morning dose and an evening dose are often numbered as if one followed the other.
    if len(moments) == len(phrases) > 1 and moments.isdisjoint(phrases) and not bounded:
        return joined((str(phrase).removeprefix("once daily ") for phrase in phrases), " and ")
    sequences = {str(each.get("sequence")) for each in instructions}
    if len(sequences) > 1:
        return joined(phrases, ", then ")
    # Two instructions side by side that each say "once daily" are not once daily.
    return line(" and ".join(filter(None, phrases)))


def days_in(duration: object, default_unit: str = "") -> int | None:
    value = number_in(at(duration, "value"))
    unit = line(at(duration, "code")) or line(at(duration, "unit")) or default_unit
    days = (value or 0) * _DAYS.get(unit.lower().removesuffix("s"), 0)
    return round(days) if 1 <= days <= _LONGEST_COURSE_DAYS else None


def _frequency(instruction: Json) -> str | None:
    known = vocabulary().timings
    repeat, code = one(at(instruction, "timing", "repeat")), at(instruction, "timing", "code")
    rate = _rate(repeat) or known.get((code_of(code) or "").upper()) or word(code)
    events = (known.get(str(each).upper()) for each in listed(repeat.get("when")))
    days = joined(
        (str(day).capitalize() for day in map(line, listed(repeat.get("dayOfWeek"))) if day), ", "
    )
    times = joined(((line(time) or "")[:5] for time in listed(repeat.get("timeOfDay"))), ", ")
    need = word(instruction.get("asNeededCodeableConcept"))
    as_needed = "as needed" if is_true(instruction.get("asNeededBoolean")) else None
    parts = [rate, days and f"on {days}", joined(events, " and "), times and f"at {times}"]
    sig = line(instruction.get("text")) or line(instruction.get("patientInstruction"))
    if written := frequency_in(sig or ""):
        as_needed = as_needed or ("as needed" if written.as_needed else None)
        if not any(parts):
            parts = [written.words.removesuffix("as needed").strip()]
    if rate and (coded := frequency_in(rate)) and coded.as_needed:
        as_needed = None
    return joined([*parts, f"as needed for {need}" if need else as_needed], " ")


def _rate(repeat: Json) -> str | None:
    period, longest = number_in(repeat.get("period")), number_in(repeat.get("periodMax"))
    written = (line(repeat.get("periodUnit") or repeat.get("periodUnits")) or "").lower()
    unit = _PERIODS.get(written, written.removesuffix("s"))
    if not period or period < 0 or unit not in _PERIODS.values():
        return None
    slots = ("when", "timeOfDay") if unit == "day" else ("dayOfWeek",)
    listed_times = max(len(listed(repeat.get(name))) for name in slots)
    # "Once a week, on Monday and Thursday" would contradict itself.
    if "frequency" not in repeat and listed_times > 1:
        return _EACH.get(unit) if period == 1 else f"every {show(period)} {unit}s"
    count, most = number_in(repeat.get("frequency", 1)), number_in(repeat.get("frequencyMax"))
    if not count or count < 0:
        return None
    if most and most != count:
        times = f"{show(count)} to {show(most)} times"
    else:
        times = {1.0: "once", 2.0: "twice"}.get(count, f"{show(count)} times")
    if longest and longest != period:
        every = f"every {show(period)} to {show(longest)} {unit}s"
    elif period != 1:
        every = f"every {show(period)} {unit}s"
    else:
        return f"{times} {_EACH.get(unit, f'every {unit}')}"
    return every if times == "once" else f"{times} {every}"

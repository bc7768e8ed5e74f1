"""How much of a drug is taken, and how often."""

import re

from historian_extraction.formats.ccda.elements import (
    Element,
    attribute,
    child,
    code_at,
    related,
    says_true,
    type_of,
)
from historian_extraction.formats.ccda.entry import (
    Entry,
    meaning_of,
    role_of,
)
from historian_extraction.formats.ccda.quantities import quantity, span
from historian_extraction.formats.fhir.elements import Json, line
from historian_extraction.formats.fhir.values import number_in
from historian_extraction.formats.fhir.vocabulary import vocabulary as fhir_vocabulary
from historian_record.sigs import frequency_in

_HOURS = {"h": 1, "d": 24}
# Any other bare number may be milligrams that lost their unit.
_COUNTS = (0.25, 0.5, 1, 1.5, 2, 3, 4)
_MOST_UNITS = 10
# Some systems put the product's concentration where the dose belongs.
_A_STRENGTH = re.compile(r"/ ?[\d.]* ?\{?(ml|actuat)", re.IGNORECASE)


def repeats(time: Element) -> bool:
    parts = ("period", "event", "comp")
    return type_of(time)[:4] in ("PIVL", "EIVL") or any(each.tag in parts for each in time)


def instruction_of(entry: Entry, drug: str, times: list[Element]) -> Json:
    sig = _sig(entry, drug)
    repeat: Json = {}
    for time in (part for each in times for part in (each, *each.iterchildren("comp"))):
        repeat |= _rate(time)
        if event := code_at(time, "event"):
            repeat["when"] = [*repeat.get("when", ()), event]
    criterion = entry.element.find("precondition/criterion")
    need = entry.narrative.concept(child(criterion, "value"))
    return _dose(entry, drug) | {
        "text": sig,
        "timing": {"repeat": repeat} if repeat else None,
        "asNeededCodeableConcept": need,
        # Some systems put an empty precondition on every drug, so the words decide if they can.
        "asNeededBoolean": criterion is not None and (not sig or bool(need["coding"])),
    }


def _rate(time: Element) -> Json:
    period = time.find("period")
    shortest = period if attribute(period, ".", "value") else child(period, "low")
    length, unit = number_in(attribute(shortest, ".", "value")), attribute(shortest, ".", "unit")
    if not length or length < 0 or not unit:
        return {}
    if longest := number_in(attribute(period, "high", "value")):
        same_unit = attribute(period, "high", "unit") == unit
        return {"period": length, "periodMax": longest, "periodUnit": unit} if same_unit else {}
    # "Three times a day" is written as 8 hours at the institution's times, or as 0.333 days.
    a_day = 24 / (length * _HOURS[unit]) if unit in _HOURS else 0
    by_count = unit == "d" or says_true(time, "institutionSpecified") or a_day == 1
    if by_count and 1 <= a_day <= 24 and abs(a_day - round(a_day)) < 0.05:
        return {"frequency": round(a_day), "period": 1, "periodUnit": "d"}
    return {"period": length, "periodUnit": unit}


def _dose(entry: Entry, drug: str) -> Json:
    dose = entry.element.find("doseQuantity")
    ends = span(dose, entry.narrative)
    if all(ends.values()) and ends["low"] != ends["high"]:
        return {"doseRange": {end: _counted(ends[end], entry, drug) for end in ends}}
    amount = quantity(dose, entry.narrative) or quantity(child(dose, "center"), entry.narrative)
    amount = amount or ends["low"]
    if amount is None or _A_STRENGTH.search(amount["unit"] or ""):
        return {}
    return {"doseQuantity": _counted(amount, entry, drug)}


def _counted(amount: Json, entry: Entry, drug: str) -> Json:
    """A dose with no unit counts tablets or puffs of the product."""
    count = number_in(amount["value"])
    if amount["unit"] or count is None:
        return amount
    unit = attribute(entry.element, "administrationUnitCode", "displayName") or ""
    forms = fhir_vocabulary().solid_forms
    form = next((name for name, signs in forms.items() if signs.search(f"{drug} {unit}")), None)
    if form is None:
        return amount | {"unit": unit.lower() if count <= _MOST_UNITS else None}
    strengths = set(map(float, re.findall(r"\d+(?:\.\d+)?", drug)))
    return amount | {"unit": form} if count in _COUNTS and count not in strengths else amount


def _sig(entry: Entry, drug: str) -> str | None:
    element, narrative = entry.element, entry.narrative
    for each in related(element, "substanceAdministration"):
        is_sig = "sig" in (role_of(each), meaning_of(each))
        if is_sig and (text := narrative.text(each.find("text"))):
            return line(text)
    # These may as well hold the drug's name, or advice, so they count only if they say how often.
    acts = (each for each in related(element, "act") if role_of(each) == "instruction")
    texts = [narrative.text(each.find("text")) for each in (*acts, element)]
    candidates = (*filter(None, texts), *narrative.cells(element.find("text")))
    sigs = (line(text) for text in candidates if " | " not in text and text != drug)
    return next((sig for sig in sigs if sig and frequency_in(sig)), None)

"""An observation's value and its ranges, as FHIR writes them."""

from historian_extraction.formats.ccda.elements import (
    Element,
    attribute,
    child,
    code_at,
    related,
    type_of,
)
from historian_extraction.formats.ccda.entry import Entry, meaning_of
from historian_extraction.formats.ccda.narrative import Narrative, is_named
from historian_extraction.formats.ccda.times import as_iso
from historian_extraction.formats.fhir.elements import Json, joined
from historian_extraction.formats.fhir.values import number_in


def quantity(element: Element | None, narrative: Narrative) -> Json | None:
    """A unit that is not UCUM is given in a translation, with the number again."""
    value, unit = attribute(element, ".", "value"), attribute(element, ".", "unit")
    if attribute(element, ".", "nullFlavor") and number_in(value) == 0:
        # Some systems must write a number even where they say that there is none.
        value = None
    translation = child(element, "translation")
    again = attribute(translation, ".", "value")
    if value is None and again is not None:
        value, unit = again, None
    if unit in (None, "1") and again is not None and number_in(again) == number_in(value):
        unit = narrative.name(child(translation, "originalText")) or code_at(translation, ".")
    return None if value is None else {"value": value, "unit": None if unit == "1" else unit}


def span(element: Element | None, narrative: Narrative) -> Json:
    """The unit may be written once, for both ends."""
    ends = {end: quantity(child(element, end), narrative) for end in ("low", "high")}
    shared = attribute(element, ".", "unit")
    for each in ends.values():
        if each and not each["unit"] and shared != "1":
            each["unit"] = shared
    return ends


def value_of(entry: Entry) -> Json:
    elements = entry.element.findall("value")
    values = list(filter(None, (_value(each, entry) for each in elements)))
    if not values:
        why = attribute(entry.element, "value", "nullFlavor") or "no value"
        return {"dataAbsentReason": {"text": why}}
    # A culture names each organism that grew.
    if len(values) > 1 and all("valueCodeableConcept" in each for each in values):
        return {"valueString": joined(each["valueCodeableConcept"]["text"] for each in values)}
    # A word such as "High" may stand before the number.
    return next((each for each in values if "valueQuantity" in each), values[0])


def ranges_of(entry: Entry) -> list[Json]:
    ranges = []
    for given in entry.element.iterfind("referenceRange/observationRange"):
        value, meaning = given.find("value"), code_at(given, "interpretationCode")
        ends = span(value, entry.narrative)
        text = entry.narrative.text(given.find("text"))
        if not any(ends.values()):
            text = text or entry.narrative.text(value) or entry.narrative.concept(value)["text"]
        if text or any(ends.values()):
            kind = {"text": "normal" if meaning == "N" else meaning} if meaning else None
            ranges.append(ends | {"text": text, "type": kind})
    return ranges


def _value(value: Element, entry: Entry) -> Json | None:
    narrative, kind = entry.narrative, type_of(value)
    if value.find("numerator") is not None:
        parts = {end: quantity(value.find(end), narrative) for end in ("numerator", "denominator")}
        return {"valueRatio": parts} if any(parts.values()) else None
    if any(span(value, narrative).values()):
        return _interval(value, narrative)
    written = attribute(value, ".", "value")
    if written and kind in ("BL", "TS"):
        return {"valueBoolean": written} if kind == "BL" else {"valueDateTime": as_iso(written)}
    if measured := quantity(value, narrative):
        return {"valueQuantity": measured | {"unit": measured["unit"] or _unit_beside(entry)}}
    if kind not in ("ST", "ED") and is_named(concept := narrative.concept(value)):
        return {"valueCodeableConcept": concept}
    if value.get("representation") == "B64":
        return {"valueAttachment": {"contentType": value.get("mediaType")}}
    text = narrative.text(value)
    if text and (unit := attribute(value, ".", "unit") or _unit_beside(entry)):
        return {"valueQuantity": {"value": text, "unit": unit}}
    return {"valueString": text} if text else None


def _interval(value: Element, narrative: Narrative) -> Json:
    ends = span(value, narrative)
    low, high = ends["low"], ends["high"]
    low_open, high_open = (attribute(value, end, "inclusive") == "false" for end in ends)
    # "Less than 5" is often written as from 0 up to, but not including, 5.
    if high and high_open and (low is None or number_in(low["value"]) == 0):
        return {"valueQuantity": high | {"comparator": "<"}}
    if low and low_open and high is None:
        return {"valueQuantity": low | {"comparator": ">"}}
    return {"valueRange": ends}


def _unit_beside(entry: Entry) -> str | None:
    for each in related(entry.element, "observation"):
        if meaning_of(each) == "units":
            return code_at(each, "value") or entry.narrative.name(each.find("value"))
    return None

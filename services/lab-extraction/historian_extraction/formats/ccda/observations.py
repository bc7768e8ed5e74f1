"""Results, vital signs, scores and habits."""

from collections.abc import Iterator

from historian_extraction.formats.ccda.elements import code_at, related
from historian_extraction.formats.ccda.entry import (
    Entry,
    meaning_of,
    named,
    role_of,
    status_code,
)
from historian_extraction.formats.ccda.narrative import is_named
from historian_extraction.formats.ccda.quantities import ranges_of, value_of
from historian_extraction.formats.ccda.vocabulary import vocabulary
from historian_extraction.formats.fhir.elements import Json, code_of, codes
from historian_extraction.formats.fhir.vocabulary import vocabulary as fhir_vocabulary
from historian_extraction.formats.harvest import SkipError

# A longer text is a radiologist's or a pathologist's report, and no value.
_LONGEST_VALUE = 200
_OF_A_PANEL = ("result", "panel")
_MEASURING = ("observation", "organizer")
_LABORATORY = "performer/assignedEntity/representedOrganization/name"
_SMOKING_STATUS = {
    "text": "Tobacco smoking status",
    "coding": [{"system": "http://loinc.org", "code": "72166-2"}],
}


def panel(entry: Entry) -> None:
    _report(entry, [each for each in _members(entry) if each.relative() is None])


def result(entry: Entry) -> None:
    value = value_of(entry)
    if _long_text(value):
        _report(entry, [entry])
    elif list(_members(entry)) != [entry]:
        panel(entry)
    else:
        _observation(entry, "laboratory", value, specimen=_specimen(entry))


def vital(entry: Entry) -> None:
    for each in _parts(entry) or [entry]:
        _observation(each, "vital-signs", value_of(each))


def score(entry: Entry) -> None:
    _observation(entry, "survey", value_of(entry))


def habit(entry: Entry) -> None:
    concept, value = entry.concept("code"), value_of(entry)
    answer = value.get("valueCodeableConcept")
    smoking = vocabulary().smoking.get(code_of(answer) or "")
    if answer and smoking:
        answer["text"] = answer["text"] or smoking
    is_status = role_of(entry.element) == "smoking status" or "72166-2" in codes(concept)
    if is_status or (smoking and code_at(entry.element) == "ASSERTION"):
        concept = concept if "72166-2" in codes(concept) and concept["text"] else _SMOKING_STATUS
    question = " ".join([concept["text"] or "", *codes(concept)])
    if not any(signs.search(question) for signs in fhir_vocabulary().substances.values()):
        raise SkipError("Of social history, only tobacco, alcohol and drugs are read.", lost=False)
    start, end = (
        entry.clock.start(entry.element),
        entry.clock.at(entry.element, "effectiveTime/high"),
    )
    _observation(
        entry,
        "social-history",
        value,
        code=concept,
        issued=entry.recorded() or entry.document.issued,
        note=[f"Until {end[:10]}."] if start and end and end[:10] != start[:10] else [],
    )


def _parts(entry: Entry) -> list[Entry]:
    """Some systems hang results, or the two pressures, under an observation that has no value."""
    parts = list(map(entry.inner, related(entry.element, "observation", "COMP")))
    return parts if parts and "dataAbsentReason" in value_of(entry) else []


def _members(holder: Entry) -> Iterator[Entry]:
    """A culture holds a panel of sensitivities, or hangs results under a result."""
    waiting = [holder]
    for entry in waiting:
        if entry.element.tag == "observation":
            if held := [each for each in _parts(entry) if meaning_of(each.element) is None]:
                waiting += held
                continue
            yield entry
        inner = (each for each in related(entry.element, "*") if role_of(each) in _OF_A_PANEL)
        parts = (each for each in entry.element.iterfind("component/*") if each.tag in _MEASURING)
        waiting += map(entry.inner, (*parts, *inner))


def _report(entry: Entry, members: list[Entry]) -> None:
    results, texts = [], []
    specimen = _specimen(entry)
    for member in members:
        value = value_of(member)
        text = _long_text(value)
        if text is None:
            results.append(_observation(member, "laboratory", value, specimen=specimen))
        elif not member.unreal("not-done"):
            texts.append((text, member))
    times = (each.clock.point(each.element) for each in (entry, *members))
    entry.add(
        "DiagnosticReport",
        status=entry.unreal("not-done") or "final",
        code=entry.concept("code"),
        effectiveDateTime=next(filter(None, times), None)
        if texts
        else entry.clock.point(entry.element),
        performer=named(entry.element, _LABORATORY),
        result=results,
        conclusion="\n".join(t for t, m in texts if entry.is_private() or not m.is_private()),
    )
    for _, member in texts:
        if member.is_private() and not entry.is_private():
            _report(member, [member])


def _long_text(value: Json) -> str | None:
    text: str = value.get("valueString") or ""
    return text if len(text) > _LONGEST_VALUE else None


def _specimen(entry: Entry) -> Json | None:
    element = entry.element
    steps = [*element.iterfind("component/procedure"), *related(element, "procedure")]
    times = {entry.clock.point(each) for each in steps if meaning_of(each) == "collection"}
    kinds = list(_sampled(entry))
    collected = times.pop() if len(times) == 1 else None
    if not collected and len(kinds) != 1:
        return None
    body = {
        "type": kinds[0] if len(kinds) == 1 else None,
        "collection": {"collectedDateTime": collected},
    }
    return entry.document.add("Specimen", body, entry.label, False, None)


def _sampled(entry: Entry) -> Iterator[Json]:
    for sample in entry.element.iterfind("specimen/specimenRole/specimenPlayingEntity"):
        kind = entry.narrative.concept(sample.find("code"), sample.findtext("name"))
        if kind["text"]:
            yield kind


def _observation(entry: Entry, category: str, value: Json, **fields: object) -> Json:
    element, concept = entry.element, entry.concept("code")
    times = (entry.clock.point(each) for each in (element, *entry.around))
    body = {
        "status": entry.unreal("not-done")
        or ("preliminary" if status_code(element) == "active" else "final"),
        "category": category,
        "code": concept if is_named(concept) else None,
        "effectiveDateTime": next(filter(None, times), None),
        "interpretation": [
            entry.narrative.concept(each) for each in element.iterchildren("interpretationCode")
        ],
        "referenceRange": ranges_of(entry),
        "performer": named(element, _LABORATORY),
    }
    return entry.add("Observation", **body | value | fields)

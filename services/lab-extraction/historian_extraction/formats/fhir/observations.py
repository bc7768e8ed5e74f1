"""One observation as its results: its own value, and those of its components."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from historian_contracts.base import MAX_LINE
from historian_extraction.formats.dates import Moment
from historian_extraction.formats.fhir.chart import Chart
from historian_extraction.formats.fhir.elements import (
    Json,
    at,
    codes,
    codings,
    line,
    listed,
    many,
    name_or_code,
    prose,
    word,
)
from historian_extraction.formats.fhir.ranges import Subject, flag_in, range_fields, range_unit
from historian_extraction.formats.fhir.resource import Resource
from historian_extraction.formats.fhir.status import states
from historian_extraction.formats.fhir.values import Value, has_value, value_of
from historian_extraction.formats.fhir.vocabulary import vocabulary
from historian_extraction.formats.harvest import SkipError
from historian_record.catalogue import identify, markers_named
from historian_record.markers import markers_by_loinc
from historian_record.reader import Label

_LOINC_SYSTEM = re.compile(r"https?://(www\.)?loinc\.org/?|(urn:oid:)?2\.16\.840\.1\.113883\.6\.1")
_PRESSURES = re.compile(r"(\d{2,3}) ?/ ?(\d{2,3})( ?mm ?\[?Hg\]?)?", re.IGNORECASE | re.ASCII)
_SYSTOLIC = Label("Systolic blood pressure", "8480-6", "mmHg")
_DIASTOLIC = Label("Diastolic blood pressure", "8462-4", "mmHg")


@dataclass(frozen=True, slots=True)
class Result:
    label: Label
    value: Value
    part: Json
    """The observation or the component that gave it."""

    def measured(self, subject: Subject) -> dict[str, Any]:
        return {
            "value": self.value.value,
            "comparator": self.value.comparator,
            "unit": self.value.unit,
            "loinc": self.label.loinc,
            "flag": flag_in(self.part),
            **range_fields(self.part, self.label, subject),
        }

    def notes(self) -> list[str | None]:
        whole = prose(self.part.get("valueString"))
        return [whole if whole and len(whole) > MAX_LINE else None]


def results_of(observation: Resource, parents: tuple[Resource, ...], chart: Chart) -> list[Result]:
    components = many(observation.get("component"))
    is_panel = components or members_of(observation)
    own = [] if is_panel and not has_value(observation.body) else [observation.body]
    specimen = specimen_of(observation, parents, chart)
    kind = (
        word(specimen.get("type"))
        if specimen
        else line(at(observation.body, "specimen", "display"))
    )
    results: list[Result] = []
    for part in own:
        with chart.harvest.attempt(observation.where):
            results += _results(part, kind, split_pressure=not components)
    for number, part in enumerate(components, 1):
        with chart.harvest.attempt(f"{observation.where}, component {number}"):
            results += _results(part, kind, split_pressure=False)
    return results


def members_of(panel: Resource) -> list[Any]:
    if panel.body.keys().isdisjoint(("result", "hasMember", "related")):
        return []
    related = [each for each in many(panel.get("related")) if each.get("type") == "has-member"]
    members = listed(panel.get("result") or panel.get("hasMember"))
    return [*members, *(each.get("target") for each in related)]


def specimen_of(
    observation: Resource, parents: tuple[Resource, ...], chart: Chart
) -> Resource | None:
    for holder in (observation, *parents):
        # A report on blood and urine doesn't say which one a result came from.
        if references := listed(holder.get("specimen")):
            return None if references[1:] else chart.index.find(references[0], holder, "Specimen")
    return None


def drawn(observation: Resource, parents: tuple[Resource, ...], chart: Chart) -> Moment | None:
    """When the sample was taken or the measurement made, from the best witness."""
    partial: Moment | None = None
    for holder in (observation, *parents):
        specimen = specimen_of(holder, (), chart)
        collected = _collected(specimen, chart) if specimen else None
        effective = _effective(holder, chart, known=collected is not None)
        if collected and effective and collected.time is None and collected.date == effective.date:
            collected = effective
        for moment in filter(None, (collected, effective)):
            if moment.precision == "day" and (not partial or str(moment).startswith(str(partial))):
                return moment
            partial = partial or moment
    if partial:
        return partial
    holders = (observation, *parents)
    return chart.calendar.first(
        *(chart.encounter_start(holder) for holder in holders),
        *(holder.get("issued") for holder in holders),
    )


def _collected(specimen: Resource, chart: Chart) -> Moment | None:
    collection = specimen.get("collection")
    return chart.calendar.first(
        at(collection, "collectedDateTime"), at(collection, "collectedPeriod", "start")
    )


def _effective(holder: Resource, chart: Chart, known: bool) -> Moment | None:
    period = holder.get("effectivePeriod")
    try:
        return chart.calendar.read(holder.get("effectiveDateTime")) or chart.calendar.first(
            holder.get("effectiveInstant"),
            at(period, "start"),
            at(period, "end"),
            *listed(at(holder.get("effectiveTiming"), "event"))[:1],
        )
    except SkipError:
        if known:
            return None
        raise


def is_laboratory(result: Result, holders: tuple[Resource, ...]) -> bool:
    """By the nearest category that says, and then by the catalogue."""
    known = vocabulary()
    for holder in holders:
        categories = codes(holder.get("category"))
        if categories & known.laboratory_categories:
            return True
        if categories & known.metric_categories:
            return False
    marker = identify(result.label)
    return marker is None or marker.category.lower() not in known.metric_markers


def revision_of(observation: Resource) -> str | None:
    status = states(observation)
    return next((name for name, signs in vocabulary().revisions.items() if status & signs), None)


def loincs_of(concept: object) -> list[str]:
    return [
        code
        for coding in codings(concept)
        if _LOINC_SYSTEM.fullmatch(str(coding.get("system")).strip().lower())
        and (code := line(coding.get("code")))
    ]


def _is_no_result(text: str, name: str) -> bool:
    """True of "TNP - specimen clotted", but not of a urine dipstick's "Hemolyzed, trace"."""
    known = vocabulary()
    opening = re.split(r"[.,;:(]| -|- ", text.strip(" *[(<"))[0].strip(" *])>!")
    if known.spoilt_sample.fullmatch(opening):
        return not (known.about_the_sample.search(name) or known.findings.search(text))
    return bool(known.no_result.fullmatch(opening)) and not known.findings.search(text)


def _results(part: Json, specimen: str | None, split_pressure: bool) -> Iterator[Result]:
    value, concept = value_of(part), part.get("code")
    if value.unit is None and "valueString" in part and not isinstance(value.value, str):
        value = replace(value, unit=range_unit(part))
    loincs = loincs_of(concept)
    # Some systems put a general code, such as the one for "vital signs", first.
    specific = (code for code in loincs if len(markers_named(code)) == 1)
    loinc = next(specific, loincs[0]) if loincs[1:] else next(iter(loincs), None)
    name = word(concept)
    if name is None and loinc is None:
        # With no name and no system, a code that the catalogue has is all there is to go by.
        bare = (line(each.get("code")) for each in codings(concept) if not each.get("system"))
        loinc = next((code for code in bare if code in markers_by_loinc()), None)
    if name is None and loinc and (marker := identify(Label(loinc, loinc, value.unit))):
        name = marker.name
    if not (name := name or name_or_code(concept)):
        raise SkipError("It doesn't say what was measured.")
    if isinstance(value.value, str) and _is_no_result(value.value, name):
        raise SkipError(f"The source has no result for it ({value.value[:100]}).", lost=False)
    both = isinstance(value.value, str) and _PRESSURES.fullmatch(value.value)
    if both and split_pressure and vocabulary().blood_pressure.search(f"{name} {loinc}"):
        for label, number in ((_SYSTOLIC, both[1]), (_DIASTOLIC, both[2])):
            yield Result(label, replace(value, value=float(number), unit=label.unit), {})
    else:
        yield Result(Label(name, loinc, value.unit, specimen), value, part)

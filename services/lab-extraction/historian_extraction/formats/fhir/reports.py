"""Gathers observations into lab results, metrics and vices, each observation once."""

import datetime as dt
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from historian_contracts.events import MAX_BIOMARKERS, Biomarker, LabResult, Metric
from historian_contracts.imports import Retraction
from historian_extraction.formats.dates import Moment
from historian_extraction.formats.fhir import documents
from historian_extraction.formats.fhir.chart import Chart
from historian_extraction.formats.fhir.elements import (
    at,
    joined,
    line,
    listed,
    many,
    notes_of,
    paragraphs,
    word,
)
from historian_extraction.formats.fhir.habits import habit_of, note_smoking, vice_of
from historian_extraction.formats.fhir.observations import (
    Result,
    drawn,
    is_laboratory,
    members_of,
    results_of,
    revision_of,
)
from historian_extraction.formats.fhir.ranges import Subject
from historian_extraction.formats.fhir.references import url_of
from historian_extraction.formats.fhir.resource import Resource
from historian_extraction.formats.fhir.retractions import result_date
from historian_extraction.formats.fhir.status import require_real, states
from historian_extraction.formats.harvest import SkipError

_DEEPEST_PANEL = 8

Parents = tuple[Resource, ...]
"""The panels and the report that hold an observation, nearest first."""


@dataclass(frozen=True, slots=True)
class _Drawn:
    biomarker: Biomarker
    moment: Moment
    observation: Resource
    note: str | None


def read_results(chart: Chart) -> None:
    gathering = _Gathering(chart)
    for report in chart.real["DiagnosticReport"]:
        gathering.report(report)
    gathering.withdraw()
    observations = chart.real["Observation"]
    panels = [each for each in observations if members_of(each)]
    inner = {chart.index.find(member, panel) for panel in panels for member in members_of(panel)}
    for observation in (*(each for each in panels if each not in inner), *panels, *observations):
        gathering.loose(observation)
    for (holder, *_, private), results in gathering.labs.items():
        for sitting in _sittings(results):
            with chart.harvest.attempt((holder or sitting[0].observation).where):
                chart.harvest.events.append(_lab_result(holder, sitting, private, chart))


class _Gathering:
    def __init__(self, chart: Chart) -> None:
        self.labs: dict[tuple[Resource | None, Hashable, bool], list[_Drawn]] = {}
        self._chart = chart
        self._unread = set(chart.real["Observation"])
        self._seen_inside: set[Resource] = set()

    def report(self, report: Resource) -> None:
        chart, labs_before = self._chart, len(self.labs)
        for observation, parents in self._members(report, ()):
            self._read(observation, parents)
        forms = many(report.get("presentedForm"))
        texts = documents.attached_texts(forms, report, chart)
        if len(self.labs) == labs_before:
            texts = (*documents.conclusions(report), *texts)
        has_results = bool(members_of(report))
        with chart.harvest.attempt(report.where):
            if texts:
                chart.harvest.events.append(documents.report_document(report, texts, chart))
            elif forms:
                raise SkipError(documents.unreadable(forms), lost=not has_results)
            elif not has_results:
                raise SkipError("It has no results and no text.", lost=False)

    def withdraw(self) -> None:
        """A report made in error takes with it the results that no other report has."""
        for report in self._chart.own:
            if report.kind == "DiagnosticReport" and "entered-in-error" in states(report):
                for observation, parents in self._members(report, (), withdrawn=True):
                    reason = "Its report was entered in error."
                    self._chart.harvest.skip(observation.where, reason, lost=False)
                    if source_id := observation.source_id:
                        date = result_date(observation, parents, self._chart)
                        retraction = Retraction(source_id=source_id, date=date)
                        self._chart.harvest.retractions.append(retraction)

    def loose(self, observation: Resource) -> None:
        if self._claim(observation):
            self._read(observation, ())
            for member, parents in self._members(observation, ()):
                self._read(member, parents)

    def _members(
        self, holder: Resource, above: Parents, withdrawn: bool = False
    ) -> Iterator[tuple[Resource, Parents]]:
        parents = (holder, *above)
        for reference in members_of(holder) if len(parents) <= _DEEPEST_PANEL else ():
            member = self._chart.index.find(reference, holder, "Observation")
            if member is None and not withdrawn:
                name = line(at(reference, "display")) or url_of(reference) or "unnamed"
                reason = f"One of its results ({name[:100]}) is not in the file."
                self._chart.harvest.skip(holder.where, reason)
            elif member and self._claim(member):
                yield member, parents
                yield from self._members(member, parents, withdrawn)

    def _claim(self, observation: Resource) -> bool:
        if observation in self._unread:
            self._unread.remove(observation)
            return True
        if observation.container and observation not in self._seen_inside:
            self._seen_inside.add(observation)
            with self._chart.harvest.attempt(observation.where):
                require_real(observation)
                return True
        return False

    def _read(self, observation: Resource, parents: Parents) -> None:
        for result in results_of(observation, parents, self._chart):
            with self._chart.harvest.attempt(observation.where):
                self._place(result, observation, parents)

    def _place(self, result: Result, observation: Resource, parents: Parents) -> None:
        chart, holders = self._chart, (observation, *parents)
        private = any(holder.private for holder in holders)
        moment = drawn(observation, parents, chart)
        notes = paragraphs([*notes_of(observation.body), *result.notes()])
        habit = habit_of(result, holders)
        if habit and note_smoking(habit, result, moment, private, chart):
            return
        if moment is None:
            raise SkipError("It has no date.")
        if habit and habit.in_use:
            chart.harvest.events.append(
                vice_of(habit, result, moment, notes, observation.source_id)
            )
            return
        if moment.precision != "day":
            raise SkipError(f'A measurement needs a day, and its date is only "{moment}".')
        measured, label = result.measured(_subject(chart, moment)), result.label
        measured |= {"source_id": observation.source_id, "revision": revision_of(observation)}
        if habit or not is_laboratory(result, holders):
            metric = Metric(
                **moment.fields() | measured,
                metric_name=label.name,
                source=line(at(observation.get("device"), "display")),
                notes=notes,
                is_private=private or habit is not None,
            )
            chart.harvest.events.append(metric)
            return
        biomarker = Biomarker(**measured, name=label.name, specimen=label.specimen)
        is_panel = observation.get("component") or members_of(observation)
        holder = parents[-1] if parents else observation if is_panel else None
        sitting = (
            (moment, chart.encounter(observation), _laboratory(observation, chart))
            if holder is None
            else moment.date
        )
        found = _Drawn(biomarker, moment, observation, notes and f"{label.name}: {notes}")
        self.labs.setdefault((holder, sitting, private), []).append(found)


def _subject(chart: Chart, moment: Moment) -> Subject:
    born, day = chart.born, moment.date
    if born is None:
        return Subject(chart.sex)
    age = day.year - born.year - ((day.month, day.day) < (born.month, born.day))
    return Subject(chart.sex, age)


def _sittings(results: list[_Drawn]) -> Iterator[list[_Drawn]]:
    """One event, unless a marker was measured at several times, as in a tolerance test."""
    timed = {(each.biomarker.name, each.moment.time) for each in results}
    repeated = len(timed) > len({name for name, _ in timed})
    groups: dict[dt.time | None, list[_Drawn]] = {}
    for each in results:
        groups.setdefault(each.moment.time if repeated else None, []).append(each)
    for group in groups.values():
        for start in range(0, len(group), MAX_BIOMARKERS):
            yield group[start : start + MAX_BIOMARKERS]


def _lab_result(
    holder: Resource | None, results: list[_Drawn], private: bool, chart: Chart
) -> LabResult:
    first = results[0].observation
    names = [each.biomarker.name for each in results]
    listing = joined(names, ", ") if len(names) <= 3 else "Lab results"
    sources = (holder, first) if holder else (first,)
    conclusions = documents.conclusions(holder) if holder else ()
    return LabResult(
        date=results[0].moment.date,
        time=min(filter(None, (each.moment.time for each in results)), default=None),
        title=(holder and word(holder.get("code"))) or listing or "",
        notes=paragraphs([*conclusions, *(each.note for each in results)]),
        is_private=private,
        lab_name=next(filter(None, (_laboratory(each, chart) for each in sources)), None),
        ordering_doctor=next(filter(None, (_orderer(each, chart) for each in sources)), None),
        biomarkers=tuple(each.biomarker for each in results),
    )


def _laboratory(resource: Resource, chart: Chart) -> str | None:
    if "performer" not in resource.body:
        return None
    names = (
        chart.name(performer, resource)
        for performer in listed(resource.get("performer"))
        if chart.kind(performer, resource) in ("Organization", None)
    )
    return next(filter(None, names), None)


def _orderer(resource: Resource, chart: Chart) -> str | None:
    orders = (chart.index.find(each, resource) for each in listed(resource.get("basedOn")))
    names = (chart.clinician(order.get("requester"), order) for order in orders if order)
    return next(filter(None, names), None)

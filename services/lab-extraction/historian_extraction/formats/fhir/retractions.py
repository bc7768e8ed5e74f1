"""What a file says was entered in error, since an earlier file may have given it as true."""

import datetime as dt
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from historian_contracts.events import Draft
from historian_contracts.imports import Retraction
from historian_extraction.formats.fhir.chart import Chart
from historian_extraction.formats.fhir.observations import drawn, members_of
from historian_extraction.formats.fhir.references import type_and_id, url_of
from historian_extraction.formats.fhir.resource import Resource
from historian_extraction.formats.fhir.status import states
from historian_extraction.formats.harvest import Harvest

Readers = Mapping[str, Callable[[Resource, Chart], Draft]]


def retractions(chart: Chart, readers: Readers) -> Iterator[Retraction]:
    """The results in the file that a retracted report takes with it are found with the reports."""
    # Reading these for their dates must leave no trace in the import.
    scratch = replace(chart, harvest=Harvest(), undated_conditions=[])
    retracted = [each for each in chart.own if "entered-in-error" in states(each)]
    holders = {
        chart.index.find(member, holder, "Observation"): (holder,)
        for holder in (chart.own if retracted else ())
        for member in members_of(holder)
    }
    for resource in retracted:
        date = result_date(resource, holders.get(resource, ()), chart)
        if read := readers.get(resource.kind):
            date = None
            with scratch.harvest.attempt(resource.where):
                date = read(resource, scratch).date
        if resource.source_id:
            yield Retraction(source_id=resource.source_id, date=date)
        for member in members_of(resource) if resource.kind == "DiagnosticReport" else ():
            named = type_and_id(url_of(member) or "")
            if named and chart.index.find(member, resource, "Observation") is None:
                yield Retraction(source_id=named, date=date)


def result_date(result: Resource, parents: tuple[Resource, ...], chart: Chart) -> dt.date | None:
    moment = None
    with Harvest().attempt(result.where):
        moment = drawn(result, parents, chart)
    return moment.date if moment else None

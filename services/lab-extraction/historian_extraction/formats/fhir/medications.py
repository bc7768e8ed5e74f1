"""Prescriptions, statements, administrations and dispensings, as medication events."""

import datetime as dt
from typing import Any

from historian_contracts.events import Medication
from historian_extraction.formats.dates import Moment
from historian_extraction.formats.fhir.chart import Chart, common, ending, still_running
from historian_extraction.formats.fhir.dosage import dosage_of, instructions_text
from historian_extraction.formats.fhir.elements import (
    Json,
    at,
    codes,
    joined,
    line,
    listed,
    many,
    name_or_code,
    word,
    words,
)
from historian_extraction.formats.fhir.resource import Resource
from historian_extraction.formats.fhir.status import states
from historian_extraction.formats.fhir.timing import days_in, frequency_of
from historian_extraction.formats.harvest import SkipError
from historian_record.medications import STATUS_NOTES

_ORDERS = ("MedicationRequest", "MedicationOrder", "MedicationStatement")
_OVER = {"stopped", "completed", "ended", "on-hold", "inactive", "unknown"}


def ordered_or_taken(resource: Resource, chart: Chart) -> Medication:
    get, status = resource.get, states(resource)
    bounds = [at(each, "timing", "repeat", "boundsPeriod") for each in _instructions(resource)]
    periods = [get("effectivePeriod")] if get("effectivePeriod") else bounds
    starts = [chart.calendar.read(at(period, "start")) for period in periods]
    ends = [chart.calendar.read(at(period, "end")) for period in periods]
    # One open-ended instruction keeps the whole prescription open.
    end = max(filter(None, ends), key=lambda each: each.date) if ends and all(ends) else None
    # DSTU2, which Apple Health still holds, has a field for the day that an order was stopped.
    end = chart.calendar.read(get("dateEnded")) or end
    began = min(filter(None, starts), key=lambda each: each.date, default=None)
    start = began or chart.dated(
        resource,
        *(get(name) for name in ("effectiveDateTime", "authoredOn", "dateWritten")),
        at(get("dispenseRequest"), "validityPeriod", "start"),
        get("dateAsserted"),
    )
    if began is None and end and end.is_before(start):
        start = end
    # A course that was stopped did not run for as long as it was meant to.
    if end is None and status.isdisjoint({"stopped", "on-hold"}):
        end = _after(start, _course_days(resource))
    end_date, about_end = ending(start, end)
    stopped_for = joined(words(get("statusReason")))
    notes = [note for state, note in STATUS_NOTES.items() if state in status]
    if resource.kind == "MedicationStatement" and not (began or get("effectiveDateTime")):
        notes.append("The source gives no start date; this is the earliest date it has.")
    return _medication(
        resource,
        chart,
        start,
        [about_end, *notes, stopped_for and f"Reason for its status: {stopped_for}"],
        end_date=end_date,
        is_active=still_running(bool(status & _OVER), "active" in status, end, end_date),
    )


def administered(resource: Resource, chart: Chart) -> Medication:
    period = resource.get("effectivePeriod")
    start = chart.dated(resource, resource.get("effectiveDateTime"), at(period, "start"))
    running = "in-progress" in states(resource)
    end = chart.calendar.read(at(period, "end")) or (None if running or period else start)
    end_date, about_end = ending(start, end)
    return _medication(
        resource, chart, start, [about_end], end_date=end_date, is_active=running and not end
    )


def dispensed(resource: Resource, chart: Chart) -> Medication:
    start = chart.dated(resource, resource.get("whenHandedOver"), resource.get("whenPrepared"))
    end = _after(start, days_in(resource.get("daysSupply"), default_unit="d"))
    note = "Known only from a pharmacy's dispensing."
    return _medication(
        resource,
        chart,
        start,
        [f"{note} The end date is when the supply runs out." if end else note],
        end_date=end and end.date,
        is_active=None if end else False,
    )


def drop_covered(chart: Chart) -> None:
    """A dose given or a refill adds nothing to the prescription, and would split its period."""
    orders = {order for kind in _ORDERS for order in chart.real[kind]}
    drugs = {key for order in orders for key in _drug_keys(order, chart)}
    for kind, link in (
        ("MedicationAdministration", "request"),
        ("MedicationDispense", "authorizingPrescription"),
    ):
        uncovered = []
        for resource in chart.real[kind]:
            linked = (chart.index.find(each, resource) for each in listed(resource.get(link)))
            refill = kind == "MedicationDispense" and drugs & _drug_keys(resource, chart)
            if refill or not orders.isdisjoint(linked):
                chart.harvest.tally(kind, "A prescription or statement in the file covers it.")
            else:
                uncovered.append(resource)
        chart.real[kind] = uncovered


def _medication(
    resource: Resource, chart: Chart, start: Moment, notes: list[str | None], **span: Any
) -> Medication:
    name, product = _drug(resource, chart)
    if name is None:
        raise SkipError(
            "It doesn't name its drug, or points to a Medication that isn't in the file."
        )
    instructions = _instructions(resource)
    dosage = dosage_of(instructions, name, product.body if product else {})
    written = instructions_text(instructions)
    requester = resource.get("requester") or resource.get("prescriber")
    fields = common(resource, start, written if written != dosage else None, *notes)
    return Medication(
        **fields | {"is_private": resource.private or bool(product and product.private)},
        **span,
        medication_name=name,
        dosage=dosage,
        frequency=frequency_of(instructions),
        prescriber=chart.clinician(at(requester, "agent") or requester, resource),
        reason=joined(chart.reasons(resource)),
    )


def _instructions(resource: Resource) -> list[Json]:
    return many(resource.get("dosageInstruction") or resource.get("dosage"))


def _concept(resource: Resource) -> object:
    return resource.get("medicationCodeableConcept") or at(resource.get("medication"), "concept")


def _drug(resource: Resource, chart: Chart) -> tuple[str | None, Resource | None]:
    reference = resource.get("medicationReference") or at(resource.get("medication"), "reference")
    product = chart.index.find(reference, resource, "Medication")
    body = product.body if product else {}
    ingredients = (word(each.get("itemCodeableConcept")) for each in many(body.get("ingredient")))
    name = (
        word(_concept(resource))
        or word(body.get("code"))
        or line(at(reference, "display"))
        or joined(ingredients, " / ")
        or name_or_code(_concept(resource) or body.get("code"))
    )
    return name, product


def _drug_keys(resource: Resource, chart: Chart) -> set[str]:
    name, product = _drug(resource, chart)
    return codes(product.get("code") if product else _concept(resource)) | codes(name)


def _course_days(resource: Resource) -> int | None:
    instructions = _instructions(resource)
    if len(instructions) != 1:
        return None
    return days_in(at(instructions, "timing", "repeat", "boundsDuration"))


def _after(start: Moment, days: int | None) -> Moment | None:
    if days is None or start.precision != "day":
        return None
    return Moment(start.date + dt.timedelta(days - 1))

"""Reads resources into events, whatever kind of file they came from."""

from collections import defaultdict
from collections.abc import Callable

from historian_contracts.events import Draft
from historian_contracts.profile import Profile
from historian_extraction.formats.dates import Calendar
from historian_extraction.formats.fhir import care, documents, medications, plans
from historian_extraction.formats.fhir.chart import Chart
from historian_extraction.formats.fhir.patients import births_differ, everyones, one_persons
from historian_extraction.formats.fhir.profile import birth_of, read_profile, sex_of
from historian_extraction.formats.fhir.references import Index
from historian_extraction.formats.fhir.reports import read_results
from historian_extraction.formats.fhir.resource import Resource
from historian_extraction.formats.fhir.retractions import retractions
from historian_extraction.formats.fhir.status import require_real
from historian_extraction.formats.fhir.vocabulary import vocabulary
from historian_extraction.formats.harvest import Harvest
from historian_extraction.formats.upload import Upload

_READERS: dict[str, Callable[[Resource, Chart], Draft]] = {
    "Encounter": care.visit,
    "Condition": care.condition,
    "Procedure": care.procedure,
    "ImagingStudy": care.imaging,
    "Immunization": care.immunization,
    "MedicationRequest": medications.ordered_or_taken,
    "MedicationOrder": medications.ordered_or_taken,
    "MedicationStatement": medications.ordered_or_taken,
    "MedicationAdministration": medications.administered,
    "MedicationDispense": medications.dispensed,
    "CarePlan": plans.care_plan,
    "NutritionOrder": plans.diet,
    "DocumentReference": documents.document,
}
_READ_TOGETHER = {"Observation", "DiagnosticReport", "AllergyIntolerance", "FamilyMemberHistory"}


def read_resources(
    resources: list[Resource],
    upload: Upload,
    harvest: Harvest,
    one_person: bool = False,
    settle: Callable[[list[Resource]], list[Resource]] = list,
) -> Profile:
    """Adds the events to `harvest`. `settle` may thin out the chosen person's resources."""
    index = Index(resources)
    health_data = []
    for resource in resources:
        if resource.kind in _READERS or resource.kind in _READ_TOGETHER:
            health_data.append(resource)
        elif resource.kind not in vocabulary().looked_up:
            harvest.tally(resource.kind, "The record has no event for this type of resource.")
    patients, own = (
        everyones(resources, health_data)
        if one_person and not births_differ(resources)
        else one_persons(resources, health_data, index, upload.options.patient, harvest)
    )
    own = settle(own)

    real: dict[str, list[Resource]] = defaultdict(list)
    for resource in own:
        with harvest.attempt(resource.where):
            require_real(resource)
            real[resource.kind].append(resource)
    calendar = Calendar(upload.time_zone, upload.options.date_order)
    chart = Chart(index, calendar, harvest, own, real, sex_of(patients))
    chart.born = birth_of(patients, chart)

    harvest.retractions += retractions(chart, _READERS)
    read_results(chart)
    medications.drop_covered(chart)
    for kind, read in _READERS.items():
        for resource in real[kind]:
            with harvest.attempt(resource.where):
                harvest.events.append(read(resource, chart))
    harvest.events.sort(key=lambda event: event.date)
    return read_profile(patients, chart)

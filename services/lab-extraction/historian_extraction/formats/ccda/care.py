"""Visits, procedures and vaccines."""

import re

from historian_extraction.formats.ccda.concerns import problem_in
from historian_extraction.formats.ccda.elements import child, related
from historian_extraction.formats.ccda.entry import Entry, clinician, named, role_of, status_code
from historian_extraction.formats.ccda.medications import product_of
from historian_extraction.formats.ccda.narrative import is_named
from historian_extraction.formats.fhir.elements import codes
from historian_extraction.formats.fhir.vocabulary import vocabulary as fhir_vocabulary
from historian_extraction.formats.harvest import SkipError

# In an entry, and in the header.
_SEEN_BY = (
    "performer/assignedEntity",
    "encounterParticipant[@typeCode='ATND']/assignedEntity",
    "responsibleParty/assignedEntity",
)
_PLACES = (
    "participant[@typeCode='LOC']/participantRole/playingEntity/name",
    "location/healthCareFacility/location/name",
    "location/healthCareFacility/serviceProviderOrganization/name",
    "performer/assignedEntity/representedOrganization/name",
)


def encounter(entry: Entry) -> None:
    element, narrative = entry.element, entry.narrative
    kind, start = narrative.concept(element.find("code")), entry.clock.point(element)
    if not start and not is_named(kind):
        raise SkipError("It has neither a name nor a date.", lost=False)
    # A billing code's name is a paragraph of rules.
    coded = kind["text"] and re.split(r" for the evaluation|, which", kind["text"])[0]
    kind["text"] = narrative.name(element.find("code/originalText")) or coded
    roles = [role for path in _SEEN_BY for role in element.iterfind(path)]
    role = next(filter(clinician, roles), roles[0] if roles else None)
    acts = map(entry.inner, related(element, "act"))
    inside = [act.inner(each) for act in acts for each in related(act.element, "observation")]
    inside += map(entry.inner, related(element, "observation"))
    diagnoses = [
        problem_in(each)
        for each in inside
        if role_of(each.element) == "problem"
        and not each.unreal("refuted")
        and each.relative() is None
        and (entry.is_private() or not each.is_private())
    ]
    classes = (code for code in codes(kind) if code.upper() in fhir_vocabulary().visit_classes)
    entry.add(
        "Encounter",
        status=entry.unreal("cancelled"),
        type=[kind],
        period={"start": start, "end": entry.clock.at(element, "effectiveTime/high")},
        participant=[{"individual": clinician(role)}],
        serviceType=narrative.concept(child(role, "code")),
        serviceProvider=named(element, *_PLACES),
        reasonCode=[*diagnoses, *entry.reasons()],
        **{"class": min(classes, default=None)},
    )


def procedure(entry: Entry) -> None:
    element = entry.element
    entry.add(
        "Procedure",
        status=entry.unreal("not-done"),
        code=entry.required(entry.concept("code")),
        performedDateTime=entry.clock.point(element),
        bodySite=[entry.narrative.concept(each) for each in element.iterfind("targetSiteCode")],
        outcome=entry.narrative.concept(element.find("value")),
        reasonCode=entry.reasons(),
    )


def immunization(entry: Entry) -> None:
    refused = "refusal" in map(role_of, related(entry.element, "observation"))
    held = "not-done" if status_code(entry.element) == "suspended" else None
    entry.add(
        "Immunization",
        status=entry.unreal("not-done") or held or ("declined" if refused else None),
        vaccineCode=entry.required(product_of(entry)),
        occurrenceDateTime=entry.clock.point(entry.element),
    )

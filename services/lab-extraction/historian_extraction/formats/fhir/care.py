"""Visits, conditions, procedures and vaccines."""

from historian_contracts.events import Condition, DoctorVisit, Immunization, Procedure
from historian_extraction.formats.dates import Moment
from historian_extraction.formats.fhir.chart import Chart, common, ending, may_be_named
from historian_extraction.formats.fhir.elements import (
    at,
    code_of,
    codes,
    distinct,
    joined,
    line,
    many,
    name_or_code,
    word,
    words,
)
from historian_extraction.formats.fhir.resource import Resource
from historian_extraction.formats.fhir.status import states
from historian_extraction.formats.fhir.vocabulary import vocabulary
from historian_extraction.formats.harvest import SkipError


def visit(encounter: Resource, chart: Chart) -> DoctorVisit:
    period = encounter.get("period") or encounter.get("actualPeriod")
    start = chart.dated(encounter, at(period, "start"), at(period, "end"))
    end = _if_a_date(at(period, "end"), chart)
    # Whoever saw the person comes before whoever referred or admitted them.
    participants = sorted(
        many(encounter.get("participant")),
        key=lambda each: codes(each.get("type")).isdisjoint({"pprf", "atnd"}),
    )
    people = [each.get("individual") or each.get("actor") for each in participants]
    roles = (chart.index.find(person, encounter, "PractitionerRole") for person in people)
    specialties = [word(role.get("specialty")) for role in roles if role]
    diagnoses = [each.get("condition") for each in many(encounter.get("diagnosis"))]
    found_there = [
        word(condition.get("code"))
        for condition in chart.conditions_by_encounter.get(encounter, ())
        if may_be_named(condition, encounter)
    ]
    kind = vocabulary().visit_classes.get((code_of(encounter.get("class")) or "").upper())
    return DoctorVisit(
        **common(encounter, start, f"Until {end}." if end and end.date > start.date else None),
        title=word(encounter.get("type")) or kind or "",
        doctor_name=chart.clinician([person for person in people if person], encounter),
        specialty=next(filter(None, specialties), word(encounter.get("serviceType"))),
        facility=chart.name(encounter.get("serviceProvider"), encounter)
        or chart.name(at(encounter.get("location"), "location"), encounter),
        diagnosis=distinct([*chart.reasons(encounter, *diagnoses), *found_there]),
    )


def condition(resource: Resource, chart: Chart) -> Condition:
    name, get = _named(resource.get("code")), resource.get
    known, categories = vocabulary(), _said(get("category"))
    said_of_it = _said(get("clinicalStatus"))
    status = {state for state, signs in known.condition_states.items() if said_of_it & signs}
    abated = any(key.startswith("abatement") and get(key) for key in resource.body)
    returned, unknown = "returned" in status, not (status or abated)
    active = returned or not (abated or "over" in status)
    end = _if_a_date(
        get("abatementDateTime")
        or at(get("abatementPeriod"), "end")
        or at(get("abatementPeriod"), "start")
        or get("abatementString"),
        chart,
    )
    onset = chart.calendar.first(get("onsetDateTime"), at(get("onsetPeriod"), "start"))
    onset = onset or _if_a_date(get("onsetString"), chart)
    recorded = (get("recordedDate"), get("assertedDate"), get("dateRecorded"))
    start = onset or chart.calendar.first(*recorded, chart.encounter_start(resource))
    if onset is None and end and (start is None or end.is_before(start)):
        start = end
    doubts = sorted(states(resource) & {"unconfirmed", "provisional", "differential"})
    if start is None:
        of_a_visit = unknown and categories & known.visit_diagnosis
        if resource.private or doubts or of_a_visit or not active:
            raise SkipError("It has no date.")
        chart.undated_conditions.append(name)
        raise SkipError("It has no date, so it goes to the profile's conditions.", lost=False)
    end_date, about_end = ending(start, None if returned else end)
    said = line(get("onsetString")) or _labelled("age", line(at(get("onsetAge"), "value")), " ")
    notes = (
        None if onset else "The source gives no date of onset; this is the earliest date it has.",
        None if onset else _labelled("Onset", said),
        _labelled("Diagnosis", joined(doubts)),
        _labelled("Severity", word(get("severity"))),
        about_end,
    )
    return Condition(
        **common(resource, start, *notes),
        name=name,
        code=code_of(get("code")),
        end_date=end_date,
        # Nobody goes back to mark a visit's diagnosis resolved, as they do on a problem list.
        is_active=bool(categories & known.problem_list) if unknown else active,
        doubt="unconfirmed" if doubts else "status_unknown" if unknown else None,
    )


def procedure(resource: Resource, chart: Chart) -> Procedure:
    get = resource.get
    period = get("performedPeriod") or get("occurrencePeriod")
    written = get("performedDateTime") or get("occurrenceDateTime") or at(period, "start")
    said = get("performedString") or get("performedAge") or get("performedRange")
    # "In childhood" must not take the date of the visit at which it was told.
    if said and not written:
        moment = _if_a_date(said, chart)
        if moment is None:
            raise SkipError("It says when only in words or as an age, with no date.")
    else:
        moment = chart.dated(resource, written, at(period, "end"))
    notes = (
        "It was stopped before it was complete." if "stopped" in states(resource) else None,
        _labelled("Reason", joined(chart.reasons(resource))),
        _labelled("Site", joined(words(get("bodySite")))),
        _labelled("Outcome", word(get("outcome"))),
    )
    return Procedure(
        **common(resource, moment, *notes), name=_named(get("code")), code=code_of(get("code"))
    )


def imaging(study: Resource, chart: Chart) -> Procedure:
    series = study.get("series")
    modality = study.get("modality") or at(series, "modality")
    seen = joined([word(modality) or code_of(modality), word(at(series, "bodySite"))], ": ")
    moment = chart.dated(study, study.get("started"), at(series, "started"))
    return Procedure(
        **common(study, moment, _labelled("Reason", joined(chart.reasons(study)))),
        name=word(study.get("procedureCode"))
        or line(study.get("description"))
        or seen
        or "Imaging",
        code=code_of(study.get("procedureCode")),
    )


def immunization(resource: Resource, chart: Chart) -> Immunization:
    get = resource.get
    dates = (get("occurrenceDateTime"), get("date"), get("occurrenceString"))
    return Immunization(
        **common(resource, chart.dated(resource, *dates)),
        name=_named(get("vaccineCode")),
        code=code_of(get("vaccineCode")),
    )


def _said(concepts: object) -> set[str]:
    return codes(concepts) | {text.lower() for text in words(concepts)}


def _named(concept: object) -> str:
    if name := name_or_code(concept):
        return name
    raise SkipError("It has neither a name nor a code.")


def _labelled(label: str, text: str | None, separator: str = ": ") -> str | None:
    return f"{label}{separator}{text}" if text else None


def _if_a_date(written: object, chart: Chart) -> Moment | None:
    try:
        return chart.calendar.read(written)
    except SkipError:
        return None

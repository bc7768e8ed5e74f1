"""Visits, treatments, conditions and documents as resources."""

import base64
import datetime as dt

from historian_contracts.events import (
    Coded,
    ConditionEvent,
    DoctorVisitEvent,
    DocumentEvent,
    Event,
    ImmunizationEvent,
    InterventionEvent,
    Lasting,
    MedicationEvent,
    ProcedureEvent,
    start_of,
)
from historian_gateway.fhir_export.elements import (
    TERMINOLOGY,
    Json,
    Subject,
    coded,
    labelled,
    notes,
    resource,
)
from historian_record.medications import STATUS_NOTES


def visit(event: DoctorVisitEvent, subject: Subject) -> Json:
    return _about("Encounter", event, subject) | {
        "status": "finished",
        "class": {"system": f"{TERMINOLOGY}/v3-NullFlavor", "code": "UNK"},
        "type": [{"text": event.title}],
        "serviceType": {"text": event.specialty},
        "participant": [{"individual": {"display": event.doctor_name}}],
        "period": {"start": subject.when(event)},
        "reasonCode": [{"text": name} for name in event.diagnosis],
        "serviceProvider": {"display": event.facility},
    }


def medication(event: MedicationEvent, subject: Subject) -> Json:
    said = (state for state, note in STATUS_NOTES.items() if note in (event.notes or ""))
    running = event.is_active and not _has_ended(event, subject)
    return _about("MedicationStatement", event, subject) | {
        "status": "active" if running else next(said, "completed" if event.end_date else "stopped"),
        "medicationCodeableConcept": {"text": event.medication_name},
        "effectivePeriod": _period(event, subject),
        "reasonCode": [{"text": event.reason}],
        "dosage": [{"text": event.dosage, "timing": {"code": {"text": event.frequency}}}],
        "note": notes(
            event.notes,
            labelled("Prescriber", event.prescriber),
            labelled("Side effects", "; ".join(event.side_effects)),
        ),
    }


def intervention(event: InterventionEvent, subject: Subject) -> Json:
    running = event.is_ongoing and not _has_ended(event, subject)
    return _about("CarePlan", event, subject) | {
        "status": "active" if running else "completed",
        "intent": "plan",
        "category": [{"text": event.category}],
        "title": event.intervention_name,
        "description": event.protocol,
        "period": _period(event, subject),
        "note": notes(event.notes),
    }


def condition(event: ConditionEvent, subject: Subject) -> Json:
    running = event.is_active and not _has_ended(event, subject)
    status = coded("condition-clinical", "active" if running else "resolved")
    unknown = event.doubt == "status_unknown" and not event.end_date
    suspected = event.doubt == "unconfirmed"
    return _about("Condition", event, subject) | {
        "clinicalStatus": None if unknown else status,
        "verificationStatus": coded("condition-ver-status", "unconfirmed") if suspected else None,
        "code": _named(event),
        "onsetDateTime": subject.when(event),
        # FHIR refuses an abatement on a condition that is active.
        "abatementDateTime": str(event.end_date) if event.end_date and not running else None,
        "note": notes(event.notes),
    }


def procedure(event: ProcedureEvent, subject: Subject) -> Json:
    return _about("Procedure", event, subject) | {
        "status": "completed",
        "code": _named(event),
        "performedDateTime": subject.when(event),
        "note": notes(event.notes),
    }


def immunization(event: ImmunizationEvent, subject: Subject) -> Json:
    return resource("Immunization", event.id, event.is_private) | {
        "status": "completed",
        "vaccineCode": _named(event),
        "patient": subject.reference,
        "occurrenceDateTime": subject.when(event),
        "note": notes(event.notes),
    }


def document(event: DocumentEvent, subject: Subject) -> Json:
    # Several attachments would mean several forms of one text, and not its pages.
    text = "\n\n".join(event.text) or event.notes or ""
    attachment = {
        "contentType": "text/plain; charset=utf-8",
        "data": base64.b64encode(text.encode()).decode(),
        "title": event.title,
    }
    return _about("DocumentReference", event, subject) | {
        "status": "current",
        "description": event.title,
        "content": [{"attachment": attachment}],
        "context": {"period": {"start": subject.when(event)}},
    }


def _about(kind: str, event: Event, subject: Subject) -> Json:
    return resource(kind, event.id, event.is_private, subject=subject.reference)


def _named(event: Coded) -> Json:
    """The record keeps a code without its system, and guessing one could change its meaning."""
    return {"coding": [{"code": " ".join((event.code or "").split())}], "text": event.name}


def _has_ended(event: Lasting, subject: Subject) -> bool:
    today = dt.datetime.now(subject.zone or dt.UTC).date()
    return event.end_date is not None and event.end_date < today


def _period(event: Lasting, subject: Subject) -> Json:
    start = subject.when(event, start_of(event))
    # A start with a time can't be shown to be before an end with none on the same day.
    if event.end_date == start_of(event):
        start = start[:10]
    return {"start": start, "end": event.end_date and str(event.end_date)}

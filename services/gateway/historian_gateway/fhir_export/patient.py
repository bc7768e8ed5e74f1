"""The profile as a patient, and the undated facts about them."""

from collections.abc import Iterator

from historian_contracts import fhir_marks
from historian_contracts.profile import Profile
from historian_gateway.fhir_export.elements import (
    LOINC,
    Json,
    Subject,
    coded,
    part_id,
    resource,
    with_original,
)
from historian_gateway.fhir_export.results import quantity

_GENDERS = {"female": "female", "f": "female", "woman": "female", "unknown": "unknown"}
_GENDERS |= {"male": "male", "m": "male", "man": "male", "other": "other"}


def patient(profile: Profile, subject: Subject) -> list[Json]:
    person = resource(
        "Patient",
        subject.id,
        name=[{"text": profile.display_name}],
        gender=_GENDERS.get((profile.gender or "").strip().lower()),
        birthDate=profile.date_of_birth and str(profile.date_of_birth),
    )
    facts = [
        resource(kind, part_id(subject.id, kind, number), **fields)
        for number, (kind, fields) in enumerate(
            [*_history(profile, subject.reference), *_observed(profile, subject.reference)]
        )
    ]
    original = profile.model_dump_json(exclude_defaults=True)
    return with_original([person, *facts], fhir_marks.PROFILE, original)


def _history(profile: Profile, who: Json) -> Iterator[tuple[str, Json]]:
    for name in profile.allergies:
        status = coded("allergyintolerance-clinical", "active")
        yield (
            "AllergyIntolerance",
            {"clinicalStatus": status, "code": {"text": name}, "patient": who},
        )
    for name in profile.medical_conditions:
        status = coded("condition-clinical", "active")
        yield "Condition", {"clinicalStatus": status, "code": {"text": name}, "subject": who}
    for name in profile.surgical_history:
        yield "Procedure", {"status": "completed", "code": {"text": name}, "subject": who}
    for key, said in profile.family_history.items():
        # `{"diabetes": true}` names a condition, where `{"mother": [...]}` names a relative.
        if said is False:
            continue
        relative, names = ("Relative", key) if said is True else (key, said)
        listed = [names] if isinstance(names, str) else names
        member = {"status": "completed", "patient": who, "relationship": {"text": relative}}
        conditions = [{"code": {"text": name}} for name in listed]
        yield "FamilyMemberHistory", member | {"condition": conditions}


def _observed(profile: Profile, who: Json) -> Iterator[tuple[str, Json]]:
    known: Json = {"status": "final", "subject": who}
    # With no date these can't meet FHIR's profile for vital signs, so they don't claim its codes.
    for name, amount, unit in (
        ("Height", profile.height_cm, "cm"),
        ("Weight", profile.weight_kg, "kg"),
    ):
        if amount:
            measured = {"code": {"text": name}, "valueQuantity": quantity(amount, unit)}
            yield "Observation", known | measured
    known = known | {"category": [coded("observation-category", "social-history")]}
    for code, answer in (
        (coded(LOINC, "72166-2", "Tobacco smoking status"), profile.smoking_status),
        ({"text": "Alcohol frequency"}, profile.alcohol_frequency),
        ({"text": "Exercise frequency"}, profile.exercise_frequency),
    ):
        if answer and answer.strip():
            yield "Observation", known | {"code": code, "valueCodeableConcept": {"text": answer}}

import base64
import datetime as dt

import pytest

from tests.support.fhir import (
    coded,
    concept,
    condition,
    encounter,
    observation,
    only_event,
    patient,
    prescription,
    read,
    ref,
    report,
    resource,
)

RESTRICTED = {"security": [{"code": "R"}]}


def smoking(answer, day="2024-05-14"):
    return observation(
        "Tobacco smoking status",
        loinc="72166-2",
        kind="social-history",
        valueCodeableConcept=concept(answer),
        effectiveDateTime=day,
    )


def note(content_type, content):
    attachment = {"contentType": content_type, "data": base64.b64encode(content).decode()}
    return resource(
        "DocumentReference",
        date="2024-05-14",
        description="Letter",
        content=[{"attachment": attachment}],
    )


def test_a_visit_has_its_doctor_place_and_diagnoses():
    parsed = read(
        resource("Practitioner", id="d", name=[{"given": ["Robin"], "family": "Sample"}]),
        resource(
            "PractitionerRole",
            id="r",
            practitioner=ref("Practitioner/d"),
            specialty=[concept("Cardiology")],
        ),
        condition("Angina", encounter=ref("Encounter/e")),
        condition("Infarct", id="no", verificationStatus=coded("refuted")),
        encounter(
            id="e",
            participant=[
                {"individual": {"reference": "RelatedPerson/x", "display": "A friend"}},
                {"individual": ref("PractitionerRole/r")},
            ],
            serviceProvider={"display": "Example Hospital"},
            reasonCode=[concept("Chest pain")],
            diagnosis=[{"condition": ref("Condition/no")}],
        ),
    )
    visit = parsed.events[-1]
    assert (visit.doctor_name, visit.specialty) == ("Robin Sample", "Cardiology")
    assert (visit.facility, visit.diagnosis) == ("Example Hospital", ("Chest pain", "Angina"))


def test_a_private_diagnosis_shows_through_no_other_event():
    secret = condition("Secret", id="c", meta=RESTRICTED, encounter=ref("Encounter/e"))
    because = [{"reference": "Condition/c", "display": "Secret"}]
    parsed = read(secret, encounter(id="e"), prescription(reasonReference=because))
    shown = [e.model_dump_json() for e in parsed.events if not e.is_private]
    assert len(shown) == 2
    assert "Secret" not in "".join(shown)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, "2020-02-03 day None False"),
        ({"onsetDateTime": "2015-06"}, "2015-06-01 month None False"),
        ({"onsetDateTime": None, "recordedDate": "2021-01-05"}, "2021-01-05 day None False"),
        ({"abatementDateTime": "2020-03-01"}, "2020-02-03 day 2020-03-01 False"),
        ({"abatementDateTime": "2020"}, "2020-02-03 day None False"),
        ({"abatementDateTime": "2019-01-01"}, "2020-02-03 day None False"),
        ({"abatementString": "as a teenager"}, "2020-02-03 day None False"),
        ({"clinicalStatus": coded("resolved")}, "2020-02-03 day None False"),
        ({"clinicalStatus": coded("relapse")}, "2020-02-03 day None True"),
    ],
)
def test_a_condition_has_its_span(fields, expected):
    event = only_event(condition(**fields))
    assert f"{event.date} {event.date_precision} {event.end_date} {event.is_active}" == expected


def test_an_active_condition_with_no_date_goes_to_the_profile():
    parsed = read(condition(onsetDateTime=None))
    assert (parsed.events, parsed.profile.medical_conditions) == ((), ("Asthma",))


def test_procedures_imaging_and_vaccines_are_named_and_dated():
    parsed = read(
        resource("Procedure", code=concept("Biopsy", "7"), performedPeriod={"start": "2020-01-02"}),
        resource("ImagingStudy", started="2021-01-02", modality=[{"code": "CT"}]),
        resource("Immunization", vaccineCode=concept("Tdap"), occurrenceDateTime="2022"),
    )
    assert [(e.type, e.name, e.code, e.date.year) for e in parsed.events] == [
        ("procedure", "Biopsy", "7", 2020),
        ("procedure", "CT", None, 2021),
        ("immunization", "Tdap", None, 2022),
    ]


def test_an_operation_in_childhood_does_not_take_the_date_of_the_visit():
    told = resource(
        "Procedure",
        code=concept("Tonsillectomy"),
        performedString="as a child",
        encounter=ref("Encounter/e"),
    )
    parsed = read(told, encounter(id="e"))
    assert ([event.type for event in parsed.events], parsed.lost) == (["doctor_visit"], True)


def test_plans_and_diets_are_interventions():
    parsed = read(
        resource(
            "CarePlan",
            status="completed",
            title="Knee care",
            period={"start": "2020-01-02"},
            activity=[{"detail": {"code": concept("Exercise therapy")}}],
        ),
        resource(
            "NutritionOrder",
            status="active",
            dateTime="2021-01-02",
            oralDiet={"type": [concept("Low sodium")]},
        ),
    )
    assert [(e.title, e.category, e.is_ongoing, e.protocol) for e in parsed.events] == [
        ("Knee care", "exercise", False, "Exercise therapy"),
        ("Low sodium", "diet", True, None),
    ]


@pytest.mark.parametrize("answer", ["Never smoker", "Ex-smoker", "Current non-smoker"])
def test_not_smoking_is_no_vice(answer):
    parsed = read(smoking(answer))
    assert (parsed.events, parsed.lost, parsed.profile.smoking_status) == ((), False, answer)


@pytest.mark.parametrize("answer", ["Current every day smoker", "Smoker, current status unknown"])
def test_smoking_is_a_private_vice_and_stays_out_of_the_profile(answer):
    parsed = read(smoking(answer), smoking("Former smoker", "2020-01-01"))
    assert [(e.type, e.context, e.is_private) for e in parsed.events] == [("vice", answer, True)]
    assert parsed.profile.smoking_status is None


def test_the_latest_smoking_status_is_the_profiles():
    parsed = read(smoking("Former smoker"), smoking("Heavy tobacco smoker", "2020-01-01"))
    assert parsed.profile.smoking_status == "Former smoker"


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        (observation("Alcoholic drinks per day", 2, "/d", kind="social-history"), "vice"),
        (observation("Alcoholic drinks per day", 0, "/d", kind="social-history"), "metric"),
        (observation("Total score [AUDIT-C]", 3, None, kind="survey"), "metric"),
        (observation("Cigarette pack-years", 12, None, kind="social-history"), "metric"),
        (smoking("Unknown if ever smoked"), "metric"),
        (smoking("Smoker, not ready to quit"), "metric"),
    ],
)
def test_only_actual_use_is_a_vice_and_any_answer_about_it_is_private(answer, kind):
    event = only_event(answer)
    assert (event.type, event.is_private) == (kind, True)


@pytest.mark.parametrize(
    "source",
    [
        note("text/plain", "Café < 3".encode()),
        note("text/plain; charset=ISO-8859-1", "Café < 3".encode("latin-1")),
        note("text/html", b"<style>p {}</style><p>Caf&eacute; &lt; 3</p>"),
        report("Letter", conclusion="Café < 3", effectiveDateTime="2024-05-14"),
    ],
)
def test_inline_text_is_a_document(source):
    event = only_event(source)
    assert (event.type, event.title, event.text) == ("document", "Letter", ("Café < 3",))


def test_a_long_document_is_kept_whole():
    assert "".join(only_event(note("text/plain", b"x" * 250_000)).text) == "x" * 250_000


def test_an_attachment_that_is_not_text_is_reported_lost():
    parsed = read(note("application/pdf", b"%PDF-"))
    assert (parsed.events, parsed.lost) == ((), True)
    assert "application/pdf" in parsed.skipped[0].reason


def test_the_profile_has_real_allergies_and_family_history():
    def allergy(name, **fields):
        return resource("AllergyIntolerance", code=concept(name), **fields)

    profile = read(
        patient(gender="F", birthDate="1970-01-02"),
        allergy("Penicillin, no known reaction"),
        allergy("No known food allergies"),
        allergy("Egg", clinicalStatus=coded("resolved")),
        allergy("Latex", verificationStatus=coded("refuted")),
        resource(
            "FamilyMemberHistory", relationship=coded("MTH"), condition=[{"code": concept("Gout")}]
        ),
    ).profile
    assert (profile.display_name, profile.gender) == ("Pat Example", "female")
    assert profile.date_of_birth == dt.date(1970, 1, 2)
    assert profile.allergies == ("Penicillin, no known reaction",)
    assert profile.family_history == {"mother": ("Gout",)}

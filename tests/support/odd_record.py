"""A made-up record with every type of event, and the values that are awkward to export."""

from historian_contracts.events import DRAFT, Saved
from historian_contracts.profile import Profile
from historian_record.matching import Held, match
from tests.support.api import lab, medication, result


def metric(name, value, unit=None, date="2024-03-05", **fields):
    named = {"type": "metric", "date": date, "metricName": name}
    return named | {"value": value, "unit": unit} | fields


PROFILE = {
    "displayName": "Nguyễn Thị Hương",
    "gender": "Female",
    "dateOfBirth": "1980-02-29",
    "heightCm": 160,
    "medicalConditions": ["Asthma"],
    "allergies": ["Penicillin"],
    "surgicalHistory": ["Appendectomy"],
    "familyHistory": {"mother": ["Diabetes"], "father": "", "stroke": True, "cancer": False},
    "smokingStatus": "Never",
    "alcoholFrequency": "",
    "timeZone": "Asia/Ho_Chi_Minh",
}
EVENTS = [
    lab(
        "2024-03-15",
        result("LDL", 131.5, referenceMax=100, loinc="13457-7", page=1, box=[0.1, 0.2, 0.3, 0.4]),
        result("CRP", 0.3, "mg/L", comparator="<", referenceMax=5, referenceText="<5"),
        result("Base excess", -2.5, "mmol/L", referenceMin=-2, referenceMax=2),
        result("Glucose", 0, "widgets", specimen="Urine", revision="preliminary"),
        time="23:40:00",
        labName="City Lab",
        orderingDoctor="Dr. Adeyemi",
        title="Spring panel",
    ),
    lab(
        "2024-04-16",
        result("ANA titer", "1:80", None),
        result("Urine WBC", "3-5", "/HPF"),
        result("Culture", "Pending", ""),
        result("Odd count", "1,204", None, loinc="no code"),
        notes="=1+1\n- fasting;=2+2",
        tags=["a; b", 'say "hi", twice'],
        labName="",
        orderingDoctor=" ",
    ),
    lab("2024-04-17", title="No results yet"),
    lab("2024-05-01", result("HIV RNA", 40, "copies/mL", flag="high"), isPrivate=True),
    metric("Systolic blood pressure", 128, "mmHg", time="08:00:00"),
    metric("Diastolic blood pressure", 82, "mmHg", time="08:00:00"),
    metric("Blood pressure", "135/85", "mmHg", "2024-03-06"),
    metric("Weight", 61.2, "kg", "1890-01-01", time="00:00:00"),
    metric("Heart rate", 60, "bpm"),
    metric("Heart rate", 60, "bpm"),
    metric("Steps", 9120, "steps", source="Oura", dailyFrom="Oura"),
    metric("Alcohol-free days", 5),
    medication("Metformin", "2023-01-20", dosage="500 mg as needed", frequency="BID", reason=""),
    medication("Iron", "2019-01-01", datePrecision="year", endDate="2019-06-30", dosage="1 daily"),
    medication("Ibuprofen", "2024-02-02", time="09:00:00", endDate="2024-02-02", sideEffects=["-"]),
    {"type": "doctor_visit", "date": "2024-03-20", "diagnosis": ["Anaemia, mild", "Gout"]},
    {"type": "intervention", "date": "2024-01-14", "interventionName": "'Keto'", "protocol": "\tx"},
    {"type": "vice", "date": "2024-01-15", "viceCategory": "caffeine", "quantity": 4, "unit": ""},
    {"type": "vice", "date": "2024-01-16", "viceCategory": "alcohol", "context": " "},
    {"type": "condition", "date": "2015-06-01", "datePrecision": "month", "name": "Migraine"},
    {"type": "condition", "date": "2020-01-13", "name": "Gout", "doubt": "unconfirmed", "code": ""},
    {"type": "procedure", "date": "2021-07-19", "name": "Colonoscopy", "code": "428041000124106"},
    {"type": "immunization", "date": "2022-10-22", "name": "Influenza\x07", "code": "03"},
    {"type": "document", "date": "2022-11-23", "text": ["Page; one", "", "Page\n3"]},
    {"type": "document", "date": "2022-11-24", "title": "Empty"},
]


def profile():
    return Profile.model_validate(PROFILE)


def added_to(record, parsed):
    """The events that importing `parsed` would add to a `MemoryRecord`."""
    own = set(Saved.model_fields)
    held = [
        Held(event.id, DRAFT.validate_python(event.model_dump(exclude=own)), is_manual=True)
        for event in record.saved
    ]
    return list(match(parsed.events, held, repeats_are_real=parsed.repeats_are_real).new.values())

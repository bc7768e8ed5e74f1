import pytest

from tests.support.fhir import (
    concept,
    condition,
    instruction,
    only_event,
    prescription,
    quantity,
    read,
    ref,
    resource,
)


@pytest.mark.parametrize(
    ("name", "given", "dosage"),
    [
        ("Levothyroxine", instruction(50, "ug"), "50 mcg"),
        ("Levothyroxine 0.025 MG Oral Tablet", instruction(3, "{tbl}"), "0.075 mg"),
        ("Atorvastatin 20 MG Oral Tablet", instruction(40, "mg"), "40 mg"),
        ("Atorvastatin 20 MG Oral Tablet", instruction(0.5, "tablet"), "10 mg"),
        ("24 HR Metformin 500 MG Extended Release Oral Tablet", instruction(2), "1000 mg"),
        ("Vitamin D3 1000 UNT Oral Capsule", instruction(2, "capsules"), "2000 units"),
        ("Vitamin D3 1,000 IU tablet", instruction(2, "tablet"), "2 tablets"),
        ("Vitamin D3 1.000 IU tablet", instruction(2, "tablet"), "2 tablets"),
        ("Amoxicillin 250 MG / Clavulanate 125 MG Oral Tablet", instruction(1), "1 tablet"),
        ("Lisinopril-HCTZ 20-25 mg tablet", instruction(2, "tablet"), "2 tablets"),
        ("Amoxicillin 250 MG/5 ML Suspension", instruction(5, "mL"), "5 mL"),
        ("Morphine 5 MG/ML Injection", instruction(1), None),
        ("Sertraline 25 MG Oral Tablet", instruction(25), None),
        ("Warfarin 2 MG Oral Tablet", instruction(2, text="2 at night"), "2 at night"),
        ("Prednisone 5 MG Oral Tablet", instruction(text="As directed"), "As directed"),
    ],
)
def test_a_dose_is_worked_out_only_when_it_is_certain(name, given, dosage):
    event = only_event(prescription(name, given))
    assert (event.medication_name, event.dosage) == (name, dosage)


def test_a_taper_is_not_reduced_to_its_first_step():
    steps = [
        instruction(mg, "mg", frequency=1, period=1, periodUnit="d") | {"sequence": number}
        for number, mg in enumerate((40, 20))
    ]
    assert only_event(prescription("Prednisone", *steps)).dosage == (
        "40 mg once daily; 20 mg once daily"
    )


def test_one_dose_in_the_morning_and_one_at_night_is_not_once_daily():
    both = [
        instruction(5, "mg", frequency=1, period=1, periodUnit="d", when=[when])
        | {"sequence": number}
        for number, when in enumerate(("MORN", "NIGHT"))
    ]
    assert only_event(prescription("Apixaban", *both)).frequency == "in the morning and at night"


@pytest.mark.parametrize(
    ("given", "frequency"),
    [
        (instruction(frequency=1, period=1, periodUnit="d"), "once daily"),
        (instruction(frequency=2, period=1, periodUnit="d", when=["C"]), "twice daily with meals"),
        (instruction(frequency=1, period=4, periodMax=6, periodUnit="h"), "every 4 to 6 hours"),
        (instruction(frequency=1, period=1, periodUnit="wk"), "once weekly"),
        (
            instruction(period=1, periodUnit="wk", dayOfWeek=["mon", "thu"]),
            "weekly on Mon, Thu",
        ),
        ({"timing": {"code": {"coding": [{"code": "TID"}]}}}, "3 times daily"),
        ({"asNeededBoolean": True}, "as needed"),
        ({"asNeededCodeableConcept": concept("pain")}, "as needed for pain"),
    ],
)
def test_frequency_is_in_plain_words(given, frequency):
    assert only_event(prescription("Drug", given)).frequency == frequency


@pytest.mark.parametrize(
    "reference", [ref("Medication/m"), ref("#inside"), {"display": "Lipitor 10 mg tablet"}]
)
def test_a_drug_is_named_through_its_reference(reference):
    drug = resource("Medication", id="m", code=concept("Lipitor 10 mg tablet"))
    order = prescription(None, medicationReference=reference, contained=[drug | {"id": "inside"}])
    assert only_event(drug, order).medication_name == "Lipitor 10 mg tablet"


def test_a_strength_may_come_from_the_ingredient():
    strength = {"numerator": quantity(10, "mg"), "denominator": quantity(1, "tablet")}
    drug = resource(
        "Medication", id="m", code=concept("Lipitor"), ingredient=[{"strength": strength}]
    )
    order = prescription(None, instruction(2, "tablet"), medicationReference=ref("Medication/m"))
    assert only_event(drug, order).dosage == "20 mg"


def test_a_drug_with_no_name_is_reported_lost():
    parsed = read(prescription(None, medicationReference=ref("Medication/absent")))
    assert (parsed.events, parsed.lost) == ((), True)


@pytest.mark.parametrize(
    ("status", "active"),
    [("active", True), ("stopped", False), ("completed", False), ("on-hold", False)],
)
def test_a_validity_period_is_not_when_a_drug_was_stopped(status, active):
    validity = {"validityPeriod": {"start": "2024-03-01", "end": "2024-09-01"}}
    event = only_event(prescription(status=status, dispenseRequest=validity))
    assert (event.is_active, event.end_date) == (active, None)


@pytest.mark.parametrize(
    ("status", "bounds", "end"),
    [
        ("active", {"boundsPeriod": {"end": "2024-03-10"}}, "2024-03-10"),
        ("completed", {"boundsDuration": quantity(7, "days")}, "2024-03-07"),
        ("stopped", {"boundsDuration": quantity(7, "days")}, "None"),
        ("completed", {"boundsPeriod": {"end": "2024-06"}}, "None"),
        ("completed", {"boundsPeriod": {"end": "2024"}}, "None"),
    ],
)
def test_a_course_ends_on_a_day_only_if_the_source_gives_one(status, bounds, end):
    event = only_event(prescription("Drug", instruction(**bounds), status=status))
    assert (str(event.start_date), str(event.end_date)) == ("2024-03-01", end)
    assert not event.is_active


def test_a_statement_keeps_a_partial_start_and_its_reason():
    statement = resource(
        "MedicationStatement",
        status="active",
        medicationCodeableConcept=concept("Salbutamol"),
        effectivePeriod={"start": "2019"},
        reasonReference=[ref("#c")],
        contained=[condition(id="c")],
    )
    event = only_event(statement)
    assert (str(event.date), event.date_precision, event.reason) == ("2019-01-01", "year", "Asthma")


def test_a_single_administration_is_not_ongoing():
    given = resource(
        "MedicationAdministration",
        status="completed",
        medicationCodeableConcept=concept("Morphine"),
        effectiveDateTime="2024-03-01",
        dosage={"dose": quantity(5, "mg")},
    )
    event = only_event(given)
    assert (event.dosage, event.end_date, event.is_active) == ("5 mg", event.date, False)


def test_a_dispensing_counts_only_if_nothing_else_covers_it():
    refill = resource(
        "MedicationDispense",
        status="completed",
        medicationCodeableConcept=concept("Atorvastatin"),
        whenHandedOver="2024-04-01",
        daysSupply=quantity(30),
    )
    assert str(only_event(refill, prescription()).date) == "2024-03-01"
    assert str(only_event(refill).end_date) == "2024-04-30"

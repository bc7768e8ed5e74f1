"""What patient portals write, from the file to the tools' replies. All of it is made up."""

import datetime as dt
import json

import pytest

from historian_chat.one_shot import build_context
from historian_contracts.errors import HistorianError
from historian_contracts.imports import ImportOptions
from historian_extraction.formats import parse
from historian_record.lookups import run_tool
from historian_record.medications import periods
from historian_record.printed import read_range
from historian_record.series import history
from historian_record.units import convert
from tests.support.fhir import (
    as_file,
    coded,
    concept,
    condition,
    instruction,
    observation,
    only_event,
    prescription,
    quantity,
    read,
    report,
    resource,
)
from tests.support.memory_record import MemoryRecord

TODAY = dt.date(2025, 6, 1)


def record(*entries):
    return MemoryRecord(read(*entries).events)


@pytest.mark.parametrize("dose", [(500, "mg"), (None, None)])
def test_a_frequency_given_only_in_the_text_starts_a_new_period(dose):
    orders = [
        prescription(
            "metformin 500 MG tablet",
            instruction(*dose, text=f"Take 1 tablet (500 mg total) by mouth {often}"),
            authoredOn=day,
        )
        for day, often in (("2022-01-01", "daily"), ("2022-09-01", "2 (two) times a day"))
    ]
    found = periods(record(*orders).saved, TODAY)
    assert [(str(each.start_date), each.frequency) for each in found] == [
        ("2022-01-01", "once daily"),
        ("2022-09-01", "twice daily"),
    ]


def test_a_taper_in_one_instruction_is_not_its_first_step():
    sig = "Take 4 tablets daily for 3 days, then 2 tablets daily for 3 days"
    order = prescription("predniSONE 10 mg tablet", instruction(40, "mg", text=sig))
    assert only_event(order).dosage == sig


def test_a_drug_on_hold_says_so_in_its_period():
    (period,) = periods(record(prescription(status="on-hold")).saved, TODAY)
    assert (period.status, period.note) == ("stopped", "On hold.")


def test_an_older_order_ends_on_its_date_ended():
    order = prescription(dateEnded="2024-04-02") | {"resourceType": "MedicationOrder"}
    event = only_event(order)
    assert (str(event.end_date), event.is_active) == ("2024-04-02", False)


@pytest.mark.parametrize(
    ("status", "revision"),
    [
        ("final", None),
        ("amended", "corrected"),
        ("corrected", "corrected"),
        ("preliminary", "preliminary"),
        ("registered", "preliminary"),
    ],
)
def test_a_result_keeps_its_source_id_and_revision(status, revision):
    (result,) = only_event(observation(id="a", status=status)).biomarkers
    metric = only_event(observation("Weight", 70, "kg", kind="vital-signs", status=status))
    assert (result.source_id, result.revision) == ("Observation/a", revision)
    assert (metric.source_id, metric.revision) == (None, revision)


def test_what_was_entered_in_error_is_listed_with_its_date():
    wrong = {"status": "entered-in-error"}
    parsed = read(
        observation(id="a", **wrong),
        observation(id="b", effectiveDateTime=None),
        report("Panel", "b", "absent", id="r", effectiveDateTime="2024-01-02", **wrong),
        prescription(id="m", **wrong),
        condition(id="c", onsetDateTime=None, verificationStatus=coded("entered-in-error")),
        prescription(id="cancelled", status="cancelled"),
    )
    assert {each.source_id: str(each.date) for each in parsed.retractions} == {
        "Observation/a": "2024-05-14",
        "Observation/b": "2024-01-02",
        "Observation/absent": "2024-01-02",
        "DiagnosticReport/r": "2024-01-02",
        "MedicationRequest/m": "2024-03-01",
        "Condition/c": "None",
    }
    assert (parsed.events, parsed.lost, parsed.profile.medical_conditions) == ((), False, ())


async def test_a_model_is_told_of_a_preliminary_result_but_not_its_source_id():
    labs = record(observation(id="abc", status="preliminary"), condition(id="abc"))
    reply = await run_tool(labs, "search_events", {})
    context = await build_context(labs, "glucose", TODAY, 10_000)
    assert labs.saved[0].source_id == "Condition/abc"
    assert "/abc" not in reply.content + context.text
    assert "90 mg/dL, preliminary result" in context.text
    assert (await history(labs, "glucose")).notes == (
        "The latest result, of 2024-05-14, is preliminary and may change.",
    )
    later = record(observation(status="preliminary"), observation(effectiveDateTime="2024-06-01"))
    assert (await history(later, "glucose")).notes == ()


@pytest.mark.parametrize(
    ("fields", "active", "doubt", "listed"),
    [
        ({"category": [coded("encounter-diagnosis")]}, False, "status_unknown", "possibleEvents"),
        ({"category": [coded("problem-list-item")]}, True, "status_unknown", "events"),
        ({"clinicalStatus": coded("active")}, True, None, "events"),
        ({"clinicalStatus": coded("413322009")}, False, None, None),
        (
            {"clinicalStatus": coded("active"), "verificationStatus": coded("differential")},
            True,
            "unconfirmed",
            "possibleEvents",
        ),
    ],
)
async def test_a_condition_in_doubt_is_not_stated_as_fact(fields, active, doubt, listed):
    problems = record(condition(**fields))
    assert (problems.saved[0].is_active, problems.saved[0].doubt) == (active, doubt)
    reply = json.loads((await run_tool(problems, "get_active_on", {"date": "2190-01-01"})).content)
    assert next((name for name in ("events", "possibleEvents") if reply.get(name)), None) == listed
    text = (await build_context(problems, "conditions", TODAY, 10_000)).text
    assert ("not confirmed" in text) == (doubt == "unconfirmed")
    assert ("may or may not have ended" in text) == (doubt == "status_unknown")


@pytest.mark.parametrize(
    ("usual", "spellings"),
    [
        ("mL/min/1.73m2", ["mL/min/1.73m*2", "mL/min/1.73 sq m", "mL/min/1.73 m(2)"]),
        ("mL/min/1.73m2", ["mL/min/{1.73_m2}", "ml/min/1.73 sq.m.", "mL/min/1.73 m**2"]),
        ("10^9/L", ["10*3/uL", "10(3)/mcL", "x10(9)/L", "x10(3)/mcL", "x10E3/uL", "K/cumm"]),
        ("10^9/L", ["10*3/mm*3", "Thousand/uL", "X 10(3)/uL", "10**9/L"]),
        ("kg/m2", ["kg/m*2"]),
    ],
)
def test_a_portals_unit_is_the_usual_one(usual, spellings):
    assert {each: convert(5, each, usual, None) for each in spellings} == dict.fromkeys(
        spellings, 5
    )


@pytest.mark.parametrize("limits", [{"text": ">=60 mL/min"}, {"low": quantity(60, "mL/min")}])
def test_a_number_in_text_takes_the_unit_of_its_range(limits):
    (found,) = only_event(
        observation("eGFR", valueString=">60", referenceRange=[limits])
    ).biomarkers
    assert (found.comparator, found.value, found.unit) == (">", 60, "mL/min")
    assert found.reference_min == 60


def test_a_quantity_keeps_the_comparator_of_the_text_beside_it():
    both = observation("eGFR", valueString=">60", valueQuantity=quantity(60, "mL/min"))
    (found,) = only_event(both).biomarkers
    assert (found.comparator, found.value, found.unit) == (">", 60, "mL/min")


@pytest.mark.parametrize(
    "text", ["TNP", "QNS", "CANCELLED", "Pending", "(See Comment)", "Hemolyzed", "TNP - clotted"]
)
def test_a_note_in_place_of_a_result_is_skipped_and_no_loss(text):
    parsed = read(observation(valueString=text))
    assert (parsed.events, parsed.lost) == ((), False)
    assert text in parsed.skipped[0].reason


@pytest.mark.parametrize(
    ("name", "text"),
    [("Blood, UA", "Hemolyzed, trace"), ("Serum appearance", "Hemolyzed"), ("HIV", "Not detected")],
)
def test_a_finding_in_words_is_a_result(name, text):
    assert only_event(observation(name, valueString=text)).biomarkers[0].value == text


def test_a_placeholder_is_no_allergy():
    names = ("Not on File", "Unknown", "Unknown antibiotic")
    parsed = read(*(resource("AllergyIntolerance", code=concept(name)) for name in names))
    assert (parsed.profile.allergies, parsed.lost) == (("Unknown antibiotic",), False)


@pytest.mark.parametrize(
    ("text", "limits"),
    [
        ("150,000-400,000", (150_000, 400_000)),
        ("4,500 - 11,000", (4_500, 11_000)),
        ("850-3,900", (850, 3_900)),
        ("0,350-4,940", (0.35, 4.94)),
        ("1,005-1,030", None),
    ],
)
def test_commas_in_a_range_are_thousands_where_nothing_else_makes_sense(text, limits):
    found = read_range(text)
    assert (found and (found.low, found.high)) == limits


@pytest.mark.parametrize("code", ["85354-9", "55284-4"])
async def test_a_panels_code_asks_for_its_group(code):
    vitals = record(observation("BP", kind="vital-signs", valueString="120/80"))
    with pytest.raises(HistorianError, match=r"Systolic.* or Diastolic"):
        await history(vitals, code)


@pytest.mark.parametrize("day", ["1800-01-01", "2200-12-31"])
def test_an_export_keeps_any_date_its_repeats_and_its_source_fields(day):
    weight = {"type": "metric", "date": day, "metricName": "Weight", "value": 70}
    weight |= {"sourceId": "Observation/a", "revision": "corrected"}
    parsed = parse(as_file({"events": [weight, weight]}), ImportOptions())
    assert (parsed.repeats_are_real, read(observation()).repeats_are_real) == (True, False)
    assert [(str(e.date), e.source_id, e.revision) for e in parsed.events] == [
        (day, "Observation/a", "corrected")
    ] * 2

import datetime as dt

import pytest

from tests.support.fhir import (
    coded,
    concept,
    encounter,
    observation,
    only_event,
    patient,
    quantity,
    read,
    ref,
    report,
    resource,
)


def result(*others, **fields):
    (biomarker,) = only_event(observation(**fields), *others).biomarkers
    return biomarker


def outline(parsed):
    return [(e.title, str(e.date), [b.value for b in e.biomarkers]) for e in parsed.events]


def span(low=None, high=None, unit=None, **fields):
    ends = {"low": low, "high": high}
    return {end: quantity(at, unit) for end, at in ends.items() if at is not None} | fields


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"valueQuantity": quantity(0, "mg/L")}, (0, None, "mg/L")),
        ({"valueQuantity": quantity(3, "mg/L", comparator="<")}, (3, "<", "mg/L")),
        ({"valueQuantity": quantity("5.4", code="mmol/L")}, (5.4, None, "mmol/L")),
        ({"valueQuantity": quantity(">60", "mL/min")}, (60, ">", "mL/min")),
        ({"valueString": "<0.3"}, (0.3, "<", None)),
        ({"valueString": "5.4 mmol/L"}, (5.4, None, "mmol/L")),
        ({"valueString": "1,204"}, ("1,204", None, None)),
        ({"valueString": "Negative"}, ("Negative", None, None)),
        ({"valueCodeableConcept": {"coding": [{"display": "Trace"}]}}, ("Trace", None, None)),
        ({"valueInteger": 0}, (0, None, None)),
        ({"valueBoolean": False}, ("No", None, None)),
        (
            {"valueRatio": {"numerator": quantity(1), "denominator": quantity(160)}},
            ("1:160", None, None),
        ),
        ({"valueRange": span(0, 5, "/HPF")}, ("0-5", None, "/HPF")),
        ({"valueRange": span(high=5, unit="/HPF")}, (5, "<=", "/HPF")),
    ],
)
def test_a_value_keeps_its_comparator_and_unit(given, expected):
    found = result(**given)
    assert (found.value, found.comparator, found.unit) == expected


@pytest.mark.parametrize(
    ("given", "lost"),
    [
        ({"dataAbsentReason": concept("Haemolysed")}, False),
        ({}, True),
        ({"valueQuantity": quantity(True)}, True),
        ({"valueQuantity": quantity(3, comparator="about")}, True),
        ({"valueQuantity": quantity("5 mmol/L", "mg/dL")}, True),
        ({"valueSampledData": {"data": "1 2"}}, True),
    ],
)
def test_no_value_is_made_up(given, lost):
    parsed = read(observation(value=None, **given))
    assert (parsed.events, parsed.lost, len(parsed.skipped)) == ((), lost, 1)


@pytest.mark.parametrize(
    ("ranges", "expected"),
    [
        ([span(70, 99, "mg/dL")], (70, 99)),
        ([span(0, 99)], (0, 99)),
        ([{"text": "70 - 99"}], (70, 99)),
        ([{"text": "<100"}], (None, 100)),
        ([span(40, 400, type=coded("critical")), span(70, 99, type=coded("normal"))], (70, 99)),
        ([span(80, 130, type=coded("treatment"))], (None, None)),
        ([span(70, 99), span(100, 125)], (None, None)),
        (
            [span(1, 2, appliesTo=[concept("Male")]), span(3, 4, appliesTo=[concept("Female")])],
            (3, 4),
        ),
        ([span(1, 2, age=span(0, 17, "a")), span(3, 4, age=span(18, None, "a"))], (3, 4)),
        ([span(0.7, 1, "g/L")], (pytest.approx(70), pytest.approx(100))),
        ([span(high=5.55, unit="mmol/L")], (None, pytest.approx(100, abs=0.1))),
        ([span(1, 2, "U/L", text="1-2")], (None, None)),
        ([span(99, 70)], (None, None)),
    ],
)
def test_only_the_normal_range_is_kept_and_in_the_values_unit(ranges, expected):
    found = result(patient(gender="female", birthDate="1970-01-01"), referenceRange=ranges)
    assert (found.reference_min, found.reference_max, found.flag) == (*expected, None)


def test_a_range_that_cannot_be_converted_keeps_its_own_unit_in_its_text():
    found = result(referenceRange=[span(1, 2, "U/L", text="1-2")])
    assert found.reference_text == "from 1 U/L up to 2 U/L"


@pytest.mark.parametrize(
    ("codes", "flag"),
    [
        ("HH", "high"),
        ("L", "low"),
        ("N", "normal"),
        ("A", "abnormal"),
        ("A H", "high"),
        ("S", None),
    ],
)
def test_an_interpretation_is_the_flag(codes, flag):
    assert result(interpretation=[coded(code) for code in codes.split()]).flag == flag


@pytest.mark.parametrize(
    ("system", "loinc"),
    [("http://loinc.org", "2345-7"), ("urn:oid:2.16.840.1.113883.6.1", "2345-7"), ("urn:x", None)],
)
def test_a_code_is_loinc_only_in_loincs_system(system, loinc):
    assert result(code=concept("Glucose", "2345-7", system)).loinc == loinc


def test_a_report_is_one_event_with_its_laboratory_and_doctor():
    event = only_event(
        observation(id="a"),
        observation("Sodium", 140, id="b"),
        resource("Organization", id="lab", name="Example Lab"),
        resource("ServiceRequest", id="s", requester={"display": "Dr. Sample"}),
        report(
            "Panel",
            "a",
            "b",
            performer=[ref("Organization/lab")],
            basedOn=[ref("ServiceRequest/s")],
            conclusion="Unremarkable.",
        ),
    )
    assert (event.title, event.lab_name) == ("Panel", "Example Lab")
    assert (event.ordering_doctor, event.notes) == ("Dr. Sample", "Unremarkable.")
    assert [each.value for each in event.biomarkers] == [90, 140]


def test_an_observation_counts_once_and_keeps_its_own_day():
    parsed = read(
        observation(id="a"),
        observation("Sodium", 140, id="b", effectiveDateTime="2024-05-16"),
        observation("Panel", None, id="panel", hasMember=[ref("Observation/a"), ref("#")]),
        report("First", "panel", "a", "b", effectiveDateTime="2024-05-20"),
        report("Second", "a"),
    )
    assert outline(parsed) == [("First", "2024-05-14", [90]), ("First", "2024-05-16", [140])]
    assert parsed.skipped == ()


def test_a_panel_with_no_report_gives_its_title_and_date_to_its_members():
    member = observation(id="a", effectiveDateTime=None)
    panel = observation("Lipids", None, hasMember=[ref("Observation/a")])
    assert outline(read(member, panel)) == [("Lipids", "2024-05-14", [90])]


def test_results_contained_in_a_report_are_read():
    inside = [observation(id="a"), observation(id="b", value=9, status="entered-in-error")]
    parsed = read(report("Panel", contained=inside, result=[ref("#a"), ref("#b")]))
    assert outline(parsed) == [("Panel", "2024-05-14", [90])]


def test_a_result_missing_from_the_file_is_reported_lost():
    parsed = read(report("Panel", "a", "b"), observation(id="a"))
    assert parsed.lost
    assert "Observation/b" in parsed.skipped[0].reason


def test_a_report_entered_in_error_takes_its_results_with_it():
    parsed = read(report("Panel", "a", status="entered-in-error"), observation(id="a"))
    assert (parsed.events, parsed.lost) == ((), False)


def test_draws_at_different_times_stay_apart():
    draws = [
        observation(id=hour, value=value, effectiveDateTime=f"2024-05-14T{hour}:00:00+01:00")
        for hour, value in (("08", 90), ("10", 150))
    ]
    for parsed in (read(*draws), read(*draws, report("Tolerance test", "08", "10"))):
        assert [(e.time.hour, e.biomarkers[0].value) for e in parsed.events] == [(8, 90), (10, 150)]


def test_more_results_than_an_event_holds_are_all_kept():
    parsed = read(*(observation(f"Test {n}") for n in range(1_001)))
    assert [len(event.biomarkers) for event in parsed.events] == [1_000, 1]


@pytest.mark.parametrize(
    ("written", "zone", "expected"),
    [
        ("2024-05-14T23:40:00-07:00", "Asia/Tokyo", "2024-05-14 23:40:00"),
        ("2024-05-14T00:10:00.250+13:00", None, "2024-05-14 00:10:00"),
        ("2024-05-15T03:30:00Z", "America/New_York", "2024-05-14 23:30:00"),
        ("2024-05-15T03:30:00Z", None, "2024-05-15 03:30:00"),
        ("2024-05-15T00:00:00.000Z", "America/New_York", "2024-05-15 None"),
        ("2016-12-31T23:59:60+00:00", None, "2016-12-31 23:59:59"),
        ("14/05/2024", None, "2024-05-14 None"),
        ("14 May 2024", None, "2024-05-14 None"),
        ("Sept 3, 2024 1:05 PM", None, "2024-09-03 13:05:00"),
    ],
)
def test_the_date_is_the_local_one(written, zone, expected):
    event = only_event(observation(effectiveDateTime=written), time_zone=zone)
    assert f"{event.date} {event.time}" == expected


def test_day_and_month_are_never_guessed():
    doubtful = observation(effectiveDateTime="03/04/2024")
    assert "--date-order" in read(doubtful).skipped[0].reason
    assert only_event(doubtful, date_order="dmy").date == dt.date(2024, 4, 3)


def test_the_specimen_gives_its_kind_and_the_day_of_the_draw():
    specimen = resource(
        "Specimen", id="s", type=concept("Urine"), collection={"collectedDateTime": "2024-05-12"}
    )
    event = only_event(specimen, observation(specimen=ref("Specimen/s")))
    assert (event.date.day, event.biomarkers[0].specimen) == (12, "Urine")


def test_the_day_of_issue_is_the_last_resort():
    undated = observation(id="a", effectiveDateTime=None, issued="2024-05-20T10:00:00+00:00")
    at_visit = undated | {"encounter": ref("Encounter/e")}
    assert only_event(undated, report("Panel", "a", effectiveDateTime="2024-05-11")).date.day == 11
    assert [event.date.day for event in read(at_visit, encounter(id="e")).events] == [10, 10]
    assert only_event(undated).date.day == 20


def test_a_measurement_with_no_day_is_skipped():
    parsed = read(observation(effectiveDateTime="2024-05", issued="2024-06-01T10:00:00Z"))
    assert (parsed.events, parsed.lost) == ((), True)
    assert '"2024-05"' in parsed.skipped[0].reason


@pytest.mark.parametrize("kind", ["vital-signs", None])
@pytest.mark.parametrize(
    "given",
    [
        {"valueString": "120/80"},
        {
            "component": [
                {"code": concept(code=code), "valueQuantity": quantity(value, "mm[Hg]")}
                for code, value in (("8480-6", 120), ("8462-4", 80))
            ]
        },
    ],
)
def test_blood_pressure_is_two_metrics_at_one_time(kind, given):
    when = "2024-05-14T08:15:00+02:00"
    parsed = read(observation("BP", None, kind=kind, effectiveDateTime=when, **given))
    assert [(e.type, e.loinc, e.value, str(e.time)) for e in parsed.events] == [
        ("metric", "8480-6", 120, "08:15:00"),
        ("metric", "8462-4", 80, "08:15:00"),
    ]


@pytest.mark.parametrize(
    ("name", "unit", "kind"),
    [
        ("Body weight", "kg", "metric"),
        ("Steps", None, "metric"),
        ("Body fat", "%", "metric"),
        ("Sleep duration", "h", "metric"),
        ("LDL", "mg/dL", "lab_result"),
        ("Alcohol", "mg/dL", "lab_result"),
    ],
)
def test_with_no_category_the_catalogue_decides(name, unit, kind):
    assert only_event(observation(name, 70, unit, kind=None)).type == kind


def test_a_restricted_result_is_private_and_its_neighbours_are_not():
    secret = observation("HIV", id="b", valueString="Negative", meta={"security": [{"code": "R"}]})
    parsed = read(observation(id="a"), secret, report("Panel", "a", "b"))
    assert [(e.biomarkers[0].name, e.is_private) for e in parsed.events] == [
        ("Glucose", False),
        ("HIV", True),
    ]


def test_a_name_that_is_too_long_is_shortened():
    assert result(name="x" * 5_000).name == "x" * 999 + "…"

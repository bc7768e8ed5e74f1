import datetime as dt

import pytest

from historian_contracts.extraction import ExtractedBiomarker
from historian_reports.checks import check


def row(name, value, unit=None, low=None, high=None, **more):
    return ExtractedBiomarker(
        name=name,
        value=value,
        unit=unit,
        reference_min=low,
        reference_max=high,
        page=1,
        box=(0, 0, 1, 1),
        **more,
    )


def doubted(*rows):
    return [found.name for found in check(rows) if found.needs_review]


def blood_count(**changed):
    rows = [
        ("WBC", 6.0, "10^3/µL", 4, 11),
        ("RBC", 5.0, "10^6/µL", 4.2, 5.8),
        ("Hemoglobin", 150, "g/L", 130, 170),
        ("Hematocrit", 45, "%", 40, 50),
        ("MCV", 90, "fL", 80, 100),
        ("MCH", 30, "pg", 27, 33),
        ("MCHC", 33.3, "g/dL", 32, 36),
        ("Neutrophils", 60, "%", 40, 75),
        ("Lymphocytes", 30, "%", 20, 45),
        ("Monocytes", 7, "%", 2, 10),
        ("Eosinophils", 2.5, "%", 0, 6),
        ("Basophils", 0.5, "%", 0, 2),
        ("ANC", 3.6, "10^3/µL", 1.5, 8),
    ]
    return [row(name, changed.get(name, value), *rest) for name, value, *rest in rows]


@pytest.mark.parametrize(
    "right",
    [
        row("Glucose", 130, "mg/dL", 70, 99, flag="high"),
        row("Glucose", 130, "mg/dL", 70, 99),
        row("Glucose", 99, "mg/dL", 70, 99, flag="high"),
        row("Glucose", 5.1, "mmol/L"),
        row("CRP", 240, "mg/L", 0, 5),
        row("TSH", 96, "mIU/L", 0.4, 4),
        row("Ferritin", 4800, "ng/mL", 30, 300),
        row("Creatinine", 9.1, "mg/dL", 0.7, 1.3, flag="high"),
        row("TSH", 0.01, "mIU/L", 0.4, 4, comparator="<", flag="low"),
        row("Albumin", 60, "%", 55, 66),
        row("eGFR", 88, "mL/min"),
        row("Urine glucose", "Negative"),
    ],
    ids=lambda right: f"{right.name} {right.value}",
)
def test_a_result_that_can_be_right_stays_sure(right):
    assert check([right]) == [right]


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        (row("Glucose", 85, "mg/dL", 70, 99, flag="high"), "marked high, but the value is within"),
        (row("Glucose", 130, "mg/dL", 70, 99, flag="low"), "marked low, but the value is above"),
        (row("Sodium", 140, "fL"), "not measured in fL"),
        (row("Potassium", 41, "mmol/L"), "41 mmol/L is not a plausible"),
        (row("Hemoglobin", 14.5, "g/L"), "not a plausible"),
        (row("Creatinine", 11, "mg/dL", 0.7, 1.3), "decimal point"),
        (row("Examplase", 125, "U/L", 8, 16), "decimal point"),
    ],
)
def test_a_doubt_gives_its_reason_and_changes_no_value(wrong, reason):
    (found,) = check([wrong])
    assert found.needs_review
    assert reason in found.review_reasons[0]
    assert (found.value, found.unit, found.flag) == (wrong.value, wrong.unit, wrong.flag)


def test_a_blood_count_that_adds_up_stays_sure():
    assert doubted(*blood_count()) == []


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("Hematocrit", 65),
        ("RBC", 8.0),
        ("MCV", 60),
        ("Eosinophils", 25),
        ("ANC", 36),
        ("Lymphocytes", 3),
    ],
)
def test_only_the_row_that_breaks_an_identity_is_doubted(name, value):
    assert doubted(*blood_count(**{name: value})) == [name]


def test_parts_are_not_more_than_their_whole():
    total, hdl = row("Total cholesterol", 180, "mg/dL", None, 200), row("HDL", 50, "mg/dL", 40)
    assert doubted(total, hdl, row("LDL", 195, "mg/dL", None, 130)) == ["LDL"]
    total, direct = row("Total bilirubin", 0.8, "mg/dL", 0.2, 1.2), ("Direct bilirubin", 1.3)
    assert doubted(total, row(*direct, "mg/dL", 0, 0.3)) == ["Direct bilirubin"]
    protein, albumin = row("Total protein", 70, "g/L", 60, 80), row("Albumin", 42, "g/L", 35, 50)
    assert doubted(protein, albumin, row("Globulin", 78, "g/L", 20, 35)) == ["Globulin"]


def test_one_marker_with_two_values_is_doubted():
    assert doubted(row("Sodium", 140, "mmol/L"), row("Na", 132, "mmol/L")) == ["Sodium", "Na"]


def test_two_dates_units_or_specimens_are_two_results():
    first = row("Glucose", 90, "mg/dL", date=dt.date(2024, 1, 5))
    assert doubted(first, row("Glucose", 97, "mg/dL", date=dt.date(2024, 6, 5))) == []
    assert doubted(row("Glucose", 90, "mg/dL"), row("Glucose", 5.0, "mmol/L")) == []
    assert doubted(row("Glucose", 90, "mg/dL"), row("Glucose", 15, "mg/dL", specimen="Urine")) == []

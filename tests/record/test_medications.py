import datetime as dt

import pytest

from historian_record.medications import medication_periods, periods
from tests.support.memory_record import MemoryRecord

TODAY = dt.date(2025, 6, 1)


def order(name, start, dosage=None, end=None, active=True, frequency=None):
    return {
        "type": "medication",
        "medicationName": name,
        "startDate": start,
        "endDate": end,
        "dosage": dosage,
        "frequency": frequency,
        "isActive": active,
    }


def periods_of(*orders):
    return periods(MemoryRecord(orders).saved, TODAY)


def spans(*orders):
    return [
        (str(p.start_date), p.end_date and str(p.end_date), p.status) for p in periods_of(*orders)
    ]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        (("Lipitor", "10 mg", None), ("atorvastatin", "20 mg", None)),
        (("Metformin", "500 mg", "once daily"), ("Metformin", "500 mg", "twice daily")),
        (("Metformin", "500 mg daily", None), ("Metformin", "500 mg BID", None)),
        (("Simvastatin 10 MG Oral Tablet", None, None), ("Zocor 20mg", None, None)),
        (("Sertraline 50 mg", "1 tablet", None), ("Sertraline 50 mg", "2 tablets", None)),
        (("Metformin 500", None, None), ("Metformin 1000", None, None)),
        (("Metformin 500 mg daily", None, None), ("Metformin 500 mg twice daily", None, None)),
        (("Ozempic", "0.25 mg", "weekly"), ("Semaglutide injection", "0.5 mg", "weekly")),
    ],
)
def test_a_new_dose_closes_the_earlier_one_the_day_before(earlier, later):
    assert spans(
        order(earlier[0], "2023-01-01", earlier[1], frequency=earlier[2]),
        order(later[0], "2024-03-01", later[1], frequency=later[2]),
    ) == [("2023-01-01", "2024-02-29", "changed"), ("2024-03-01", None, "ongoing")]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        (("Synthroid", "50 mcg", "daily"), ("Levothyroxine sodium", "0.05 mg", "once a day")),
        (("Metformin", "1,000 mg", "BID"), ("Glucophage", "1 g", "every 12 hours")),
        (("Metformin", "500 mg", "2 times a day"), ("Metformin 500 MG Oral Tablet", None, None)),
        (("Bisoprolol", "2,5 mg", "every morning"), ("Bisoprolol 5 mg", "half a tablet", "daily")),
        (("Vitamin D3", "5000 IU daily", None), ("cholecalciferol", "5,000 units", "daily")),
    ],
)
def test_a_renewal_at_the_same_dose_extends_the_period(earlier, later):
    [period] = periods_of(
        order(earlier[0], "2023-01-01", earlier[1], frequency=earlier[2]),
        order(later[0], "2024-03-01", later[1], frequency=later[2]),
    )
    assert (str(period.start_date), period.status) == ("2023-01-01", "ongoing")
    assert [each.int for each in period.event_ids] == [1, 2]


def test_a_gap_after_a_known_end_starts_a_new_period():
    assert spans(
        order("Lisinopril", "2020-01-01", "10 mg", end="2020-06-30"),
        order("Lisinopril", "2020-07-01", "10 mg", end="2020-12-31"),
        order("Lisinopril", "2021-03-01", "20 mg"),
    ) == [("2020-01-01", "2020-12-31", "stopped"), ("2021-03-01", None, "ongoing")]


def test_yearly_renewals_marked_stopped_are_one_period():
    renewals = [
        order("Lisinopril 10 MG", f"{y}-05-01", active=y == 2024) for y in range(2020, 2025)
    ]
    assert spans(*renewals) == [("2020-05-01", None, "ongoing")]
    assert spans(*renewals[:-1]) == [("2020-05-01", None, "stopped")]


@pytest.mark.parametrize("later_dose", ["10 mg", "20 mg"])
def test_stopped_courses_years_apart_are_not_fused_or_given_an_end(later_dose):
    assert spans(
        order("Omeprazole", "2015-01-01", "10 mg", active=False),
        order("Omeprazole", "2019-01-01", later_dose, active=False),
    ) == [("2015-01-01", None, "stopped"), ("2019-01-01", None, "stopped")]


def test_an_earlier_antibiotic_course_is_not_part_of_the_present_one():
    assert spans(
        order("Amoxicillin", "2025-01-10", "500 mg", active=False),
        order("Amoxicillin", "2025-05-29", "500 mg"),
    ) == [("2025-01-10", None, "stopped"), ("2025-05-29", None, "ongoing")]


def test_an_end_date_in_the_past_beats_the_active_flag():
    assert spans(order("Zoloft", "2020-01-01", end="2021-01-01")) == [
        ("2020-01-01", "2021-01-01", "stopped")
    ]


def test_a_drug_stopped_early_does_not_keep_its_planned_end():
    assert spans(order("Zoloft", "2025-01-01", end="2025-12-31", active=False)) == [
        ("2025-01-01", None, "stopped")
    ]


def test_a_planned_dose_leaves_the_present_one_ongoing():
    assert spans(
        order("Zoloft", "2025-01-01", "50 mg"), order("Zoloft", "2025-07-01", "0.1 g")
    ) == [
        ("2025-01-01", "2025-06-30", "ongoing"),
        ("2025-07-01", None, "planned"),
    ]


@pytest.mark.parametrize(
    "orders",
    [
        [order("Warfarin", "2024-01-01", "5 mg"), order("Warfarin", "2024-01-01", "1 mg")],
        [order("Diclofenac 50 mg", "2024-01-01"), order("Diclofenac 1% gel", "2024-05-01")],
        [order("Lantus", "2024-01-01", "20 units"), order("Humalog", "2024-05-01", "5 units")],
    ],
)
def test_two_strengths_routes_or_insulins_run_side_by_side(orders):
    assert [period.status for period in periods_of(*orders)] == ["ongoing", "ongoing"]


def test_the_strength_in_the_name_serves_as_the_dosage():
    found = periods_of(
        order("2 ML Ondansetron 2 MG/ML Injection", "2024-01-01"),
        order("Sertraline 50 MG Oral Tablet", "2024-01-02", "2 tablets"),
    )
    assert [period.dosage for period in found] == ["2 mg/mL", "50 mg, 2 tablets"]


@pytest.mark.parametrize("end", ["2023-03-05", None])
def test_a_short_stopped_order_does_not_hide_an_active_one(end):
    [period] = periods_of(
        order("Metformin", "2020-01-01", "500 mg"),
        order("Metformin", "2023-03-01", "500 mg", end=end, active=False),
    )
    assert (period.status, period.end_date) == ("ongoing", None)
    assert "2023-03-01 has stopped" in period.note


def test_a_long_later_order_that_ended_stops_the_drug_and_says_so():
    [period] = periods_of(
        order("Metformin", "2020-01-01", "500 mg"),
        order("Metformin", "2021-01-01", "500 mg", end="2023-01-01"),
    )
    assert (period.status, str(period.end_date)) == ("stopped", "2023-01-01")
    assert "2020-01-01 is still marked active" in period.note


def test_going_back_to_a_dose_is_a_new_period_whatever_the_order_of_entry():
    doses = [("2022-01-01", "10 mg"), ("2020-01-01", "10 mg"), ("2021-01-01", "20 mg")]
    found = periods_of(*(order("Lipitor", day, dose) for day, dose in doses))
    assert [(p.dosage, p.status) for p in found] == [
        ("10 mg", "changed"),
        ("20 mg", "changed"),
        ("10 mg", "ongoing"),
    ]


async def test_periods_are_read_past_the_first_page():
    first = dt.date(2010, 1, 1)
    days = [first + dt.timedelta(days=n) for n in range(1_005)]
    [period] = await medication_periods(MemoryRecord([order("Aspirin", day) for day in days]))
    assert (period.start_date, len(period.event_ids)) == (first, 1_005)

import asyncio

import pypdfium2
import pytest
from reportlab.graphics.shapes import Circle, Polygon

from historian_contracts.errors import HistorianError
from historian_contracts.profile import Profile
from historian_gateway.summary.chart import trend
from historian_gateway.summary.gathering import SummaryRequest, gather
from historian_gateway.summary.pages import pdf_of
from tests.support.api import lab, medication, result
from tests.support.memory_record import MemoryRecord
from tests.support.odd_record import EVENTS, metric, profile

STORY = [
    lab("2023-01-10", result("LDL", 160, referenceMax=100), result("TSH", 9, "mIU/L", flag="high")),
    lab("2024-06-01", result("LDL", 131, referenceMax=100), result("TSH", 2, "mIU/L")),
    medication("Atorvastatin", "2023-02-01", dosage="10 mg", frequency="daily"),
    medication("Atorvastatin", "2024-02-01", dosage="20 mg", frequency="daily"),
    medication("Amoxicillin", "2024-04-02", dosage="500 mg", endDate="2024-04-09"),
    {"type": "condition", "date": "2020-05-04", "name": "Gout", "doubt": "unconfirmed"},
    {"type": "condition", "date": "2021-01-04", "name": "Flu", "endDate": "2021-01-20"},
    {"type": "doctor_visit", "date": "2024-03-01"},
]


def summary(events, person=None, **wanted):
    return asyncio.run(gather(MemoryRecord(events, person), SummaryRequest(**wanted)))


def pages(events, person=None, **wanted):
    return pypdfium2.PdfDocument(pdf_of(summary(events, person, **wanted)))


def text(events, person=None, **wanted):
    read = (page.get_textpage().get_text_bounded() for page in pages(events, person, **wanted))
    return " ".join(" ".join(read).split())


def test_a_usual_record_is_one_page_with_its_treatment_and_what_is_out_of_range():
    assert len(pages(STORY, profile())) == 1
    said = text(STORY, profile())
    for part in (
        "Nguyễn Thị Hương Born 29 Feb 1980",
        "Allergies: Penicillin",
        "Gout (since May 2020, unconfirmed)",
        "Past: Flu (Jan 2021)",
        "20 mg daily since 1 Feb 2024",
        "10 mg daily, 1 Feb 2023 to 31 Jan 2024",
        "Stopped or paused Amoxicillin: 500 mg, 2 Apr 2024 to 9 Apr 2024",
        "Range: upper limit 100 mg/dL",
        "131 mg/dL high 1 Jun 2024",
    ):
        assert part in said
    assert "TSH" not in said


def test_changes_run_from_the_chosen_date_or_else_from_the_last_visit():
    said = text(STORY, since="2024-01-01").partition("What changed since 1 Jan 2024")[2]
    assert "Atorvastatin: 10 mg daily → 20 mg daily" in said
    assert "160 mg/dL (10 Jan 2023) → 131 mg/dL, high" in said
    assert "Gout" not in said
    said = text(STORY).partition("What changed since the last visit, 1 Mar 2024")[2]
    assert "9 Apr 2024 Stopped Amoxicillin" in said
    assert "Atorvastatin" not in said


def test_a_group_is_charted_as_its_markers():
    charted = summary(EVENTS, markers=["blood pressure", "systolic"]).charted
    assert [[point.value for point in each.points] for each in charted] == [[128, 135], [82, 85]]


def test_a_marker_with_no_results_is_an_error_that_suggests_another():
    with pytest.raises(HistorianError, match=r'no results for "Feritin".*Ferritin'):
        summary([lab("2024-01-01", result("Ferritin", 20, "ng/mL"))], markers=["Feritin"])


def test_a_bound_is_written_and_drawn_as_a_bound():
    events = [
        lab("2024-01-01", result("CRP", 8, "mg/L", referenceMin=1, referenceMax=5)),
        lab(
            "2024-02-01", result("CRP", 0.3, "mg/L", comparator="<", referenceMin=1, referenceMax=5)
        ),
    ]
    assert "<0.3 mg/L low" in text(events)
    shapes = trend(summary(events).charted[0].points).contents
    band, bound = (each.points[1::2] for each in shapes if isinstance(each, Polygon))
    [dot] = (each for each in shapes if isinstance(each, Circle))
    assert bound[-1] < bound[0] < max(band) < dot.cy
    assert bound[-1] < min(band)


def test_a_latest_result_in_a_unit_that_does_not_convert_is_still_the_latest():
    events = [lab(f"202{n}-01-01", result("LDL", 100 + n)) for n in range(3)]
    assert "7 widgets 1 Jan 2024" in text(
        [*events, lab("2024-01-01", result("LDL", 7, "widgets"))], markers=["LDL"]
    )


def test_results_with_no_range_are_not_called_normal():
    said = text([metric("Weight", 70, "kg")])
    assert "1 of the 1 came with no range to judge by. Weight 70 kg 5 Mar 2024" in said


def test_a_power_of_ten_does_not_run_into_the_value():
    assert "189.6 ×10³/" in text([lab("2024-01-01", result("Platelets", 189.6, "10*3/uL"))])


def test_a_tablets_strength_is_not_passed_off_as_the_dose():
    assert "strength 5 mg" in text([medication("Warfarin 5 MG Oral Tablet", "2024-01-01")])


def test_only_the_markers_that_are_picked_appear():
    assert "LDL" not in text(STORY, markers=["TSH"], since="2020-01-01")


def test_an_empty_record_says_that_nothing_is_recorded():
    said = text([])
    assert "Allergies: none recorded" in said
    assert "No results are recorded" in said


def test_users_text_stays_text_and_no_letter_is_dropped():
    question = '<b>5 µg</b> &amp; <img src="none.png"/> Ελένη Мария Việt 10⁹'
    said = text([], Profile(display_name="<i>A 王"), questions=[question, "Vie\u0323\u0302t?"])
    assert question in said.replace("μ", "µ")
    assert "2. Việt?" in said
    assert "<i>A [U+738B]" in said
    assert "stands for a character" in said


def test_long_text_wraps_within_the_page_even_when_it_is_taller_than_one():
    drug = medication("W" * 1_000, "2024-01-01", dosage="王" * 1_000, frequency="x " * 500)
    for page in pages([drug], questions=["Q" * 2_000]):
        letters = page.get_textpage()
        edges = [letters.get_rect(n)[2] for n in range(letters.count_rects())]
        assert max(edges) < page.get_width() - 35

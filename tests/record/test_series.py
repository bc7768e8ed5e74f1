import pytest

from historian_contracts.errors import HistorianError
from historian_record.series import history, sourced_history, summaries
from tests.support.memory_record import MemoryRecord


def result(name, value, unit=None, **more):
    return {"name": name, "value": value, "unit": unit, **more}


def record(*draws):
    """One lab result a year from 2020. A draw is one result or a list of them."""
    return MemoryRecord(
        {
            "type": "lab_result",
            "date": f"{year}-03-01",
            "biomarkers": draw if isinstance(draw, list) else [draw],
        }
        for year, draw in enumerate(draws, 2020)
    )


def values(found):
    return [point.value for point in found.points]


async def test_ldl_history_takes_every_method_and_leaves_out_vldl():
    labs = record(
        [result("LDL Chol Calc (NIH)", 118, "mg/dL"), result("VLDL Cholesterol", 22, "mg/dL")],
        result("Direct LDL", 104, "mg/dL", loinc="18262-6"),
    )
    found, sources = await sourced_history(labs, "bad cholesterol")
    assert (found.name, found.standard_code, values(found)) == (
        "LDL cholesterol",
        "ldl",
        [118, 104],
    )
    assert list(sources) == [point.event_id for point in found.points]


async def test_each_point_keeps_its_comparator_and_its_own_range_converted():
    labs = record(
        result("CRP", 0.3, "mg/dL", comparator="<", referenceMax=0.5),
        result("CRP", 9, "mg/L", referenceText="0-8"),
    )
    found = await history(labs, "CRP", "mg/l")
    assert found.unit == "mg/l"
    assert [
        (p.value, p.comparator, p.reference_min, p.reference_max, p.flag, p.printed)
        for p in found.points
    ] == [(3, "<", None, 5, "normal", "<0.3 mg/dL"), (9, None, 0, 8, "high", None)]


async def test_a_range_in_another_unit_is_converted_by_the_markers_molar_mass():
    labs = record(result("Glucose", 7, "mmol/L", referenceText="70-99 mg/dL"))
    (point,) = (await history(labs, "glucose")).points
    assert (round(point.reference_max, 1), point.flag) == (5.5, "high")


async def test_with_no_unit_asked_a_tie_goes_to_the_latest():
    found = await history(record(result("A1c", 6.5, "%"), result("HbA1c", 53, "mmol/mol")), "A1c")
    assert (found.unit, [round(value) for value in values(found)]) == ("mmol/mol", [48, 53])


async def test_what_cannot_be_converted_is_listed_apart_as_printed():
    labs = record(
        result("Lp(a)", 30, "mg/dL"), result("Lp(a)", 320, "mg/L"), result("Lp(a)", 75, "nmol/L")
    )
    found = await history(labs, "lipoprotein a")
    assert (found.unit, values(found)) == ("mg/L", [300, 320])
    assert [(point.value, point.unit) for point in found.other_units] == [(75, "nmol/L")]
    assert "nmol/L" in found.notes[0]
    assert "most recent" in found.notes[0]


async def test_a_unit_that_nothing_converts_to_gives_the_series_as_printed():
    found = await history(record(result("Lp(a)", 30, "mg/dL")), "Lp(a)", "nmol/L")
    assert (found.unit, values(found)) == ("mg/dL", [30])
    assert "can't be converted to nmol/L" in found.notes[0]


async def test_a_missing_unit_is_never_assumed():
    labs = record(result("Glucose", 92, "mg/dL"), result("Glucose", 5.1), result("Glucose", 5.3))
    found = await history(labs, "glucose")
    assert (values(found), [point.unit for point in found.other_units]) == ([92], [None, None])


async def test_zero_words_and_numbers_stored_as_text_are_points():
    labs = record(
        result("Troponin I", 0, "ng/mL"),
        result("Troponin I", "<0.03", "ng/mL"),
        result("Troponin I", "40 ng/L"),
        result("Troponin I", "Hemolyzed"),
        result("Troponin I", "0.05", "ng/mL"),
    )
    found = await history(labs, "troponin I")
    assert values(found) == [0, 0.03, 0.04, "Hemolyzed", 0.05]
    assert found.points[1].comparator == "<"


async def test_text_that_holds_numbers_is_never_relabelled():
    labs = record(result("Glucose", "90-100", "mg/dL"), result("Glucose", 5, "mmol/L"))
    found = await history(labs, "glucose")
    assert [(point.value, point.unit) for point in found.other_units] == [("90-100", "mg/dL")]


async def test_a_dipstick_with_no_specimen_is_not_a_blood_glucose():
    labs = record(result("Glucose", 92, "mg/dL"), result("Glucose", "Negative"))
    assert values(await history(labs, "glucose")) == [92]


async def test_glucose_includes_fasting_glucose_and_says_so():
    labs = record(result("Fasting glucose", 88, "mg/dL"), result("Glucose", 120, "mg/dL"))
    found = await history(labs, "blood sugar")
    assert (values(found), found.notes) == (
        [88, 120],
        ("Some results are recorded as Fasting glucose.",),
    )
    assert values(await history(labs, "fasting glucose")) == [88]
    assert values(await history(record(result("FBS", 88, "mg/dL")), "glucose")) == [88]


async def test_a_glucose_not_known_to_be_fasting_is_never_passed_off_as_one():
    found = await history(record(result("Glucose", 120, "mg/dL")), "fasting glucose")
    assert (found.points, found.suggestions) == ((), ("Glucose",))
    assert "none is marked as Fasting glucose" in found.notes[0]


async def test_a_fraction_stands_in_only_where_the_whole_is_missing():
    labs = record(
        result("25-OH Vitamin D3", 28, "ng/mL"),
        [
            result("Vitamin D, 25-OH, Total", 45, "ng/mL"),
            result("Vitamin D, 25-OH, D3", 9, "ng/mL"),
        ],
    )
    assert values(await history(labs, "vitamin D")) == [28, 45]


async def test_a_marker_outside_the_catalogue_is_found_by_name_or_code():
    labs = record(
        result("Zonulin (FP)", 30, "ng/mL", loinc="99999-5"), result("ZONULIN FP", 0.04, "mg/L")
    )
    for name in ("zonulin-fp", "99999-5"):
        found = await history(labs, name, "ng/mL")
        assert (found.standard_code, values(found)) == (None, [30, 40])


async def test_a_recorded_name_finds_its_result_under_the_right_name():
    urine = result("Glucose", 250, "mg/dL", loinc="5792-7")
    found = await history(record(urine), "Glucose")
    assert (found.name, values(found)) == ("Urine glucose", [250])
    assert values(await history(record(urine), "blood sugar")) == []
    found = await history(record(urine, result("Glucose", 92, "mg/dL")), "Glucose")
    assert values(found) == [92]
    assert "also has Urine glucose" in found.notes[0]


async def test_every_summarys_name_finds_its_series():
    labs = record(
        result("Glucose", 92, "mg/dL"),
        result("Glucose", 60, "mg/dL", specimen="Pleural fluid"),
        result("Glucose", 70, "mg/dL", loinc="2344-0"),
        result("Sodium", 2300, "mg"),
        result("Sodium", 140, "mmol/L"),
        result("Neutrophils", 58),
        result("Neutrophils", 61, "%"),
        result("pH", 6),
    )
    found = await summaries(labs)
    assert len(found) == 8
    for summary, _ in found:
        assert values(await history(labs, summary.name)) == [summary.value], summary.name


async def test_an_ambiguous_name_goes_by_the_unit_and_then_by_a_stated_default():
    labs = record([result("Neutrophils %", 58, "%"), result("Neutrophils Abs", 3.1, "K/uL")])
    assert values(await history(labs, "neutrophils", "%")) == [58]
    found = await history(labs, "neutrophils")
    assert values(found) == [3.1]
    assert "taken as Absolute neutrophils" in found.notes[0]


async def test_an_ambiguous_name_that_was_recorded_finds_what_was_recorded():
    labs = record([result("Neutrophils", 58, "%"), result("Neutrophils (Absolute)", 3.1, "K/uL")])
    assert values(await history(labs, "Neutrophils")) == [58]


async def test_a_group_is_refused_with_the_members_that_the_record_has():
    labs = record([result("LDL", 118, "mg/dL"), result("HDL", 55, "mg/dL")])
    with pytest.raises(HistorianError, match=r"for LDL cholesterol or HDL cholesterol\.") as error:
        await history(labs, "lipids")
    assert error.value.code == "ambiguous_marker"


async def test_a_group_of_which_the_record_has_one_gives_that_one():
    found = await history(record(result("TSH", 2.1, "mIU/L")), "thyroid")
    assert (found.name, values(found)) == ("TSH", [2.1])


async def test_a_pressure_written_as_one_result_joins_both_series():
    written = result("Blood pressure", "120/80", "mmHg")
    assert values(await history(record(written), "Blood pressure")) == ["120/80"]
    labs = record(written, result("Diastolic BP", 76, "mm[Hg]"))
    assert values(await history(labs, "systolic")) == [120]
    assert values(await history(labs, "diastolic")) == [80, 76]


async def test_no_results_suggests_the_records_own_similar_names():
    labs = record([result("hs-CRP", 1, "mg/L"), result("Ferritin", 80, "ng/mL")])
    for name, suggested in (("CRP", ("hs-CRP",)), ("feritin", ("Ferritin",)), ("TSH", ())):
        found = await history(labs, name)
        assert (found.points, found.suggestions) == ((), suggested)


async def test_a_blank_name_is_refused():
    with pytest.raises(HistorianError, match="blank"):
        await history(record(), "  ")


async def test_a_summary_counts_every_spelling_and_shows_the_latest_as_printed():
    labs = record(result("LDL-C", 3.1, "mmol/L"), result("LDL", 141, "mg/dL", referenceMax=130))
    ((summary, source),) = await summaries(labs)
    assert (summary.name, summary.category, summary.count) == ("LDL cholesterol", "Lipids", 2)
    assert (summary.value, summary.unit, summary.flag) == (141, "mg/dL", "high")
    assert source.date.year == 2021


async def test_a_result_recorded_under_a_groups_name_is_found_by_it():
    labs = record(result("Troponin", 0.02, "ng/mL"), result("Troponin T", 0.01, "ng/mL"))
    found = await history(labs, "Troponin")
    assert (values(found), found.notes) == ([0.02], ("The record also has Troponin T.",))


async def test_daily_means_answer_only_for_a_marker_with_no_readings():
    mean = result("Daily average heart rate", 71, "bpm")
    alone = await history(record(mean), "heart rate")
    assert (alone.name, values(alone)) == ("Daily average heart rate", [71])
    assert "a day's mean" in alone.notes[0]
    beside = await history(record(mean, result("Pulse", 64, "bpm")), "heart rate")
    assert values(beside) == [64]


async def test_hrv_is_one_method_at_a_time():
    sdnn, rmssd = result("HRV (SDNN)", 50, "ms"), result("HRV (RMSSD)", 38, "ms")
    assert values(await history(record(rmssd), "HRV")) == [38]
    both = await history(record(sdnn, rmssd), "hrv")
    assert (values(both), "HRV (RMSSD)" in both.notes[0]) == ([50], True)
    assert (await history(record(result("HRV", 45, "ms")), "HRV")).standard_code == "hrv"

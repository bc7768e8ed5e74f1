from dataclasses import replace
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from historian_contracts.events import DRAFT
from historian_record.edits import changed_fields, edited
from historian_record.matching import Held, match
from historian_record.merging import merged
from historian_record.sameness import biomarkers_of
from tests.support.api import lab, medication, result

DAY = "2024-05-14"


def drafts(*events):
    return [DRAFT.validate_python(event) for event in events]


def held(*events):
    return [Held(uuid4(), draft, (draft,)) for draft in drafts(*events)]


def pulse(time, value=72):
    return {"type": "metric", "date": DAY, "time": time, "metricName": "pulse", "value": value}


@pytest.mark.parametrize(
    "other",
    [
        lab("2024-05-15", result("LDL", 118)),
        lab(DAY, result("VLDL", 118)),
        lab(DAY, result("LDL", 119)),
        lab(DAY, result("LDL", 118, comparator="<")),
        lab(DAY, result("LDL", 118, "mmol/L")),
    ],
)
def test_a_result_that_differs_in_any_way_is_new(other):
    assert len(match(drafts(other), held(lab(DAY, result("LDL", 118)))).new) == 1


def test_the_same_reading_at_another_hour_is_another_reading():
    found = match(drafts(pulse("20:00"), pulse("08:00"), pulse("08:00")), held(pulse("08:00")))
    assert [str(draft.time) for draft in found.new.values()] == ["20:00:00"]


def test_two_like_events_with_no_time_are_both_kept():
    beer = {"type": "vice", "date": DAY, "viceCategory": "alcohol", "quantity": 1}
    assert len(match(drafts(beer, beer), []).new) == 2
    assert len(match(drafts(beer, beer), held(beer)).new) == 1


def test_another_dose_on_the_same_day_is_new():
    low, high = (medication("Warfarin", DAY, dosage=dose) for dose in ("1 mg", "5 mg"))
    assert [draft.dosage for draft in match(drafts(low, high), held(low)).new.values()] == ["5 mg"]


def test_a_range_is_never_made_of_two_laboratories_halves():
    [event] = held(lab(DAY, result("HDL", 55, referenceMin=40)))
    later = drafts(lab(DAY, result("HDL", 55, referenceMin=35, referenceMax=90), labName="B"))
    whole = merged(event, [event.body, *later])
    assert (whole.biomarkers[0].reference_max, whole.lab_name) == (None, "B")


def test_a_result_in_an_equivalent_unit_is_the_same_result():
    found = match(
        drafts(lab(DAY, result("TSH", 2, "uIU/mL"))), held(lab(DAY, result("TSH", 2, "mIU/L")))
    )
    assert not found.new


@pytest.mark.parametrize(
    ("revisions", "kept"),
    [
        ((None, "corrected"), [4.2]),
        (("corrected", None), [6.5]),
        (("preliminary", None), [4.2]),
        (("corrected", "corrected"), [4.2]),
        ((None, None), [6.5, 4.2]),
    ],
)
@pytest.mark.parametrize("as_metric", [False, True])
def test_of_two_versions_of_a_result_the_more_final_stands(revisions, kept, as_metric):
    def version(value, revision):
        fields = {"sourceId": "Observation/k", "revision": revision}
        return pulse(None, value) | fields if as_metric else lab(DAY, result("K", value, **fields))

    [event] = held(version(6.5, revisions[0]))
    found = match(drafts(version(4.2, revisions[1])), [event])
    record = [merged(event, [event.body, *found.known.values()]), *found.new.values()]
    assert [each.value for draft in record for each in biomarkers_of(draft)] == kept


def after_imports(*files, edit=None, manual=None):
    """The one event that the files make, with the person's `edit` made after the first."""
    record = {"m": Held("m", drafts(manual)[0], is_manual=True)} if manual else {}
    for file in files:
        found = match(drafts(file), record.values())
        for event_id, draft in (found.new | found.known).items():
            event = record.get(event_id, Held(event_id, draft))
            supplied = (*event.supplied, draft)
            body = merged(event, supplied)
            own = edited(body, edit) if edit and not event.supplied else body
            fields = event.edited | changed_fields(body, own)
            record[event_id] = replace(event, body=own, supplied=supplied, edited=fields)
    [event] = record.values()
    return event


def glucose(value, source, revision=None):
    return result("Glucose", value, sourceId=source, revision=revision)


def values_in(event):
    return [each.value for each in biomarkers_of(event)]


@pytest.mark.parametrize(
    ("tellings", "stands"),
    [
        ([(100, "x"), (100, "y"), (180, "y", "corrected")], 180),
        ([(100, "x"), (180, "x", "corrected"), (100, "y")], 180),
        ([(110, "x", "corrected"), (120, "x", "corrected"), (110, "x", "corrected")], 120),
    ],
)
def test_a_correction_stands_whoever_tells_the_old_value_again(tellings, stands):
    event = after_imports(*(lab(DAY, glucose(*telling)) for telling in tellings))
    assert values_in(event.body) == [stands]


def test_a_correction_reaches_the_results_that_the_person_left_alone():
    first = lab(DAY, glucose(100, "x"), result("LDL", 130))
    later = lab(DAY, glucose(180, "x", "corrected"), result("LDL", 130))
    edit = {"biomarkers": [glucose(100, "x") | {"standardCode": "glucose"}, result("LDL", 103)]}
    assert values_in(after_imports(first, later, edit=edit).body) == [180, 103]


def test_a_correction_reaches_a_typed_result_and_undo_never_removes_it():
    files = lab(DAY, glucose(100, "x")), lab(DAY, glucose(180, "x", "corrected"))
    event = after_imports(*files, manual=lab(DAY, result("Glucose", 100)))
    assert values_in(event.body) == [180]
    assert values_in(merged(event, event.supplied[:1])) == [100]


def test_an_edited_value_keeps_its_unit_when_its_import_is_undone():
    height = {"type": "metric", "date": DAY, "metricName": "height"}
    files = height | {"value": 180, "unit": "cm"}, height | {"value": 1.8, "unit": "m"}
    event = after_imports(*files, edit={"value": 178})
    left = merged(event, event.supplied[1:])
    assert (left.value, left.unit) == (178, "cm")


def test_a_files_end_before_the_persons_start_stops_the_drug_with_no_date():
    files = medication("Aspirin", DAY), medication("Aspirin", DAY, endDate="2024-06-01")
    body = after_imports(*files, edit={"startDate": "2024-09-01"}).body
    assert (body.is_active, body.end_date) == (False, None)


def test_a_result_told_plainly_and_privately_is_private():
    told = lab(DAY, result("LDL", 118))
    [kept] = match(drafts(told, told | {"isPrivate": True}), []).new.values()
    assert kept.is_private


def test_a_private_late_result_stays_out_of_a_panel_that_the_person_shared():
    first = lab(DAY, result("LDL", 118), isPrivate=True)
    panel = after_imports(first, edit={"isPrivate": False})
    later = first | {"biomarkers": [result("LDL", 118), result("HIV", "Negative", None)]}
    [apart] = match(drafts(later), [panel]).new.values()
    assert (apart.is_private, values_in(apart)) == (True, ["Negative"])


def test_a_number_kept_as_text_is_the_same_result_as_the_number():
    found = match(
        drafts(lab(DAY, result("CRP", 0.3, comparator="<"))), held(lab(DAY, result("CRP", "<0.3")))
    )
    assert not found.new


TIMES = st.sampled_from([None, "08:00", "20:00"])
RESULTS = st.builds(result, st.sampled_from(["LDL", "LDL-C", "HDL"]), st.integers(0, 2))
EVENTS = st.one_of(
    st.builds(lambda rs, time: lab(DAY, *rs, time=time), st.lists(RESULTS, max_size=3), TIMES),
    st.builds(pulse, TIMES, st.integers(0, 1)),
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.lists(EVENTS, max_size=5), min_size=1, max_size=3))
def test_importing_a_file_again_adds_no_event_and_no_result(files):
    record = {}

    def imported(file):
        found = match(drafts(*file), record.values())
        for event_id, draft in (found.new | found.known).items():
            before = record.get(event_id, Held(event_id, draft))
            supplied = (*before.supplied, draft)
            record[event_id] = Held(event_id, merged(before, supplied), supplied)
        return len(record), sum(len(biomarkers_of(event.body)) for event in record.values())

    size = [imported(file) for file in files][-1]
    assert [imported(file) for file in files] == [size] * len(files)


def test_a_result_does_not_join_another_laboratorys_panel():
    first = lab(DAY, result("LDL", 118)) | {"labName": "North"}
    second = lab(DAY, result("LDL", 118), result("TSH", 1.95, "mIU/L")) | {"labName": "South"}
    (new,) = match(drafts(second), held(first)).new.values()
    assert (new.lab_name, [each.name for each in new.biomarkers]) == ("South", ["TSH"])

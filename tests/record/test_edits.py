import datetime as dt

from historian_contracts.events import DRAFT
from historian_record.edits import edited
from tests.support.api import lab, medication, result

ASPIRIN = DRAFT.validate_python(medication("Aspirin", "2020-01-01"))


def test_a_past_end_date_stops_a_medication_and_resuming_clears_it():
    stopped = edited(ASPIRIN, {"endDate": "2021-01-01"})
    assert not stopped.is_active
    assert edited(stopped, {"isActive": True}) == ASPIRIN


def test_sending_the_whole_event_back_changes_only_what_differs():
    whole = ASPIRIN.model_dump(mode="json") | {"id": "ignored", "endDate": "2021-01-01"}
    assert edited(ASPIRIN, whole) == edited(ASPIRIN, {"endDate": "2021-01-01"})


def test_the_date_and_the_start_date_move_together():
    moved = edited(ASPIRIN, {"date": "2019-05-05"})
    assert moved.start_date == dt.date(2019, 5, 5)
    assert edited(moved, {"startDate": "2020-01-01"}) == ASPIRIN


def test_a_title_follows_the_name_unless_the_person_wrote_it():
    assert edited(ASPIRIN, {"medicationName": "Ibuprofen"}).title == "Ibuprofen"
    titled = edited(ASPIRIN, {"title": "For my knee"})
    assert edited(titled, {"medicationName": "Ibuprofen"}).title == "For my knee"


def test_a_flag_does_not_outlive_the_value_that_it_judged():
    high = {"type": "metric", "date": "2020-01-01", "metricName": "pulse", "value": 170}
    event = DRAFT.validate_python(high | {"flag": "high"})
    assert edited(event, {"value": 70}).flag is None
    assert edited(event, {"notes": "ran"}).flag == "high"


def test_a_renamed_result_leaves_its_old_code_behind():
    coded = result("LDL", 55, loinc="13457-7")
    event = DRAFT.validate_python(lab("2020-01-01", coded))

    def loinc_after(name):
        return edited(event, {"biomarkers": [coded | {"name": name}]}).biomarkers[0].loinc

    assert (loinc_after("HDL"), loinc_after("LDL cholesterol")) == (None, "13457-7")


def test_a_field_that_is_named_is_kept_even_if_it_is_unchanged():
    march = edited(ASPIRIN, {"date": "2020-03-01", "datePrecision": "month"})
    assert edited(march, {"date": "2020-04-01", "datePrecision": "month"}).date_precision == "month"

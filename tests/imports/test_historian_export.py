import datetime as dt

import pytest

from historian_cli.demo_record import demo_bundle
from historian_contracts.errors import HistorianError
from historian_contracts.imports import ImportOptions
from historian_extraction.formats import parse
from tests.support.fhir import as_file

WEIGHT = {"type": "metric", "date": "2024-03-15", "metricName": "Weight", "value": 70}


def read(*events, **envelope):
    export = {"version": "1.0", "count": len(events), "events": events} | envelope
    return parse(as_file(export), ImportOptions())


def test_an_export_reads_back_as_it_was_written():
    first = parse(as_file(demo_bundle(dt.date(2026, 3, 1))), ImportOptions())
    saved = {"id": "x", "createdAt": "x", "updatedAt": "x", "origin": {"kind": "manual"}}
    events = [event.model_dump(mode="json") | saved for event in first.events]
    again = read(*events, profile=first.profile.model_dump(mode="json"))
    assert (again.format, again.skipped) == ("historian", ())
    assert (again.events, again.profile) == (first.events, first.profile)


def test_an_unknown_field_is_reported_once_and_the_event_is_kept():
    parsed = read(WEIGHT | {"mood": 1}, WEIGHT | {"mood": 2})
    assert len(parsed.events) == 2
    (skip,) = parsed.skipped
    assert skip.where == "event 1 and 1 more"
    assert '"mood"' in skip.reason


@pytest.mark.parametrize(("count", "lost"), [(3, True), (0, False)])
def test_a_count_that_disagrees_is_reported(count, lost):
    parsed = read(WEIGHT, count=count)
    assert (len(parsed.events), parsed.skipped[0].where, parsed.lost) == (1, "count", lost)


def test_a_bad_event_biomarker_or_profile_field_costs_only_itself():
    results = [{"name": "CRP", "value": "<0.3", "flag": "Normal"}, {"name": "LDL"}]
    lab = {"type": "lab_result", "date": "2024-03-15T00:00:00.000Z", "biomarkers": results}
    parsed = read(lab, WEIGHT | {"type": "dream"}, 7, profile={"heightCm": -1, "gender": "male"})
    (event,) = parsed.events
    assert [(b.value, b.comparator, b.flag) for b in event.biomarkers] == [(0.3, "<", "normal")]
    assert parsed.profile.gender == "male"
    wheres = [skip.where for skip in parsed.skipped]
    assert wheres == ["event 1, biomarker 2", "event 2", "event 3", "profile"]


def test_a_misspelt_privacy_flag_never_publishes_a_private_event():
    assert read(WEIGHT | {"IsPrivate": True}).events[0].is_private


@pytest.mark.parametrize(
    ("envelope", "said"), [({"version": "2.0"}, "version 2.0"), ({"events": {}}, "must be a list")]
)
def test_an_export_of_another_shape_is_refused(envelope, said):
    with pytest.raises(HistorianError, match=said):
        parse(as_file({"events": []} | envelope), ImportOptions())


def test_an_unknown_flag_does_not_cost_the_result():
    parsed = read(WEIGHT | {"flag": "borderline"})
    assert [(event.value, event.flag) for event in parsed.events] == [(70, None)]
    assert '"borderline"' in parsed.skipped[0].reason


def test_a_flag_in_full_width_letters_is_read():
    assert read(WEIGHT | {"flag": "\uff4c\uff4f\uff57"}).events[0].flag == "low"

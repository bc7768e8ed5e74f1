import datetime as dt
from typing import get_args

import pytest

from historian_cli.demo_record import demo_bundle
from historian_contracts.events import EventType
from historian_contracts.imports import ImportOptions
from historian_extraction.formats import parse
from historian_record.catalogue import identify
from historian_record.reader import Label
from tests.support.fhir import as_file

TODAY = dt.date(2026, 3, 1)


def imported(today=TODAY):
    return parse(as_file(demo_bundle(today)), ImportOptions())


@pytest.mark.parametrize("today", [TODAY, dt.date(2028, 2, 29), dt.date(2027, 10, 12)])
def test_the_demo_imports_whole_and_covers_the_last_five_years(today):
    parsed = imported(today)
    assert parsed.skipped == ()
    ages = [(today - event.date).days for event in parsed.events]
    assert 0 < min(ages) < 14
    assert 1800 < max(ages) <= 1827
    assert {event.type for event in parsed.events} == set(get_args(EventType)) - {"vice"}
    assert parsed.profile.allergies == ("Penicillin",)


def test_one_day_gives_one_bundle():
    assert as_file(demo_bundle(TODAY)) == as_file(demo_bundle(TODAY))


def test_the_demo_has_three_doses_of_levothyroxine_and_only_the_last_is_taken():
    doses = [(e.dosage, e.is_active) for e in imported().events if e.title == "Levothyroxine"]
    assert doses == [("50 mcg", False), ("75 mcg", False), ("100 mcg", True)]


def test_each_demo_marker_is_one_series_across_both_laboratories():
    codes = {}
    for result in (b for e in imported().events if e.type == "lab_result" for b in e.biomarkers):
        marker = identify(Label.of(result))
        assert marker, result.name
        codes.setdefault(result.name, set()).add(marker.code)
    assert [name for name, found in codes.items() if len(found) > 1] == []

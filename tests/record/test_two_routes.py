import asyncio
from dataclasses import replace
from itertools import permutations

import pytest

from historian_contracts.events import DRAFT
from historian_record import series
from historian_record.edits import changed_fields, edited
from historian_record.matching import Held, match
from historian_record.merging import merged
from historian_record.sameness import biomarkers_of
from tests.support.api import lab, result
from tests.support.memory_record import MemoryRecord

DAY = "2024-05-14"


def metric(name, value, unit=None, **fields):
    return {
        "type": "metric",
        "date": DAY,
        "metricName": name,
        "value": value,
        "unit": unit,
    } | fields


def figure(value, app="Apple Health", partial=False, name="Steps", unit="steps", **fields):
    revision = "preliminary" if partial else None
    return metric(name, value, unit, dailyFrom=app, revision=revision, **fields)


class Record:
    def __init__(self, *files):
        self.held = {}
        for file in files:
            self.take(*(file if isinstance(file, list) else [file]))

    def take(self, *events):
        found = match([DRAFT.validate_python(event) for event in events], self.held.values())
        for event_id, draft in (found.new | found.known).items():
            before = self.held.get(event_id, Held(event_id, draft))
            supplied = (*before.supplied, draft)
            self.held[event_id] = replace(before, body=merged(before, supplied), supplied=supplied)

    def type_in(self, event):
        self.held["typed"] = Held("typed", DRAFT.validate_python(event), is_manual=True)

    def correct(self, **changes):
        [event] = self.held.values()
        body = edited(event.body, changes)
        self.held[event.id] = replace(event, body=body, edited=changed_fields(event.body, body))

    @property
    def values(self):
        return [each.value for event in self.held.values() for each in biomarkers_of(event.body)]


@pytest.mark.parametrize(
    "files",
    list(permutations([figure(900, partial=True), figure(4000, partial=True), figure(3900)])),
)
def test_the_whole_day_stands_in_whatever_order_the_exports_come(files):
    assert Record(*files, *files).values == [3900]


@pytest.mark.parametrize("values", [(900, 4000), (4000, 900)])
def test_of_two_partial_days_the_fuller_total_stands(values):
    assert Record(*(figure(value, partial=True) for value in values)).values == [4000]


def test_of_two_partial_days_the_later_average_stands():
    rates = (figure(value, partial=True, name="Heart rate", unit="bpm") for value in (80, 71))
    assert Record(*rates).values == [71]


def test_a_later_whole_day_replaces_the_earlier_and_the_old_file_does_not_bring_it_back():
    assert Record(figure(8000), figure(7900), figure(8000)).values == [7900]


def test_a_corrected_figure_is_never_overwritten():
    record = Record(figure(900, partial=True))
    record.correct(value=9000)
    record.take(figure(9000))
    record.take(figure(9500))
    assert record.values == [9000]


def test_two_apps_keep_their_own_figures_and_each_completes_its_own():
    files = figure(900, partial=True), figure(900, "Oura", partial=True), figure(7000, "Oura")
    assert Record(*files).values == [900, 7000]


def test_a_figure_that_another_source_gave_too_is_not_replaced():
    files = figure(8000), figure(8000, "Oura"), figure(8200)
    assert Record(*files[:2]).values == [8000]
    assert Record(*files, *files).values == [8000, 8200]


@pytest.mark.parametrize("forms", ["ll", "lm", "ml", "mm"])
@pytest.mark.parametrize(
    ("name", "one", "other", "is_same"),
    [
        ("Glucose", (95, "mg/dL"), (95, "mg/dL"), True),
        ("Glucose", (95.3718264519283, "mg/dL"), (95.37, "mg/dL"), True),
        ("Glucose", (95.3718264519283, "mg/dL"), (95, "mg/dL"), True),
        ("Glucose", (100, "mg/dL"), (5.6, "mmol/L"), True),
        ("Glucose", (100, "mg/dL"), (5.55, "mmol/L"), True),
        ("Creatinine", (0.9, "mg/dL"), (80, "umol/L"), True),
        ("Weight", (70, "kg"), (154.3, "lb"), True),
        ("Weight", (82.46, "kg"), (82.5, "kg"), True),
        ("Glucose", (95.3718264519283, "mg/dL"), (95.38, "mg/dL"), False),
        ("Glucose", (100, "mg/dL"), (5.7, "mmol/L"), False),
        ("Glucose", (97, "mg/dL"), (5, "mmol/L"), False),
        ("Glucose", (95, "mg/dL"), (95, None), False),
        ("Potassium", (4.4, "mmol/L"), (4, "mmol/L"), False),
        ("Potassium", (4.41827364, "mmol/L"), (4, "mmol/L"), False),
        ("Weight", (180.4, "lb"), (180, "lb"), False),
        ("Weight", (70, "kg"), (153.4, "lb"), False),
    ],
)
def test_one_measurement_is_counted_once_and_two_are_not_made_one(name, one, other, is_same, forms):
    tell = {
        "m": lambda *told: metric(name, *told),
        "l": lambda *told: lab(DAY, result(name, *told)),
    }
    for first, second in ((one, other), (other, one)):
        files = tell[forms[0]](*first), tell[forms[1]](*second)
        expected = [first[0]] if is_same else [first[0], second[0]]
        assert Record(*files, *files).values == expected
        typed = Record()
        typed.type_in(files[0])
        typed.take(files[1])
        assert typed.values == expected


def test_an_exact_twin_has_the_better_right_than_a_rounded_one():
    first = metric("Weight", 82.5, "kg")
    assert Record(first, [metric("Weight", 82.46, "kg"), first]).values == [82.5, 82.46]


def test_a_rounded_value_at_another_hour_or_laboratory_is_another_measurement():
    exact, rounded = result("Glucose", 95.3718264519283), result("Glucose", 95.37)
    assert len(Record(lab(DAY, exact, time="08:00"), lab(DAY, rounded, time="14:00")).values) == 2
    assert len(Record(lab(DAY, exact, labName="A"), lab(DAY, rounded, labName="B")).values) == 2


def test_the_rest_of_a_panel_is_added_when_one_result_is_already_a_metric():
    panel = lab(DAY, result("Weight", 70, "kg"), result("LDL", 118))
    assert Record(metric("Weight", 70, "kg"), panel, panel).values == [70, 118]


def test_undoing_the_first_route_leaves_the_second_routes_value():
    record = Record(lab(DAY, result("Glucose", 95.3718264519283)), metric("Glucose", 95.4, "mg/dL"))
    [event] = record.held.values()
    assert [each.value for each in biomarkers_of(merged(event, event.supplied[1:]))] == [95.4]


def history_of(name, *events):
    return asyncio.run(series.history(MemoryRecord(events), name))


def test_a_series_counts_one_total_a_day_and_says_so():
    found = history_of(
        "steps",
        figure(5000, date="2024-05-13"),
        metric("Steps", 5100, "steps", date="2024-05-13"),
        figure(8000),
        figure(7000, "Oura"),
        figure(300, partial=True, date="2024-05-15"),
        figure(6000, "Oura", date="2024-05-15"),
    )
    assert [point.value for point in found.points] == [5000, 8000, 6000]
    assert "3 days have a figure from more than one source" in found.notes[0]


def test_a_clinics_weighing_stays_beside_an_apps_figure_for_that_day():
    found = history_of("weight", figure(70, name="Weight", unit="kg"), metric("Weight", 72, "kg"))
    assert ([point.value for point in found.points], found.notes) == ([70, 72], ())


def test_a_series_says_when_its_last_day_is_partial():
    assert "only part of that day" in history_of("steps", figure(300, partial=True)).notes[0]


def test_a_reading_with_no_time_does_not_make_two_hours_one():
    untimed, morning, evening = (
        metric("Systolic", 120, "mmHg", time=time) for time in (None, "08:00", "20:00")
    )
    for files in permutations([untimed, morning, evening]):
        times = [event.body.time.hour for event in Record(*files, *files).held.values()]
        assert sorted(times) == [8, 20]


def latest_of(record):
    return {summary.name: summary.value for summary, _ in asyncio.run(series.summaries(record))}


@pytest.mark.parametrize("unit", ["steps", "count"])
@pytest.mark.parametrize("is_partial", [False, True])
def test_the_list_of_markers_gives_the_figure_that_the_history_counts(unit, is_partial):
    events = [
        figure(5000, date="2024-05-13"),
        figure(8000, partial=is_partial),
        figure(7000, "Oura", unit=unit),
        figure(6.1, name="Distance", unit="km"),
        figure(88, "Oura", name="Sleep efficiency", unit="%"),
    ]
    counted = 7000 if is_partial else 8000
    for order in (events, events[::-1]):
        assert history_of("steps", *order).points[-1].value == counted
        assert latest_of(MemoryRecord(order))["Steps"] == counted


def test_the_list_of_markers_takes_one_query_in_a_record_of_one_app():
    record = MemoryRecord([figure(7000, date="2024-05-13"), figure(8000)])
    assert latest_of(record)["Steps"] == 8000
    assert record.calls == ["latest_readings"]


def values_after_undoing(record, place):
    [event] = record.held.values()
    rest = [each for at, each in enumerate(event.supplied) if at != place]
    return [each.value for each in biomarkers_of(merged(event, rest))]


def test_a_correction_outlives_the_undo_of_a_file_that_agreed_with_it():
    record = Record(lab(DAY, result("LDL", 311), result("HDL", 50)))
    right = result("LDL", 131), result("HDL", 50)
    record.correct(biomarkers=right)
    record.take(lab(DAY, *right))
    assert values_after_undoing(record, 1) == [131, 50]


def test_an_undo_does_not_round_a_typed_value():
    record = Record()
    record.type_in(metric("Weight", 82.46, "kg"))
    record.take(metric("Weight", 82.46, "kg"))
    record.take(metric("Weight", 82.5, "kg"))
    assert values_after_undoing(record, 0) == [82.46]

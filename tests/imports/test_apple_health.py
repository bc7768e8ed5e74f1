"""Apple Health's export, from its bytes to daily figures and readings."""

import datetime as dt
import io
import json
import random
import re

import pytest

from historian_contracts.errors import HistorianError
from historian_contracts.imports import ImportOptions
from historian_extraction.formats import apple
from historian_extraction.formats.apple import scanning
from historian_extraction.formats.apple.vocabulary import vocabulary
from historian_extraction.formats.upload import Upload
from historian_record.catalogue import identify
from historian_record.reader import Label
from historian_record.units import convert
from tests.support.apple_health import (
    APP,
    PHONE,
    PROLOG,
    WATCH,
    export,
    record,
    sleep,
    source,
    workout,
    write_life,
)
from tests.support.zips import zipped

D3, D4, D5 = "2024-03-03", "2024-03-04", "2024-03-05"


def read(content):
    upload = Upload(content, ImportOptions(), None)
    assert apple.FORMAT.recognises(upload)
    return apple.FORMAT.read(upload)


def by_day(name, *elements):
    events = [event for event in read(export(*elements)).events if event.metric_name == name]
    assert len({event.date for event in events}) == len(events)
    return {str(event.date): event.value for event in events}


def told(*elements):
    events = read(export(*elements)).events
    return [(e.metric_name, e.value, e.unit, e.time and f"{e.time:%H:%M}") for e in events]


def steps(count, start, end, by=WATCH):
    return record("StepCount", count, "count", f"{D4} {start}", f"{D4} {end}", by)


def refusal(content):
    with pytest.raises(HistorianError) as error:
        read(content)
    return error.value


MORNING = steps(4000, "09:00", "10:00")


@pytest.mark.parametrize(
    ("other", "total"),
    [
        (steps(4500, "09:00", "10:00", PHONE), 4000),
        (steps(1000, "09:30", "10:30", PHONE), 4500),
        (steps(300, "10:00", "10:10", PHONE), 4300),
        (steps(4000, "09:00", "10:00", source("Sam's Apple\xa0Watch 2")), 4000),
        (steps(4100, "09:00", "10:00", APP), 4000),
        (steps(9000, "00:00", "23:59", APP), 9000),
        (steps(3000, "00:00", "23:59", APP), 4000),
        (steps(5000, "00:00", "12:00", APP) + steps(9000, "00:00", "23:59", APP), 9000),
        (steps(500, "09:30", "09:30", source("Health")), 4499),
        (MORNING, 4000),
    ],
)
def test_a_moment_is_counted_from_one_device(other, total):
    assert by_day("Steps", other, MORNING) == by_day("Steps", MORNING, other) == {D4: total}


def test_one_phone_is_one_device_whatever_its_address():
    moved = source("Sam", "iPhone", address=0xB2)
    walks = steps(300, "08:00", "08:10", PHONE), steps(500, "22:00", "22:10", moved)
    assert by_day("Steps", *walks, steps(300, "08:00", "08:10", moved)) == {D4: 800}


def test_totals_agree_with_a_count_minute_by_minute():
    chance, elements, minutes = random.Random(5), [], {}
    for by in (APP, PHONE, WATCH):
        edges = sorted(chance.sample(range(1439), 120))
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            pace = chance.randrange(1, 90)
            clock = [f"{minute // 60:02}:{minute % 60:02}" for minute in (start, end)]
            elements.append(steps(pace * (end - start), *clock, by))
            minutes |= dict.fromkeys(range(start, end), pace)
    chance.shuffle(elements)
    assert by_day("Steps", *elements) == {D4: sum(minutes.values())}


def test_the_day_is_the_one_in_the_stamp_and_an_overlap_is_by_the_instant():
    late = record("StepCount", 70, "count", f"{D4} 23:30 -0800", f"{D4} 23:40 -0800")
    same = record("StepCount", 65, "count", f"{D5} 07:30 +0000", f"{D5} 07:40 +0000", PHONE)
    early = record("StepCount", 9, "count", f"{D3} 00:10 +0930")
    assert by_day("Steps", late, early) == {D3: 9, D4: 70}
    assert sum(by_day("Steps", late, same).values()) == 70


def test_a_total_adds_across_units():
    miles = record("DistanceWalkingRunning", 1, "mi", f"{D4} 09:00", f"{D4} 09:20", PHONE)
    kilometres = record("DistanceWalkingRunning", 2, "km", f"{D4} 12:00", f"{D4} 12:30")
    assert told(miles, kilometres) == [("Walking and running distance", 3.609, "km", None)]


def test_a_workout_that_two_apps_recorded_counts_once():
    run = f"{D4} 18:00", f"{D4} 18:40"
    swim = workout(20, f"{D4} 07:00", f"{D4} 07:20")
    assert by_day("Workout time", workout(39, *run, APP), workout(38, *run), swim) == {D4: 58}


def test_sleep_is_the_union_of_asleep_on_the_day_of_waking():
    night = (
        sleep("InBed", f"{D3} 21:30", f"{D4} 07:00", PHONE),
        sleep("AsleepCore", f"{D3} 22:00", f"{D3} 23:00"),
        sleep("Awake", f"{D3} 23:00", f"{D4} 01:00"),
        sleep("AsleepDeep", f"{D4} 01:00", f"{D4} 02:00"),
        sleep("AsleepCore", f"{D4} 02:00", f"{D4} 06:00"),
        sleep("AsleepDeep", f"{D4} 03:00", f"{D4} 06:30", APP),
    )
    naps = (
        sleep("Asleep", f"{D3} 18:30", f"{D3} 19:00"),
        sleep("Asleep", f"{D4} 14:00", f"{D4} 15:00"),
    )
    assert by_day("Sleep duration", *night, *naps) == {D3: 0.5, D4: 7.5}
    assert by_day("Deep sleep", *night) == {D4: 1}
    assert by_day("Time in bed", *night) == {D4: 9.5}
    assert by_day("Sleep duration", night[0]) == {}


def test_a_night_when_the_clocks_change_has_its_true_length():
    night = sleep("Asleep", "2024-03-09 23:00 -0500", "2024-03-10 07:00 -0400")
    assert by_day("Sleep duration", night) == {"2024-03-10": 7}


def test_every_night_of_several_years_is_whole():
    days = [dt.date(2021, 1, 1) + dt.timedelta(n) for n in range(800)]
    nights = [
        sleep("AsleepCore", f"{day - dt.timedelta(1)} 22:00", f"{day - dt.timedelta(1)} 23:45")
        + sleep("AsleepREM", f"{day} 00:15", f"{day} 06:00")
        for day in days
    ]
    assert by_day("Sleep duration", *nights) == dict.fromkeys(map(str, days), 7.5)


def test_a_watchs_samples_are_daily_figures_and_a_cuffs_pulse_is_a_reading():
    watch = [record("HeartRate", v, "count/min", f"{D4} {v // 10:02}:00") for v in (60, 70, 110)]
    cuff = record("HeartRate", 64, "count/min", f"{D4} 08:00", by=source("Cuff"))
    assert told(*watch, watch[0], cuff) == [
        ("Daily average heart rate", 80, "bpm", None),
        ("Daily minimum heart rate", 60, "bpm", None),
        ("Daily maximum heart rate", 110, "bpm", None),
        ("Heart rate", 64, "bpm", "08:00"),
    ]


def test_a_sensors_glucose_is_kept_apart_from_a_finger_stick():
    unit = "mmol<180.1558800000541>/L"
    sensor = [
        record("BloodGlucose", 5 + n % 2, unit, f"{D4} 08:{n * 5:02}", by=APP) for n in range(12)
    ]
    stick = record("BloodGlucose", 7.1, unit, f"{D4} 08:12", by=source("Meter"))
    found = told(*sensor, stick)
    assert found[0] == ("Daily average sensor glucose", 5.5, "mmol/L", None)
    assert [one for one in found if one[0] == "Glucose"] == [("Glucose", 7.1, "mmol/L", "08:12")]


def test_readings_keep_their_unit_and_time_and_a_copy_counts_once():
    pressure = record("BloodPressureSystolic", 118, "mmHg", f"{D4} 08:00")
    assert told(
        pressure,
        f'<Correlation type="HKCorrelationTypeIdentifierBloodPressure">{pressure}</Correlation>',
        record("BloodPressureSystolic", 118, "mmHg", f"{D4} 20:00"),
        record("BodyMass", 165.3, "lb", f"{D4} 07:00", by=APP),
        record("BodyMass", 74.9788, "kg", f"{D4} 07:00", by=source("Tracker")),
        record("BodyFatPercentage", 0.215, "%", f"{D4} 07:00"),
        record("BodyFatPercentage", 22, "%", f"{D5} 07:00"),
        record("BodyFatPercentage", 0, "%", f"{D5} 08:00"),
        record("Height", 5.75, "ft", f"{D4} 07:01"),
    ) == [
        ("Systolic blood pressure", 118, "mmHg", "08:00"),
        ("Systolic blood pressure", 118, "mmHg", "20:00"),
        ("Weight", 165.3, "lb", "07:00"),
        ("Body fat", 21.5, "%", "07:00"),
        ("Body fat", 22, "%", "07:00"),
        ("Height", 69, "in", "07:01"),
    ]


def test_a_days_resting_heart_rate_is_the_watchs_last_estimate():
    estimates = [
        record("RestingHeartRate", value, "count/min", f"{D3} 23:58", f"{D4} {end}", by)
        for value, end, by in ((55, "20:00", WATCH), (58, "11:00", WATCH), (49, "23:00", APP))
    ]
    assert by_day("Resting heart rate", *estimates) == {D4: 55}


def test_the_rings_fill_only_days_without_samples():
    rings = [
        f'<ActivitySummary dateComponents="{day}" activeEnergyBurned="{burned}"/>'
        for day, burned in ((D3, 410), (D4, 300), (D5, 0))
    ]
    sample = record("ActiveEnergyBurned", 298, "Cal", f"{D4} 09:00", f"{D4} 11:00")
    assert by_day("Active energy", sample, *rings) == {D3: 410, D4: 298}


@pytest.mark.parametrize(("exported", "unfinished"), [(None, [D4]), (D4, [D4]), (D5, [])])
def test_the_day_of_the_export_is_partial(exported, unfinished):
    heading = f'<ExportDate value="{exported} 12:00:00 -0500"/>' if exported else ""
    events = read(export(heading, MORNING, MORNING.replace(D4, D3))).events
    assert [str(event.date) for event in events if event.revision == "preliminary"] == unfinished


def test_sensitive_types_are_counted_without_being_named():
    parsed = read(
        export(
            record("SexualActivity", "HKCategoryValueNotApplicable", None, f"{D4} 22:00"),
            record("NumberOfAlcoholicBeverages", 2, "count", f"{D4} 20:00"),
            record("DietarySodium", 900, "mg", f"{D4} 12:00"),
        )
    )
    assert (parsed.events, parsed.lost) == ((), False)
    assert [one.where for one in parsed.skipped] == ["Sensitive records (2)", "DietarySodium (1)"]


@pytest.mark.parametrize(
    "fault", [("4000", "NaN"), ("4000", "many"), (D4, "2024-02-30"), ('"count"', '"furlong"')]
)
def test_a_record_that_cannot_be_read_costs_only_itself(fault):
    parsed = read(export(MORNING.replace(*fault), steps(12, "15:00", "15:01")))
    assert [event.value for event in parsed.events] == [12]
    assert parsed.lost
    assert [one.where for one in parsed.skipped] == ["StepCount (1)"]


@pytest.mark.parametrize(
    "content",
    [
        export(MORNING, prolog=PROLOG.replace("#REQUIRED\n>", "#REQUIRED\n<!ELEMENT Eye EMPTY>")),
        export(MORNING, '<Note text="a\x0bb&#11;"/>', prolog=""),
        export(MORNING.replace("Sam", "S\x0bam").replace('"', "'")),
        export(MORNING, '<WorkoutStatistics startDate="a" startDate="b"/>'),
        export(MORNING, f"<!-- {steps(5, '12:00', '12:01')} -->"),
        export(MORNING.replace(":00 -0500", ":00-05:00").replace(f"{D4} ", f"{D4}T")),
        export(MORNING.replace(" -0500", "\u202fAM -0500")),
        export(MORNING.replace(' value="4000"', "").replace("<Record", '<Record\n value="4000"')),
        export(MORNING).decode().encode("utf-16"),
        export(MORNING).decode().encode("cp1252"),
        b"\xef\xbb\xbf" + export(MORNING).replace(b"\n", b"\r\n"),
        zipped({"a/export_cda.xml": "<ClinicalDocument><" * 500, "a/导出.xml": export(MORNING)}),
    ],
    ids=range(12),
)
def test_an_export_reads_the_same_however_it_is_written(content):
    assert [(str(event.date), event.value) for event in read(content).events] == [(D4, 4000)]


def test_the_pattern_and_the_parser_read_the_same_wherever_the_chunks_end(monkeypatch):
    life = io.BytesIO()
    write_life(life, 2)
    lifted = read(life.getvalue())
    assert len(lifted.events) > 30
    monkeypatch.setattr(scanning, "_CHUNK", 9_973)
    assert read(life.getvalue()) == lifted
    assert read(life.getvalue().replace(b'"', b"'")) == lifted
    reordered = re.sub(rb'<Record( .*)( value="[^"]*")', rb"<Record\2\1", life.getvalue())
    assert read(reordered) == lifted


def test_a_declared_entity_is_refused_by_name():
    error = refusal(export(MORNING, prolog='<!DOCTYPE HealthData [<!ENTITY again "ha">]>'))
    assert (error.code, '"again"' in error.message) == ("xml_entities", True)


@pytest.mark.parametrize("end", [100, -14, -40, -3])
def test_a_file_that_is_cut_short_is_refused_whole(end):
    cut = export(MORNING, MORNING)[:end]
    assert refusal(cut).code == refusal(zipped({"export.xml": cut})).code == "truncated_file"


def test_damage_is_refused_with_its_line():
    error = refusal(export(MORNING, MORNING, "<Record a=b/>\n"))
    assert f"line {PROLOG.count(chr(10)) + 4} " in error.message


def test_two_exports_in_one_zip_are_refused():
    both = zipped({"a/export.xml": export(MORNING), "b/export.xml": export(MORNING)})
    assert refusal(both).code == "several_exports"


def test_me_fills_the_profile_and_clinical_records_are_read():
    me = (
        '<Me HKCharacteristicTypeIdentifierDateOfBirth="1980-05-06" '
        'HKCharacteristicTypeIdentifierBiologicalSex="HKBiologicalSexFemale"/>'
    )
    result = {
        "resourceType": "Observation",
        "status": "final",
        "code": {"text": "Ferritin"},
        "effectiveDateTime": D3,
        "valueQuantity": {"value": 48, "unit": "ng/mL"},
    }
    xml = export(me, MORNING, '<ClinicalRecord type="Observation"/>')
    parsed = read(zipped({"export.xml": xml, "clinical-records/a.json": json.dumps(result)}))
    assert (parsed.profile.gender, str(parsed.profile.date_of_birth)) == ("female", "1980-05-06")
    assert [parsed.events[0].biomarkers[0].value, parsed.events[1].value] == [48, 4000]
    assert (parsed.lost, read(xml).lost) == (False, True)


def test_other_xml_that_mentions_health_data_is_not_an_export():
    upload = Upload(b"<notes><HealthData/></notes>", ImportOptions(), None)
    assert not apple.FORMAT.recognises(upload)


def test_every_name_is_a_marker_of_its_own_in_a_unit_that_converts():
    named = [
        (name, unit.shown if kind.method != "sleep" else "h")
        for kind in vocabulary().kinds.values()
        for name in (kind.name, *kind.daily.values())
        for unit in kind.units.values()
    ] + [(stage.name, "h") for stage in vocabulary().stages if stage.name]
    markers = {pair: identify(Label(name=pair[0], unit=pair[1])) for pair in named}
    assert [p for p, m in markers.items() if not m or convert(1, p[1], m.unit, m) is None] == []
    assert len(set(markers.values())) == len(dict(named))


@pytest.mark.parametrize("quote", [b'"', b"'"])
def test_glucose_is_read_when_its_units_brackets_are_not_escaped(quote):
    written = export(record("BloodGlucose", 5.5, "UNIT", f"{D4} 07:00", f"{D4} 07:00", PHONE))
    written = written.replace(b'"UNIT"', quote + b"mmol<180.1558800000541>/L" + quote)
    assert [(event.value, event.unit) for event in read(written).events] == [(5.5, "mmol/L")]

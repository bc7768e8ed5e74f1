"""The daily CSV exports of Oura, Whoop and Fitbit."""

import csv
import io
import re

import pytest
from openpyxl import Workbook

from historian_contracts.errors import HistorianError
from historian_contracts.imports import ImportOptions
from historian_extraction.formats import parse, wearables
from historian_extraction.formats.upload import Upload
from historian_extraction.formats.wearables.vocabulary import vocabulary
from historian_record.catalogue import identify
from historian_record.reader import Label
from historian_record.units import convert
from tests.support.zips import zipped

OURA = """\
date,Sleep Score,Total Sleep Time,Resting Heart Rate Score,Lowest Resting Heart Rate,\
Respiratory Rate,Average HRV,Steps,Non-wear Time
2023-06-12,77,27000,90,49,14.625,38,10250,20
2023-06-13,,,,,,,0,1440
2023-06-14,,,,,,,3120,
"""
WHOOP = """\
Cycle start time,Cycle end time,Recovery score %,Resting heart rate (bpm),\
Heart rate variability (ms),Energy burned (cal),Wake onset,Asleep duration (min)
2023-06-13 23:10:00,,70,52,66,900,2023-06-14 06:40:00,405
2023-06-13 00:20:00,2023-06-13 23:10:00,41,57,50,2310,2023-06-13 06:30:00,330
2023-06-11 23:00:00,2023-06-13 00:20:00,,,,2100,,
"""
FITBIT = """\
Body
Date,Weight,BMI,Fat
"2023-06-12","171.5","24.6","0"
"2023-06-13","171.5","24.6","0"

Activities
Date,Calories Burned,Steps,Distance,Minutes Sedentary
"2023-06-12","2,480","11,302","5.1","640"
"2023-06-13","1,700","0","0","1,440"
"2023-06-14","900","870","0.4","300"

Sleep
Start Time,End Time,Minutes Asleep,Number of Awakenings,Minutes Deep Sleep
"2023-06-13 2:00PM","2023-06-13 3:05PM","60","1","N/A"
"2023-06-13 12:30AM","2023-06-13 6:00AM","300","9","45"
"2023-06-12 9:40PM","2023-06-12 11:20PM","90","2","N/A"

Food Log 20230612
Meal,Food,Calories
"Breakfast","Oats","300"
"""


def upload(text, **options):
    return Upload(text.encode(), ImportOptions(**options), None)


def read(text, **options):
    assert wearables.FORMAT.recognises(upload(text))
    return wearables.FORMAT.read(upload(text, **options))


def figures(text, **options):
    return {(e.date.day, e.metric_name): e.value for e in read(text, **options).events}


def test_oura_counts_in_seconds_and_a_score_or_a_blank_is_no_measurement():
    assert figures(OURA) == {
        (12, "Sleep duration"): 7.5,
        (12, "Resting heart rate"): 49,
        (12, "Daily average respiratory rate"): 14.625,
        (12, "Nightly average HRV (RMSSD)"): 38,
        (12, "Steps"): 10250,
        (14, "Steps"): 3120,
    }


def test_a_whoop_cycle_belongs_to_the_day_of_waking():
    found = figures(WHOOP)
    assert [found[day, "Resting heart rate"] for day in (13, 14)] == [57, 52]
    assert [found[day, "Sleep duration"] for day in (13, 14)] == [5.5, 6.75]
    assert [found[day, "Calories burned"] for day in (12, 13, 14)] == [2100, 2310, 900]


@pytest.mark.parametrize(("text", "name"), [(OURA, "Steps"), (WHOOP, "Calories burned")])
def test_only_the_newest_days_running_totals_are_partial(text, name):
    assert [(e.date.day, e.metric_name) for e in read(text).events if e.revision] == [(14, name)]


@pytest.mark.parametrize(
    "header",
    [
        "Startzeit des Zyklus,Endzeit des Zyklus,Erholungswert %,"
        "Ruheherzfrequenz (Schläge pro Minute),Herzfrequenzvariabilität (ms),"
        "Verbrannte Energie (cal),Beginn des Aufwachens,Schlafdauer (Min.)",
        "Heure de début du cycle,Heure de fin du cycle,Score de récupération %,"
        "Fréquence cardiaque au repos (bpm),Variabilité de la fréquence cardiaque (ms),"
        "Dépense énergétique (cal),Premiers signes de réveil,Durée du sommeil (min)",
    ],
    ids=["German", "French"],
)
def test_whoops_headers_may_be_translated(header):
    assert figures(header + WHOOP[WHOOP.index("\n") :]) == figures(WHOOP)


def test_whoops_sleeps_repeat_its_cycles_and_a_nap_does_not_replace_the_night():
    sleeps = (
        "Cycle start time,Wake onset,Asleep duration (min),Nap\n"
        "2023-06-13 00:20:00,2023-06-13 15:00:00,40,true\n"
        "2023-06-13 00:20:00,2023-06-13 06:30:00,330,false\n"
    )
    (night,) = read(sleeps).events
    assert night in read(WHOOP).events


def test_a_workouts_pulse_and_energy_are_not_the_days():
    workouts = (
        "Cycle start time,Workout start time,Duration (min),Energy burned (cal),Average HR (bpm)\n"
        "2023-06-13 23:10:00,2023-06-14 07:30:00,25,300,141\n"
        "2023-06-13 23:10:00,2023-06-14 18:00:00,40,410,133\n"
    )
    assert figures(workouts) == {(14, "Workout time"): 65}


def test_whoops_journal_is_refused_by_name():
    journal = "Cycle start time,Cycle end time,Question text\n2023-06-13 23:10:00,,Any alcohol?\n"
    with pytest.raises(HistorianError, match="journal"):
        read(journal)


def test_fitbit_leaves_out_unworn_days_and_repeated_weights_and_joins_a_nights_pieces():
    assert figures(FITBIT, weight_unit="lb") == {
        (12, "Weight"): 171.5,
        (12, "BMI"): 24.6,
        (12, "Calories burned"): 2480,
        (12, "Steps"): 11302,
        (12, "Sedentary time"): 640,
        (13, "Sleep duration"): 7.5,
        (13, "Deep sleep"): 0.75,
        (14, "Calories burned"): 900,
        (14, "Steps"): 870,
        (14, "Sedentary time"): 300,
    }


def test_fitbits_sections_are_known_by_their_headers_when_a_title_is_gone():
    untitled = FITBIT.removeprefix("Body\n")
    assert figures(untitled, weight_unit="lb") == figures(FITBIT, weight_unit="lb")


def test_rows_under_an_unknown_header_are_listed_as_lost():
    parsed = read(FITBIT.replace("Date,Weight,BMI,Fat", "Datum,Vikt,Kroppsmassa,Kroppsfett"))
    assert parsed.lost
    assert [one.where for one in parsed.skipped[:2]] == ["Row 3", "Row 4"]


def test_fitbits_weight_needs_its_unit():
    with pytest.raises(HistorianError, match=r'Row 3: .*"171.5".*weightUnit'):
        read(FITBIT)
    parsed = read(FITBIT, weight_unit="lb")
    assert [event.unit for event in parsed.events if event.metric_name == "Weight"] == ["lb"]
    assert not parsed.lost
    assert figures(FITBIT[FITBIT.index("Activities") :])[12, "Steps"] == 11302


@pytest.mark.parametrize("text", [OURA, WHOOP, FITBIT], ids=["Oura", "Whoop", "Fitbit"])
@pytest.mark.parametrize("date", [r"\3.\2.\1", r"\2/\3/\1"])
def test_a_file_that_a_spreadsheet_saved_again_reads_the_same(text, date):
    rows = list(csv.reader(io.StringIO(text)))
    width, swapped = max(map(len, rows)), str.maketrans(".,", ",.")
    lines = [";".join([*row, *[""] * (width - len(row))]).translate(swapped) for row in rows]
    saved = re.sub(r"(\d{4})-(\d\d)-(\d\d)", date, "\r\n".join(["\ufeffMy data", "", *lines]))
    assert figures(saved, weight_unit="kg") == figures(text, weight_unit="kg")


@pytest.mark.parametrize("text", [OURA, WHOOP, FITBIT], ids=["Oura", "Whoop", "Fitbit"])
def test_a_file_saved_as_a_workbook_reads_the_same(text):
    book, saved = Workbook(), io.BytesIO()
    for row in csv.reader(io.StringIO(text)):
        book.active.append([float(c) if re.fullmatch(r"[\d.]+", c) else c for c in row])
    book.save(saved)
    parsed = parse(saved.getvalue(), ImportOptions(weight_unit="kg"))
    assert parsed.events == read(text, weight_unit="kg").events


def test_whoops_zip_gives_each_figure_once():
    sleeps = "Cycle start time,Wake onset,Asleep duration (min),Nap\n"
    sleeps += "2023-06-13 00:20:00,2023-06-13 06:30:00,330,false\n"
    journal = "Cycle start time,Cycle end time,Question text\n2023-06-13 23:10:00,,Caffeine?\n"
    files = {"journal.csv": journal, "cycles.csv": WHOOP, "sleeps.csv": sleeps}
    parsed = parse(zipped(files), ImportOptions())
    assert sorted(map(repr, parsed.events)) == sorted(map(repr, read(WHOOP).events))
    assert (parsed.format, parsed.lost) == ("whoop", False)


def test_dates_that_could_be_either_way_round_are_asked_about():
    text = "date,Average HRV\n03/04/2023,40\n"
    with pytest.raises(HistorianError, match=r'row 2.*"03/04/2023".*dateOrder'):
        read(text)
    assert figures(text, date_order="mdy") == {(4, "Nightly average HRV (RMSSD)"): 40}


def test_a_total_under_the_days_is_no_day_and_no_loss():
    parsed = read(OURA.replace("10250", "\uff11\uff10250") + "Total,,,,,,,13370,\n")
    assert (parsed.events, parsed.lost) == (read(OURA).events, False)


def test_a_cell_that_cannot_be_read_costs_only_itself():
    parsed = read(OURA.replace("10250", "#REF!"))
    assert (len(parsed.events), parsed.lost) == (5, True)
    assert parsed.skipped[0].where == "Row 2, Steps"


@pytest.mark.parametrize(
    "text",
    [
        "Date,Weight,BMI,Fat\n2023-06-12,80,25,20\n",
        "Date,Steps\n2023-06-12,9000\n",
        "Date,Total Sleep Time,Average HRV\n2023-06-12,7.5,40\n",
        "Date,Average HRV,LDL,Ferritin\n2023-06-12,40,110,50\n",
        "Body\nDate,Weight,BMI,Waist\n2023-06-12,80,25,90\n",
    ],
)
def test_a_persons_own_sheet_is_not_taken_for_an_apps(text):
    assert not wearables.FORMAT.recognises(upload(text))


def test_every_name_is_a_marker_of_its_own_in_a_unit_that_converts():
    named = {
        f.name: f.unit or ("kg" if f.name == "Weight" else None)
        for f in vocabulary().figures.values()
    }
    markers = {name: identify(Label(name=name, unit=unit)) for name, unit in named.items()}
    assert [n for n, m in markers.items() if not m or convert(1, named[n], m.unit, m) is None] == []
    assert len(set(markers.values())) == len(named)
    assert markers["Nightly average HRV (RMSSD)"].code == "hrv_rmssd"


def test_whoop_in_an_unknown_language_is_read_by_the_order_of_its_columns():
    headers = [f"列{chr(0x4E00 + n)}{'%' * (n in (3, 7, 14, 24, 25))}" for n in range(26)]
    row = (
        "2023-06-12 23:10:00,2023-06-13 22:00:00,UTC+09:00,70,52,66,33.5,96,9.1,2100,150,70,"
        "2023-06-12 23:10:00,2023-06-13 06:40:00,88,14.5,405,450,240,75,90,45,480,20,90,80"
    )
    found = figures(f"{','.join(headers)}\n{row}\n")
    wanted = {"Resting heart rate": 52, "Sleep duration": 6.75, "Deep sleep": 1.25}
    assert {name: found[13, name] for name in wanted} == wanted
    headers[3:5] = reversed(headers[3:5])
    assert not wearables.FORMAT.recognises(upload(f"{','.join(headers)}\n{row}\n"))

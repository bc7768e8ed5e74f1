"""Spreadsheets that could be misread without a word. Every name and figure is made up."""

import datetime as dt

import pytest

from historian_contracts.errors import HistorianError
from historian_contracts.imports import ImportOptions
from historian_extraction.formats.sheets import FORMAT
from historian_extraction.formats.upload import Upload
from tests.support.sheets import read, results, workbook

DAY, LATER = "2024-03-14", "2024-09-20"


def dated(*dates):
    return [["Date", "LDL (mg/dL)"], *([date, 120] for date in dates)]


def days(rows, **options):
    return [result[0] for result in results(read(workbook({"Labs": rows}), **options))]


def two_sheets(one, other, day):
    return workbook({one: dated(DAY), other: [["Date", "LDL (mg/dL)"], [day, 160]]})


def test_dates_that_contradict_each_other_ask_for_the_order():
    rows = dated("18/06/2024", "6/18/2023")
    with pytest.raises(HistorianError, match=r"18/06/2024.*6/18/2023.*--date-order"):
        days(rows)
    assert days(rows, date_order="dmy") == ["2023-06-18", "2024-06-18"]


def test_a_contradiction_under_another_separator_settles_nothing():
    assert days(dated("18.06.2024", "6/18/2023")) == ["2023-06-18", "2024-06-18"]
    with pytest.raises(HistorianError, match="03/04/2022"):
        days(dated("18/06/2024", "6-18-2023", "03/04/2022"))


def test_dates_that_the_program_swapped_ask_for_the_order():
    rows = dated("18/01/2024", dt.date(2024, 4, 2), "20/02/2024")
    with pytest.raises(HistorianError, match=r"A3.*swapped.*--date-order"):
        days(rows)
    assert days(rows, date_order="dmy") == ["2024-01-18", "2024-02-04", "2024-02-20"]
    assert days(rows, date_order="mdy") == ["2024-01-18", "2024-02-20", "2024-04-02"]


def test_stored_dates_that_are_in_order_are_taken_as_stored():
    assert days(dated("18/01/2024", dt.date(2024, 4, 2), "20/05/2024"))[1] == "2024-04-02"


def test_a_heading_with_no_year_is_named():
    with pytest.raises(HistorianError, match=r"C1.*14-Mar.*year"):
        read("Marker,Unit,14-Mar,20-Sep\nLDL,mg/dL,120,110\n")


@pytest.mark.parametrize(
    ("one", "other", "day"), [("Anna's labs", "Tom", LATER), ("Oyelaran", "Zbyszek", DAY)]
)
def test_worksheets_of_two_people_ask_which(one, other, day):
    with pytest.raises(HistorianError, match=f"{one}, {other}.*--patient"):
        read(two_sheets(one, other, day))
    assert results(read(two_sheets(one, other, day), patient=other)) == [(day, "ldl", 160, "mg/dL")]


@pytest.mark.parametrize(
    ("one", "other", "day", "notes"),
    [
        ("Oyelaran", "Zbyszek", LATER, 1),
        ("Sheet1", "Sheet2", DAY, 1),
        ("Quest", "Labcorp", LATER, 0),
        ("March", "September", LATER, 0),
    ],
)
def test_worksheets_that_may_be_two_people_are_read_with_a_note(one, other, day, notes):
    parsed = read(two_sheets(one, other, day))
    assert [result[2] for result in results(parsed)] == [120, 160]
    assert sum("--patient" in skip.reason for skip in parsed.skipped) == notes
    assert not parsed.lost


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("62 (L)", (62, "mg/dL", "low")),
        ("62 (F)", (62, "mg/dL", None)),
        ("62 F", (62, "mg/dL", None)),
        ("5.4 (mmol/L)", (5.4, "mmol/L", None)),
    ],
)
def test_a_letter_after_a_result_is_not_its_unit(written, expected):
    parsed = read(f"Date,Glucose (mg/dL)\n{DAY},{written}\n")
    assert [result[2:] for result in results(parsed, "flag")] == [expected]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        (f"Date,Temperature\n{DAY},98.6 F\n", [(98.6, "F")]),
        (f"Date,Systolic\n{DAY},121\n{LATER},12\n", [(121, "mmHg"), (12, None)]),
        (f"All in mmol/L\nDate,LDL,TSH\n{DAY},3.1,2\n", [(3.1, "mmol/L"), (2, None)]),
        (f"Blood (mg/dL)\nDate,Hemoglobin,LDL\n{DAY},14,99\n", [(14, None), (99, None)]),
        (f"Test,{DAY}\nLipids (mg/dL),\nLDL,99\n", [(99, "mg/dL")]),
        (
            f"Test,Unit,{DAY},{LATER}\nGlucose,mg/dL,92,\n,mmol/L,,5.4\n",
            [(92, "mg/dL"), (5.4, "mmol/L")],
        ),
        (
            f"Test,Date 1,Result 1,Date 2,Result 2,Unit\nLDL,{DAY},120,{LATER},110,mg/dL\n",
            [(120, "mg/dL"), (110, "mg/dL")],
        ),
        (f"Date,Test,Previous,Current,Unit\n{DAY},LDL,140,120,mg/dL\n", [(120, "mg/dL")]),
    ],
)
def test_a_result_has_the_unit_that_the_sheet_gives_it(sheet, expected):
    assert [result[2:] for result in results(read(sheet))] == expected


def test_three_decimal_places_everywhere_are_not_taken_for_thousands():
    sheet = f"Date,Test,Result,Unit\n{DAY},LDL,120.000,mg/dL\n{DAY},TSH,2.150,mIU/L\n"
    with pytest.raises(HistorianError, match=r"120\.000.*--decimal-mark"):
        read(sheet)
    assert [result[2] for result in results(read(sheet, decimal_mark="point"))] == [120, 2.15]


def test_round_thousands_of_cells_are_thousands():
    sheet = f"Date;Test;Result;Unit\n{DAY};Platelets;245.000;/mm3\n{DAY};WBC;6.500;/mm3\n"
    assert [result[2] for result in results(read(sheet))] == [245_000, 6_500]


@pytest.mark.parametrize("comment", ["// a, b\n" * 5, "/* mine */ ", "/*\na\nb\nc\n*/\n"])
def test_json_under_a_comment_is_no_spreadsheet(comment):
    content = comment + '{"a": 1,\n"b": 2,\n"c": 3}'
    assert not FORMAT.recognises(Upload(content.encode(), ImportOptions(), None))

import csv
import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from historian_contracts.errors import HistorianError
from historian_contracts.events import Saved
from historian_contracts.imports import ImportOptions
from historian_extraction.formats.record_csv import FORMAT
from historian_extraction.formats.upload import Upload
from historian_gateway.record import spreadsheet
from historian_record.cells import guarded, joined, parted, unguarded
from tests.support.api import lab, result
from tests.support.memory_record import MemoryRecord
from tests.support.odd_record import EVENTS, added_to, metric

UNQUOTED_JSON = (
    "id,type,date,title,notes,tags,labName,biomarkers,diagnosis,medicationName,isActive,value\n"
    'e1,lab_result,2024-03-15,"Blood, annual","Said ""fine""\nthen left",["yearly","a, b"],City,'
    '[{"name":"Cholesterol, total","value":201.5,"unit":"mg/dL","flag":"high"},'
    '{"name":"Vitamin D","value":28,"unit":"ng/mL","referenceMin":30}],,,,\n'
    'e2,doctor_visit,2024-03-20,Check-up,,[],,,["Anaemia, mild","Gout","Flu"],,,\n'
    "e3,medication,2024-03-21,D3,[see label],,,,,Vitamin D3,false,"
)


def exported(record):
    return spreadsheet.header() + "".join(map(spreadsheet.rows, record.saved))


def table(text):
    return list(csv.reader(io.StringIO(text.lstrip("\ufeff"), newline="")))


def saved(rows, delimiter=","):
    text, width = io.StringIO(), max(map(len, rows))
    csv.writer(text, delimiter=delimiter).writerows(r + [""] * (width - len(r)) for r in rows)
    return text.getvalue()


def read(text, encoding="utf-8", **options):
    upload = Upload(text.encode(encoding), ImportOptions(**options), None)
    assert FORMAT.recognises(upload)
    return FORMAT.read(upload)


@pytest.mark.parametrize(
    "text",
    ["=A1", " +1", "-x", "@x", "\tx", "\rx", "＝A1", "'x", "1:80", "3-5", "1/2", "2093-3", "007",
     "1E5", "Mar 5", "50%", "TRUE", "1,204", "428041000124106"],
)  # fmt: skip
def test_text_that_a_spreadsheet_would_run_or_change_is_guarded(text):
    assert guarded(text) == f"'{text}"


@pytest.mark.parametrize("text", ["500 mg", "B12", "May", "44054006", "Plan:\n- rest"])
def test_ordinary_text_is_left_alone(text):
    assert guarded(text) == text


def test_no_formula_appears_where_the_separator_is_a_semicolon():
    assert guarded("a;=1+1\n@x") == "a;'=1+1\n'@x"


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.text("';=-\n\t\" a1[]", max_size=6), max_size=3))
def test_a_cell_gives_back_its_text_and_its_list(items):
    assert unguarded(guarded("".join(items))) == "".join(items)
    assert parted(joined(items)) == items


def test_the_export_comes_back_field_for_field_and_adds_nothing_to_its_own_record():
    def told(event):
        fields = event.model_dump(exclude=set(Saved.model_fields))
        return re.sub(r"(?<=: )' ?'", "None", repr(fields))

    record = MemoryRecord(EVENTS)
    parsed = read(exported(record))
    assert (parsed.skipped, parsed.format) == ((), "historian-csv")
    assert list(map(told, parsed.events)) == list(map(told, record.saved))
    assert added_to(record, parsed) == []


def test_a_text_too_long_for_a_cell_goes_on_in_further_rows():
    pages = ["=x " * 30_000, "y" * 90_000]
    text = exported(MemoryRecord([{"type": "document", "date": "2024-01-01", "text": pages}]))
    assert max(len(cell) for row in table(text) for cell in row) < 32_767
    assert [event.text for event in read(text).events] == [tuple(pages)]


def test_the_export_is_read_after_a_german_spreadsheet_has_sorted_and_saved_it():
    def german(cell):
        cell = re.sub(r"^(\d{4})-(\d\d)-(\d\d)$", r"\3.\2.\1", cell)
        cell = re.sub(r"^(-?\d+)\.(\d+)$", r"\1,\2", cell).removesuffix(",0")
        return {"true": "WAHR", "false": "FALSCH"}.get(cell, cell)

    record = MemoryRecord(EVENTS)
    header, *rows = ([german(cell) for cell in row] for row in table(exported(record)))
    parsed = read(saved([header, *sorted(rows, key=lambda row: row[4])], ";"), "cp1252")
    assert (parsed.skipped, len(parsed.events), added_to(record, parsed)) == ((), len(EVENTS), [])
    assert sum(event.is_private for event in parsed.events) == 3


def test_a_saved_date_or_number_that_could_be_either_is_refused_until_it_is_settled():
    text = exported(MemoryRecord([metric("Ferritin", 1.204, time="20:05:00")]))
    text = text.replace("2024-03-05", "3/5/2024").replace("20:05:00", "8:05:00 PM")
    text = text.replace("1.204", '"1,204"')
    with pytest.raises(HistorianError, match=r'Row 2: "3/5/2024".*--date-order'):
        read(text)
    with pytest.raises(HistorianError, match=r'Row 2: "1,204".*--decimal-mark'):
        read(text, date_order="mdy")
    [event] = read(text, date_order="mdy", decimal_mark="comma").events
    assert (str(event.date), str(event.time), event.value) == ("2024-03-05", "20:05:00", 1.204)
    assert read(text, date_order="mdy", decimal_mark="point").events[0].value == 1204


def test_a_code_that_the_catalogue_gives_is_not_stored():
    known, unknown = (result(name, 99, standardCode="ldl") for name in ("LDL", "Wert 7"))
    [event] = read(exported(MemoryRecord([lab("2024-01-01", known, unknown)]))).events
    assert [each.standard_code for each in event.biomarkers] == [None, "ldl"]


def test_a_space_after_each_comma_and_a_typeset_minus_change_nothing():
    text = exported(MemoryRecord(EVENTS[:1]))
    assert read(text.replace(",", ", ").replace("-2.", "−2.")).events == read(text).events


def test_a_year_saved_as_two_digits_is_in_the_past():
    text = exported(MemoryRecord([metric("Weight", 60, date=f"{y}-03-15") for y in (1998, 2024)]))
    text = text.replace("1998-03-15", "3/15/98").replace("2024-03-15", "3/4/24")
    assert [str(event.date) for event in read(text).events] == ["1998-03-15", "2024-03-04"]


def test_a_value_that_a_spreadsheet_made_a_date_is_reported_and_not_saved():
    text = exported(MemoryRecord([lab("2024-01-01", result("WBC", "3-5"), result("LDL", 99))]))
    parsed = read(text.replace("'3-5", "5-Mar"))
    assert [each.name for each in parsed.events[0].biomarkers] == ["LDL"]
    assert [(each.where, "5-Mar" in each.reason) for each in parsed.skipped] == [("Row 2", True)]


@pytest.mark.parametrize("delimiter", [None, ",", ";"])
def test_json_written_into_cells_without_quotes_is_read_even_after_saving_again(delimiter):
    parsed = read(saved(table(UNQUOTED_JSON), delimiter) if delimiter else UNQUOTED_JSON)
    panel, visit, drug = parsed.events
    assert [(b.name, b.value, b.unit, b.reference_min) for b in panel.biomarkers] == [
        ("Cholesterol, total", 201.5, "mg/dL", None),
        ("Vitamin D", 28, "ng/mL", 30),
    ]
    assert (panel.tags, panel.notes) == (("yearly", "a, b"), 'Said "fine"\nthen left')
    assert visit.diagnosis == ("Anaemia, mild", "Gout", "Flu")
    assert (drug.notes, drug.is_active, parsed.skipped) == ("[see label]", False, ())


def test_json_that_is_quoted_properly_is_read_too():
    results = json.dumps([{"name": "LDL", "value": 99}])
    rows = [
        ["id", "type", "date", "title", "biomarkers"],
        ["1", "lab_result", "2024-01-01", "", results],
    ]
    assert read(saved(rows)).events[0].biomarkers[0].value == 99


@pytest.mark.parametrize("last_words", ["Said", '"value":20', "Check-up"])
def test_a_file_that_is_cut_short_is_refused(last_words):
    with pytest.raises(HistorianError, match="cut short"):
        read("".join(UNQUOTED_JSON.partition(last_words)[:2]))


def test_a_row_whose_cells_have_moved_is_skipped():
    parsed = read(UNQUOTED_JSON.replace("[see label]", "one, two, three"))
    assert (len(parsed.events), parsed.lost, parsed.skipped[0].where) == (2, True, "Row 4")

import codecs
import json

import pytest

from historian_contracts.errors import HistorianError
from historian_contracts.imports import ImportOptions
from historian_extraction.formats import parse
from tests.support.fhir import as_file, bundle, observation, patient, resource

RESULT = observation("Créatinine", 70, "µmol/L")
CLEAN = json.dumps(bundle(patient(), RESULT), indent=1, ensure_ascii=False)


def parsed(content):
    return parse(content, ImportOptions())


def refusal(content):
    with pytest.raises(HistorianError) as caught:
        parsed(content)
    return caught.value.message


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-32", "cp1252")),
        *(CLEAN.encode(name) for name in ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        f"\n\n  {CLEAN}\n\n\x1a".encode(),
        CLEAN.encode().replace("é".encode(), b"\xe9"),
        as_file(RESULT),
        as_file([patient(), RESULT]),
        as_file([{"resource": RESULT}]),
        as_file(patient()) + b"\r\n\r\n" + as_file(RESULT) + b"\n",
        as_file(bundle(bundle(patient()), bundle(bundle(RESULT)))),
    ],
    ids=lambda content: "",
)
def test_a_file_reads_the_same_however_it_was_saved(content):
    (event,) = parsed(content).events
    assert [(b.name, b.value, b.unit) for b in event.biomarkers] == [("Créatinine", 70, "µmol/L")]


def test_raw_control_characters_nuls_and_lone_surrogates_cost_nothing():
    content = as_file(observation("A_B\x00\ud800C")).replace(b"_", b"\t\x07")
    assert parsed(content).events[0].biomarkers[0].name == "A BC"


def test_a_file_cut_anywhere_is_called_incomplete():
    whole = as_file(observation("µ", -1.5e-7, valid=True, other=False, none=[None]))
    for length in range(1, len(whole)):
        assert f"incomplete: it ends at line 1, column {len(whole[:length].rstrip()) + 1}," in (
            refusal(whole[:length])
        )


def test_ndjson_with_its_last_line_cut_is_refused_whole():
    assert "incomplete: it ends at line 2" in refusal(
        as_file(RESULT) + b"\n" + as_file(RESULT)[:30]
    )


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b" \r\n", "empty"),
        (b'{"resourceType": "Bundle",\n "type" 3, "a": 1}', "not valid JSON at line 2, column 9"),
        (b"[" * 100_000, "nested more than 64"),
        (b'{"a": "NaN",\n"value": NaN}', "NaN at line 2, column 10"),
        (b'{"value": -Infinity}', "-Infinity at line 1"),
        (b'{"value": 1e999}', "1e999 at line 1"),
        (b'{"value": ' + b"9" * 5_000 + b"}", "not a finite number"),
        (b'{"a": {"value": 1},\n"value": 1,\n"value": 2}', '"value" is given twice at line 3'),
        (b'{"name": "package"}', "is JSON, but"),
        (b"[]", "is JSON, but"),
        (b"%PDF-1.7\n\xe2\xe3", "a PDF"),
        (b"PK\x03\x04\x14\x00", "incomplete or damaged"),
        (b"\x89PNG\r\n\x1a\n", "an image"),
        (b'<?xml version="1.0"?><Bundle xmlns="http://hl7.org/fhir"/>', "FHIR in XML"),
        (b"date;rent\n2024-01-01;120\n", "a CSV table"),
        (b'```json\n{"a": 1,\n"b": 2,\n"c": 3}\n```', "Markdown code block"),
        (b'// mine\n{"a": 1,\n"b": 2,\n"c": 3}', "starts with a comment"),
        (b"hello", "FHIR R4 JSON"),
        (as_file(resource("OperationOutcome", issue=[{"diagnostics": "Expired"}])), "Expired"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_refusal_names_its_cause(content, said):
    assert said in refusal(content)


def test_a_long_list_of_skips_is_cut_and_says_how_many_more():
    result = parsed(as_file([observation(effectiveDateTime=None)] * 1_250))
    assert len(result.skipped) == 1_001
    assert result.skipped[-1].reason == "250 more could not be read."

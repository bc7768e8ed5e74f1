import datetime as dt
import json
import re

import pytest

from historian_contracts.errors import HistorianError
from historian_contracts.imports import ImportOptions
from historian_extraction.formats.fhir import read_values
from historian_extraction.formats.upload import Upload
from tests.support import fhir
from tests.support.ccda import (
    allergy,
    concern,
    document,
    drug,
    panel,
    patient,
    pq,
    problem,
    read,
    result,
    section,
)
from tests.support.zips import zipped

CLEAN = document(section("Results", result(pq(70, "µmol/L"), name="Créatinine", loinc="2160-0")))
PREFIXED = re.sub(r"<(/?)(?=\w)", r"<\1v3:", CLEAN).replace("xmlns=", "xmlns:v3=")


def refusal(content, **options):
    with pytest.raises(HistorianError) as caught:
        read(content, **options)
    return caught.value.message


def lines(*resources):
    return "\n".join(map(json.dumps, resources))


def values(parsed):
    return sorted(each.value for event in parsed.events for each in event.biomarkers)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("UTF-8", "UTF-16"),
        CLEAN.replace("UTF-8", "windows-1252"),
        CLEAN.replace("UTF-8", "macintosh").encode("mac-roman"),
        "\r\n " + CLEAN,
        CLEAN.replace("?>", '?><?xml-stylesheet href="CDA.xsl"?><!-- made up -->'),
        CLEAN.replace("Summary", "Sum\x0bmary&#x1F;"),
        CLEAN.replace(' xmlns="urn:hl7-org:v3"', ""),
        PREFIXED,
        zipped({"IHE_XDM/Pat/DOC0001.XML": CLEAN, "INDEX.HTM": "<html/>"}),
    ],
    ids=range(12),
)
def test_a_document_reads_the_same_however_it_is_saved(content):
    parsed = read(content)
    (found,) = parsed.events[0].biomarkers
    assert (parsed.format, found.name, found.value, found.unit) == (
        "ccda",
        "Créatinine",
        70,
        "µmol/L",
    )
    assert (parsed.profile.display_name, parsed.profile.gender) == ("Pat Example", "female")
    assert parsed.profile.date_of_birth == dt.date(1980, 2, 3)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (CLEAN[:-60], "incomplete: it ends at line 5"),
        (CLEAN.replace("Summary", "A & B"), "not valid XML at line 3"),
        (
            CLEAN.replace("?>", '?><!DOCTYPE ClinicalDocument [<!ENTITY who "Pat">]>'),
            'XML entity "who" at line 1',
        ),
        (
            zipped({"a.xml": CLEAN, "b.xml": CLEAN[:-60]}),
            "b.xml, in the zip: The file is incomplete",
        ),
        (document(who=patient() + patient("Sam", "20100101", "p2")), "several patients"),
        (
            document(body='<nonXMLBody><text mediaType="application/pdf">JVBE</text></nonXMLBody>'),
            "only an attached file (application/pdf)",
        ),
    ],
    ids=range(6),
)
def test_a_document_that_cannot_be_read_whole_is_refused_with_the_cause(content, said):
    assert said in refusal(content)


def test_a_document_with_only_words_is_a_document_event():
    table = "<paragraph>Doing well.</paragraph><table><tr><td>LDL</td><td>99</td></tr></table>"
    narrative = document(section("Assessment", text=table), section("Results", text="No data"))
    wrapped = document(body='<nonXMLBody><text representation="B64">SGVsbG8=</text></nonXMLBody>')
    assert [event.text for each in (narrative, wrapped) for event in read(each).events] == [
        ("Assessment\nDoing well.\nLDL | 99",),
        ("Hello",),
    ]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("id_", [None, "1"])
def test_documents_that_repeat_each_other_count_once_and_the_newest_wins(order, id_):
    def summary(issued, state, end, *results):
        return document(
            section("Problems", concern(problem(high=end, id_=id_), state)),
            section("Medications", drug(high=end, status=state, id_=id_)),
            section("Allergies", concern(allergy(id_=id_), state)),
            section("Results", *map(panel, results)),
            issued=issued,
        )

    first, second = result(id_=id_), result(pq(101, "mg/dL"), "20240801", id_=id_)
    files = [
        ("a.xml", summary("20240601", "active", None, first)),
        ("b.xml", summary("20250101", "completed", "20241201", first, second)),
    ]
    parsed = read(zipped(dict(files[::order])))
    assert [(each.type, getattr(each, "is_active", None)) for each in parsed.events] == [
        ("condition", False),
        ("medication", False),
        ("lab_result", None),
        ("lab_result", None),
    ]
    assert (parsed.profile.allergies, parsed.lost) == ((), False)


def test_a_newer_document_corrects_or_withdraws_a_result():
    def issue(issued, entry):
        return document(section("Results", panel(entry)), issued=issued)

    old = {"a.xml": issue("20240515", result(id_="r"))}
    corrected = issue("20240516", result(pq(95, "mg/dL"), id_="r"))
    withdrawn = issue("20240516", result(id_="r", status="nullified"))
    assert values(read(zipped(old | {"b.xml": corrected}))) == [95]
    assert values(read(zipped(old | {"b.xml": withdrawn}))) == []


def test_two_patients_in_a_zip_of_documents_asks_which():
    twin = document(section("Results", result()), who=patient("Sam", id_="p2"))
    both = zipped({"a.xml": CLEAN, "b.xml": twin})
    assert "2 patients" in refusal(both)
    assert values(read(both, patient="Sam")) == [90]
    assert values(read(both, patient="p1")) == [70]


def test_one_person_at_two_hospitals_is_one_patient():
    elsewhere = document(section("Results", result()), who=patient("Pat Lee", id_="other"))
    bundle = fhir.bundle(fhir.patient(birthDate="1980-02-03"), fhir.observation(value=80))
    files = {"a.xml": CLEAN, "b.xml": elsewhere, "c.json": json.dumps(bundle)}
    assert values(read(zipped(files))) == [70, 80, 90]


def test_a_bulk_export_resolves_references_across_its_files():
    files = {
        "DiagnosticReport.ndjson": lines(fhir.report("Chemistry", "a", "b")),
        "Observation.ndjson": lines(fhir.observation(id="a"), fhir.observation("LDL", 99, id="b")),
        "Patient.ndjson": lines(fhir.patient()),
        "Condition.ndjson": "",
        "manifest.json": '{"output": []}',
        "README.txt": "Made up.",
    }
    parsed = read(zipped(files))
    assert ([each.title for each in parsed.events], values(parsed)) == (["Chemistry"], [90, 99])
    assert (parsed.profile.display_name, parsed.lost) == ("Pat Example", False)
    assert "README.txt" in [each.where for each in parsed.skipped]


def test_a_cut_file_in_a_zip_of_resources_refuses_the_zip():
    files = {"a.json": lines(fhir.patient()), "b.json": lines(fhir.observation())[:-9]}
    assert "b.json, in the zip: The file is incomplete" in refusal(zipped(files))


def test_two_patients_with_one_id_in_two_folders_stay_apart():
    files = {}
    for given, value in (("Pat", 90), ("Sam", 120)):
        files[f"{given}/patient.json"] = lines(fhir.patient(given))
        stamp = {"lastUpdated": f"2{value:03}-01-01T00:00:00Z"}
        files[f"{given}/result.json"] = lines(fhir.observation(value=value, id="1", meta=stamp))
    assert "2 patients" in refusal(zipped(files))
    assert values(read(zipped(files), patient="Pat")) == [90]


def test_a_result_that_is_only_contained_is_read():
    report = fhir.report("Chemistry", contained=[fhir.observation(id="a")])
    assert values(read(lines(report | {"result": [fhir.ref("#a")]}))) == [90]


def from_apple(*resources):
    return read_values(list(resources), Upload(b"", ImportOptions(), None))


def test_hospitals_with_their_own_ids_are_one_person():
    results = [
        fhir.observation(value=n, id="1", subject=fhir.ref(f"Patient/{n}"), meta={"versionId": n})
        for n in (90, 95)
    ]
    assert values(from_apple(*results)) == [90, 95]
    with pytest.raises(HistorianError, match="2 patients"):
        from_apple(*(fhir.patient(id=year, birthDate=f"{year}-01-01") for year in ("1980", "2010")))


def test_dstu2_reads_like_r4():
    def old(kind, **fields):
        return fhir.resource(kind, patient=fhir.ref(f"Patient/{kind}"), **fields)

    drug = {"medicationCodeableConcept": fhir.concept("Atenolol"), "status": "active"}
    dose = {"quantityQuantity": fhir.quantity(25, "mg")}
    parsed = from_apple(
        old(
            "MedicationOrder",
            dateWritten="2018-01-02",
            reasonCodeableConcept={"text": "BP"},
            **drug,
        ),
        old("MedicationStatement", effectiveDateTime="2018-02", dosage=[dose], **drug),
        old("Condition", code={"text": "Gout"}, dateRecorded="2019", clinicalStatus="resolved"),
        old("Immunization", vaccineCode={"text": "Flu"}, date="2020-01-01", wasNotGiven=True),
        old("AllergyIntolerance", substance={"text": "Latex"}, status="confirmed"),
    )
    order, taken, gout = parsed.events
    assert (order.reason, taken.dosage, gout.is_active) == ("BP", "25 mg", False)
    assert (parsed.profile.allergies, parsed.lost) == (("Latex",), False)

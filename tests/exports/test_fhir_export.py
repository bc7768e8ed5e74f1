import asyncio
import json

import pytest
from fhir.resources.R4B.bundle import Bundle

from historian_contracts.imports import ImportOptions
from historian_contracts.profile import Profile
from historian_extraction.formats import fhir, record_fhir
from historian_extraction.formats.upload import Upload
from historian_gateway.fhir_export.bundle import bundle
from historian_record.sameness import biomarkers_of
from tests.support.memory_record import MemoryRecord
from tests.support.odd_record import EVENTS, added_to, metric, profile


def exported(record):
    async def events():
        for event in sorted(record.saved, key=lambda event: event.date):
            yield event

    async def text():
        return "".join([part async for part in bundle(record, events())])

    return asyncio.run(text()).encode()


def resources(content, kind=None):
    found = [entry["resource"] for entry in json.loads(content)["entry"]]
    return [each for each in found if kind in (None, each["resourceType"])]


def observation(content, name):
    return next(each for each in resources(content, "Observation") if each["code"]["text"] == name)


def leaves(value):
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [leaf for item in inner for leaf in leaves(item)] if inner else [value]


@pytest.fixture(scope="module")
def record():
    return MemoryRecord(EVENTS, profile())


@pytest.fixture(scope="module")
def content(record):
    return exported(record)


@pytest.mark.parametrize(("events", "person"), [(EVENTS, profile()), (EVENTS, None), ([], None)])
def test_the_bundle_is_valid_fhir_with_nothing_empty_and_no_loose_reference(events, person):
    content = exported(MemoryRecord(events, person))
    assert Bundle.model_validate_json(content).type == "collection"
    written = json.loads(content)
    assert not [leaf for leaf in leaves(written) if leaf in (None, "", " ", [], {})]
    urls = [entry["fullUrl"] for entry in written["entry"]]
    assert len(set(urls)) == len(urls)
    assert {leaf for leaf in leaves(written) if str(leaf).startswith("urn:uuid:")} == set(urls)


def test_a_unit_has_a_ucum_code_only_where_one_is_known(content):
    ucum = {"system": "http://unitsofmeasure.org", "code": "mg/L"}
    crp = {"value": 0.3, "comparator": "<", "unit": "mg/L"} | ucum
    assert observation(content, "CRP")["valueQuantity"] == crp
    assert observation(content, "Glucose")["valueQuantity"] == {"value": 0, "unit": "widgets"}


def test_a_time_has_the_profiles_offset_or_says_that_none_is_known(content):
    assert observation(content, "LDL")["effectiveDateTime"] == "2024-03-15T23:40:00+07:00"
    unplaced = exported(MemoryRecord(EVENTS[:1]))
    assert observation(unplaced, "LDL")["effectiveDateTime"] == "2024-03-15T23:40:00-00:00"


def test_a_partial_date_stays_partial(content):
    assert "2015-06" in [each.get("onsetDateTime") for each in resources(content, "Condition")]
    assert resources(content, "MedicationStatement")[0]["effectivePeriod"]["start"] == "2019"


def test_a_blood_pressure_is_one_observation_with_two_components(content):
    pressures = [each for each in resources(content, "Observation") if "component" in each]
    assert [
        [(part["code"]["coding"][0]["code"], part["valueQuantity"]["value"]) for part in parts]
        for parts in (each["component"] for each in pressures)
    ] == [[("8480-6", 128), ("8462-4", 82)], [("8480-6", 135), ("8462-4", 85)]]


def test_halves_are_not_paired_by_guessing():
    halves = [metric("Systolic", 120), metric("Systolic", 150), metric("Diastolic", 80)]
    found = resources(exported(MemoryRecord(halves)), "Observation")
    assert [each["valueQuantity"]["value"] for each in found] == [120, 150, 80]


def test_every_resource_of_a_private_event_is_restricted_and_no_other(content):
    restricted = [each for each in resources(content) if "security" in each.get("meta", {})]
    assert {each["meta"]["security"][0]["code"] for each in restricted} == {"R"}
    names = [each["code"]["text"] for each in restricted]
    assert names == ["caffeine", "alcohol", "Lab result", "HIV RNA"]


def numbers(events):
    return sorted(
        (str(event.date), str(event.time), event.is_private, each.name, each.value,
         str(each.comparator), str(each.unit), str(each.reference_min), str(each.reference_max))
        for event in events
        for each in biomarkers_of(event)
        if not isinstance(each.value, str)
    )  # fmt: skip


def test_any_reader_of_fhir_gets_the_same_results():
    record = MemoryRecord([EVENTS[0], *EVENTS[3:6], *EVENTS[7:9], EVENTS[10]], profile())
    parsed = fhir.FORMAT.read(Upload(exported(record), ImportOptions(), "America/Lima"))
    assert numbers(parsed.events) == numbers(record.saved)
    panel = next(event for event in parsed.events if event.title == "Spring panel")
    assert (panel.lab_name, panel.ordering_doctor) == ("City Lab", "Dr. Adeyemi")
    assert (parsed.profile.display_name, parsed.profile.allergies) == (
        "Nguyễn Thị Hương",
        ("Penicillin",),
    )


def test_the_export_comes_back_whole_and_adds_nothing_to_its_own_record(record, content):
    upload = Upload(content, ImportOptions(), None)
    assert record_fhir.FORMAT.recognises(upload)
    parsed = record_fhir.FORMAT.read(upload)
    assert (parsed.format, parsed.skipped, len(parsed.events)) == ("fhir", (), len(EVENTS))
    assert numbers(parsed.events) == numbers(record.saved)
    assert parsed.profile == profile().model_copy(update={"alcohol_frequency": None})
    assert added_to(record, parsed) == []


def test_a_damaged_extension_costs_only_its_event():
    written = json.loads(exported(MemoryRecord(EVENTS[-2:], Profile())))
    written["entry"][1]["resource"]["extension"][0]["valueString"] = "{"
    parsed = record_fhir.FORMAT.read(Upload(json.dumps(written).encode(), ImportOptions(), None))
    assert ([event.title for event in parsed.events], parsed.lost) == (["Empty"], True)

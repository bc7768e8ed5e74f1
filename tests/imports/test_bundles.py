import pytest

from historian_contracts.errors import HistorianError
from historian_contracts.imports import ImportOptions
from historian_extraction.formats import parse
from tests.support.fhir import (
    as_file,
    bundle,
    coded,
    concept,
    condition,
    encounter,
    observation,
    only_event,
    patient,
    prescription,
    read,
    ref,
    report,
    resource,
)


def values(parsed):
    return [result.value for event in parsed.events for result in event.biomarkers]


@pytest.mark.parametrize(
    "kind", ["transaction", "batch", "collection", "searchset", "document", "message", "history"]
)
def test_every_type_of_bundle_is_read(kind):
    parsed = parse(as_file(bundle(patient(), observation(), kind=kind)), ImportOptions())
    assert (parsed.format, values(parsed), parsed.skipped) == ("fhir", [90], ())


def test_a_history_gives_the_newest_version_and_nothing_deleted():
    history = bundle(
        {"request": {"method": "DELETE", "url": "Observation/gone"}},
        observation(value=1, id="gone"),
        observation(value=95, id="a"),
        observation(value=59, id="a"),
        observation(value=2, id="b", meta={"versionId": "9"}),
        observation(value=99, id="b", meta={"versionId": "10"}),
        kind="history",
    )
    parsed = read(history)
    assert (values(parsed), parsed.lost) == ([95, 99], False)


def test_a_resource_given_twice_counts_once_but_two_that_share_an_id_both_count():
    first, second = observation(id="1"), observation("Sodium", 140, id="1")
    assert values(read(first, second, first)) == [90, 140]


def test_each_document_resolves_its_own_references():
    def document(title, value):
        return bundle(patient(), report(title, "1"), observation(value=value, id="1"))

    parsed = read(document("First", 80), document("Second", 85))
    assert [(e.title, e.biomarkers[0].value) for e in parsed.events] == [
        ("First", 80),
        ("Second", 85),
    ]


def test_a_result_repeated_in_two_documents_is_not_reported_missing():
    document = bundle(patient(), report("Panel", "1"), observation(id="1"))
    parsed = read(document, document)
    assert (values(parsed), parsed.lost) == ([90], False)


@pytest.mark.parametrize(
    ("full_url", "reference"),
    [
        ("urn:uuid:0a1", ref("urn:uuid:0a1")),
        (None, ref("Practitioner/d")),
        (None, ref("urn:uuid:d")),
        (None, ref("https://fhir.example/r4/Practitioner/d")),
        ("https://fhir.example/Practitioner/d", ref("Practitioner/d/_history/3")),
        (None, ref("Practitioner?identifier=https://ids.example|77")),
        (None, ref("Practitioner?identifier=https%3A%2F%2Fids.example%7C77")),
        (None, {"identifier": {"system": "https://ids.example", "value": "77"}}),
        (None, ref("#inside")),
    ],
)
def test_every_form_of_reference_resolves(full_url, reference):
    doctor = resource(
        "Practitioner",
        id="d",
        name=[{"prefix": ["Dr."], "family": "Sample"}],
        identifier=[{"system": "https://ids.example", "value": "77"}],
    )
    order = prescription(requester=reference, contained=[doctor | {"id": "inside"}])
    assert only_event({"fullUrl": full_url, "resource": doctor}, order).prescriber == "Dr. Sample"


def test_a_bad_resource_costs_only_itself():
    parsed = read(observation(), observation(id="abc", effectiveDateTime="2024-02-30"))
    assert (values(parsed), parsed.lost) == ([90], True)
    assert parsed.skipped[0].where == "Observation/abc (entry 2)"
    assert "2024-02-30" in parsed.skipped[0].reason


@pytest.mark.parametrize(
    ("unreal", "said"),
    [
        (observation(status="entered-in-error"), "entered in error"),
        (observation(status="Entered in error."), "entered in error"),
        (observation(status="cancelled"), "cancelled"),
        (condition(verificationStatus=coded("refuted")), "ruled out"),
        (condition(verificationStatus=concept("Entered in Error")), "entered in error"),
        (resource("Immunization", status="not-done"), "not done"),
        (resource("MedicationStatement", status="not-taken"), "not taken"),
        (prescription(status="draft"), "draft"),
        (prescription(intent="proposal"), "proposal"),
        (prescription(doNotPerform=True), "doNotPerform"),
        (encounter(status="planned"), "planned"),
    ],
)
def test_what_did_not_happen_is_left_out_with_its_reason(unreal, said):
    parsed = read(unreal)
    assert (parsed.events, parsed.lost) == ((), False)
    assert said in parsed.skipped[0].reason


def test_a_modifier_that_is_not_understood_is_not_ignored():
    parsed = read(condition(modifierExtension=[{"url": "https://fhir.example/negated"}]))
    assert (parsed.events, parsed.lost) == ((), True)


def test_other_types_are_listed_once_with_a_count_and_look_ups_not_at_all():
    parsed = read(resource("Claim"), resource("Claim"), resource("Organization"), observation())
    assert ([skip.where for skip in parsed.skipped], parsed.lost) == (["Claim (2)"], False)


def test_one_page_of_a_search_says_so():
    page = bundle(observation(), link=[{"relation": "next", "url": "https://fhir.example/2"}])
    assert "one page" in read(page).skipped[0].reason


TWO = (
    patient("Ann"),
    patient("Bob", id="q"),
    observation(value=80),
    observation(value=200, subject=ref("Patient/q")),
)


@pytest.mark.parametrize(
    "entries",
    [
        TWO,
        TWO[2:],
        (TWO[0], *TWO[2:]),
        (bundle(patient("Ann"), observation()), bundle(patient("Bob"), observation())),
        (patient(birthDate="1950-01-01"), patient(id="q", birthDate="1980-01-01")),
        [observation(subject={"display": name}) for name in ("Ann Example", "Bob Example")],
        [observation(subject=ref("#p"), contained=[patient(name)]) for name in ("Ann", "Bob")],
    ],
)
def test_two_people_are_never_merged(entries):
    with pytest.raises(HistorianError, match=r"2 patients.*--patient"):
        read(*entries)


@pytest.mark.parametrize("wanted", ["q", "Patient/q", "bob", "Example, Bob"])
def test_a_patient_is_chosen_by_id_or_name(wanted):
    parsed = read(*TWO, patient=wanted)
    assert (values(parsed), parsed.lost) == ([200], False)
    assert parsed.profile.display_name == "Bob Example"


@pytest.mark.parametrize(("wanted", "said"), [("Example", "matches 2"), ("Cy", "No patient")])
def test_a_choice_that_fits_both_or_neither_is_refused(wanted, said):
    with pytest.raises(HistorianError, match=f"{said}.*Ann Example.*Bob Example"):
        read(*TWO, patient=wanted)


def test_among_two_patients_a_result_with_no_subject_goes_to_neither():
    parsed = read(*TWO, observation(value=5, subject=None), patient="p")
    assert (values(parsed), parsed.lost) == ([80], True)


@pytest.mark.parametrize(
    "same", [{"birthDate": "1970-01-02"}, {"identifier": [{"system": "urn:mrn", "value": "7"}]}]
)
def test_one_person_under_two_ids_is_one_patient(same):
    assert values(read(patient(**same), patient(id="q", **same), *TWO[2:])) == [80, 200]


@pytest.mark.parametrize(("status", "left"), [("corrected", [95]), ("entered-in-error", [])])
def test_a_later_status_replaces_the_final_result_in_either_order(status, left):
    copies = [observation(id="a", value=59), observation(id="a", value=95, status=status)]
    assert values(read(*copies)) == values(read(*reversed(copies))) == left

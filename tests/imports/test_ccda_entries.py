import datetime as dt

import pytest

from historian_record.sameness import item_keys
from tests.support import fhir
from tests.support.ccda import (
    LOINC,
    allergy,
    coded,
    concern,
    document,
    drug,
    during,
    events,
    panel,
    pq,
    problem,
    product,
    read,
    result,
    section,
    statement,
    under,
    when,
)


def marker(inside=None, **fields):
    (event,) = events("Results", panel(result(inside, **fields)))
    return event.biomarkers[0]


def interval(ends):
    return f'<value xsi:type="IVL_PQ">{ends}</value>'


def status(code):
    return under(statement("observation", 6, f'<value code="{code}"/>'), "REFR")


def every(value, unit, institution="true"):
    return (
        f'<effectiveTime xsi:type="PIVL_TS" institutionSpecified="{institution}" operator="A">'
        f'<period value="{value}" unit="{unit}"/></effectiveTime>'
    )


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (pq("4.10", "mmol/L"), (4.1, None, "mmol/L")),
        (pq(0, "1"), (0, None, None)),
        (pq("&lt;5", "mg/dL"), (5, "<", "mg/dL")),
        ('<value xsi:type="REAL" value="1.5"/>', (1.5, None, None)),
        ('<value xsi:type="ST">&gt;60 mL/min</value>', (60, ">", "mL/min")),
        ('<value xsi:type="ST">1,204</value>', ("1,204", None, None)),
        ('<value xsi:type="BL" value="false"/>', ("No", None, None)),
        (coded("Negative"), ("Negative", None, None)),
        (interval('<low value="500" unit="mg/dL" inclusive="false"/>'), (500, ">", "mg/dL")),
        (interval('<low value="60" unit="mg/dL"/><high nullFlavor="PINF"/>'), (60, ">=", "mg/dL")),
        (interval('<low value="0"/><high value="5" unit="g" inclusive="false"/>'), (5, "<", "g")),
        (interval('<low value="0"/><high value="5"/>'), ("0-5", None, None)),
        (
            '<value xsi:type="RTO"><numerator value="1"/><denominator value="160"/></value>',
            ("1:160", None, None),
        ),
        (
            '<value xsi:type="PQ" nullFlavor="OTH"><translation value="152">'
            "<originalText>THOUS/MCL</originalText></translation></value>",
            (152, None, "THOUS/MCL"),
        ),
    ],
)
def test_a_value_keeps_its_comparator_and_unit(value, expected):
    found = marker(value)
    assert (found.value, found.comparator, found.unit) == expected


def test_only_the_normal_range_is_taken():
    ranges = "".join(
        "<referenceRange><observationRange>"
        + interval(f'<low value="{low}" unit="mg/dL"/><high value="{high}" unit="mg/dL"/>')
        + f'<interpretationCode code="{meaning}"/></observationRange></referenceRange>'
        for low, high, meaning in ((140, 500, "H"), (70, 99, "N"))
    )
    found = marker(pq(150, "mg/dL") + '<interpretationCode code="HH"/>' + ranges)
    assert (found.reference_min, found.reference_max, found.flag) == (70, 99, "high")


def test_a_name_may_be_in_the_narrative_and_a_loinc_code_in_a_translation():
    code = (
        '<code code="K1" codeSystem="1.2"><originalText><reference value="#k"/></originalText>'
        f'<translation code="2823-3" codeSystem="{LOINC}"/></code>'
    )
    entry = statement("observation", 2, code + when("20240514") + pq(4, "mmol/L"))
    row = '<table><tr ID="k"><td>Kalium</td><td>4</td></tr></table>'
    (found,) = events("Results", entry, text=row)[0].biomarkers
    assert (found.name, found.loinc) == ("Kalium", "2823-3")


@pytest.mark.parametrize(
    ("stamp", "issued", "zone", "day"),
    [
        ("20240514234000.000-0700", "20250401", "Europe/Paris", 14),
        ("20240515030000+0000", "20250401", "America/Chicago", 14),
        ("20240515030000+0000", "20250401120000-0500", None, 14),
        ("20240515000000+0000", "20250401120000-0500", None, 15),
    ],
)
def test_the_date_is_the_local_one(stamp, issued, zone, day):
    parsed = read(document(section("Results", result(at=stamp)), issued=issued), zone)
    assert parsed.events[0].date == dt.date(2024, 5, day)


def test_a_result_is_dated_by_its_draw():
    draw = statement("procedure", 14, '<code code="17636008"/>' + when("20240510"))
    assert events("Results", panel(result(), draw))[0].date == dt.date(2024, 5, 10)


@pytest.mark.parametrize("stamp", ["202405", "20240230", "200130311", None])
def test_a_result_with_no_day_is_reported_lost_with_its_line(stamp):
    parsed = read(document(section("Results", result(at=stamp))))
    assert (parsed.events, parsed.lost, parsed.skipped[0].where) == ((), True, "Results, line 5")


def test_a_long_finding_is_a_document():
    finding = "The lungs are clear. " * 20
    (event,) = events("Results", panel(result(f'<value xsi:type="ED">{finding}</value>')))
    assert (event.type, event.text) == ("document", (finding.strip(),))


def test_a_result_is_the_same_by_either_route():
    (ours,) = events("Results", panel(result()))
    assert item_keys(ours) == item_keys(fhir.only_event(fhir.observation(loinc="2345-7")))


def test_a_vital_sign_is_a_metric_dated_by_its_organizer():
    pulse = result(pq(61, "/min"), None, "Heart rate", "8867-4", template=27)
    inside = when("202405140930") + f"<component>{pulse}</component>"
    (event,) = events("Vitals", statement("organizer", 26, inside))
    assert (event.type, event.value, event.time) == ("metric", 61, dt.time(9, 30))


def procedure(**how):
    return statement("procedure", 14, coded("Colonoscopy", tag="code") + when("2019"), **how)


def vaccine(more="", **how):
    return statement("substanceAdministration", 52, when("201911") + product("Flu") + more, **how)


@pytest.mark.parametrize(
    ("title", "entry"),
    [
        ("Results", panel(result(status="aborted"))),
        ("Results", panel(result(), status="nullified")),
        ("Results", panel(result(), mood="RQO")),
        ("Results", panel(result(negated=True))),
        ("Results", panel(result('<value xsi:type="PQ" nullFlavor="NA"/>', status="active"))),
        ("Results", panel(result(coded("Not applicable")))),
        ("Medications given", drug(status="aborted")),
        ("Problems", concern(problem(negated=True))),
        ("Problems", concern(problem(), "nullified")),
        ("Problems", concern(problem(more=status("415684004")))),
        ("Problems", concern(problem("No known active problems"))),
        ("Problems", concern(problem(None, "NI", more='<value nullFlavor="NI"/>'))),
        ("Medications", drug(negated=True)),
        ("Medications", drug(status="cancelled")),
        ("Medications", drug(mood="PRP")),
        ("Medications", drug("No known medications")),
        ("Plan", drug(mood="INT")),
        ("Procedures", procedure(mood="INT")),
        ("Procedures", procedure(status="aborted")),
        ("Procedures", procedure(negated=True)),
        ("Immunizations", vaccine(negated=True)),
        ("Immunizations", vaccine(mood="INT")),
        ("Immunizations", vaccine(under(statement("observation", 53, ""), "RSON"))),
        ("Encounters", statement("encounter", 49, when("20240514"), mood="APT")),
    ],
    ids=lambda each: each[:13],
)
def test_what_did_not_happen_is_listed_and_is_no_event(title, entry):
    parsed = read(document(section(title, entry)))
    assert (parsed.events, parsed.lost, parsed.profile.medical_conditions) == ((), False, ())
    assert parsed.skipped


def test_a_partial_date_keeps_its_precision():
    found = (*events("Procedures", procedure()), *events("Immunizations", vaccine()))
    assert [(each.name, each.date_precision) for each in found] == [
        ("Colonoscopy", "year"),
        ("Flu", "month"),
    ]


@pytest.mark.parametrize(
    ("entry", "active", "doubt"),
    [
        (concern(problem()), True, None),
        (concern(problem(), "completed"), False, None),
        (concern(problem(high="20200301")), False, None),
        (concern(problem(more=status("413322009"))), False, None),
        (concern(problem(more=status("55561003")), "completed"), True, None),
        (concern(problem(more='<text><reference value="#a"/></text>'), "completed"), True, None),
        (concern(problem(high="UNK"), "completed"), False, None),
        (concern(problem(high="UNK")), True, "status_unknown"),
    ],
    ids=range(8),
)
def test_a_problem_is_active_only_while_it_lasts(entry, active, doubt):
    row = '<table><tr><td ID="a">Asthma</td><td>Active</td></tr></table>'
    (event,) = events("Problems", entry, text=row)
    assert (event.name, event.is_active, event.doubt) == ("Asthma", active, doubt)


def test_a_relatives_problem_goes_to_the_family_history():
    mother = '<subject><relatedSubject><code code="MTH"/></relatedSubject></subject>'
    parsed = read(
        document(
            section("Problems", concern(problem("Gout", more=mother))),
            section("Family history", problem("Stroke"), problem("Asthma", negated=True)),
        )
    )
    assert parsed.events == ()
    assert parsed.profile.family_history == {"mother": ("Gout",), "relative": ("Stroke",)}


def test_only_present_allergies_reach_the_profile():
    severity = under(f"<observation><code code='SEV'/>{coded('Severe')}</observation>")
    entries = (
        statement("act", 30, under(allergy()) + severity, "active"),
        concern(allergy("Latex"), "completed"),
        concern(allergy("Egg", negated=True)),
        concern(allergy("Shellfish", status("73425007")), "completed"),
        concern(allergy(None, negated=True)),
    )
    parsed = read(document(section("Allergies", *entries)))
    assert (parsed.profile.allergies, parsed.lost) == (("Penicillin",), False)


@pytest.mark.parametrize(
    ("dose", "dosage"),
    [
        ('<doseQuantity value="1"/>', "25 mg"),
        ('<doseQuantity value="0.5"/>', "12.5 mg"),
        ('<doseQuantity value="3" unit="1"/>', "75 mg"),
        ('<doseQuantity value="2" unit="{tbl}"/>', "50 mg"),
        ('<doseQuantity value="50" unit="mg"/>', "50 mg"),
        ('<doseQuantity value="25"/><administrationUnitCode displayName="Tablet"/>', None),
        ('<doseQuantity value="250" unit="mg/5mL"/>', None),
        ('<doseQuantity><low value="1"/><high value="2"/></doseQuantity>', "25 mg to 50 mg"),
        (
            '<doseQuantity value="2" unit="1"><translation value="2.0">'
            "<originalText>mg</originalText></translation></doseQuantity>",
            "2 mg",
        ),
    ],
)
def test_a_dose_is_the_amount_taken_at_a_time(dose, dosage):
    assert events("Medications", drug(more=dose))[0].dosage == dosage


@pytest.mark.parametrize(
    ("timing", "frequency"),
    [
        (every(12, "h"), "twice daily"),
        (every(8, "h", "false"), "every 8 hours"),
        (every(24, "h", "false"), "once daily"),
        (every(".3333", "d"), "3 times daily"),
        (every(1, "wk"), "once weekly"),
        ('<effectiveTime xsi:type="EIVL_TS"><event code="HS"/></effectiveTime>', "at bedtime"),
        (
            '<effectiveTime xsi:type="PIVL_TS"><period><low value="4" unit="h"/>'
            '<high value="6" unit="h"/></period></effectiveTime>'
            f"<precondition><criterion>{coded('pain')}</criterion></precondition>",
            "every 4 to 6 hours as needed for pain",
        ),
        (under(statement("substanceAdministration", 147, "<text>1 tab BID</text>")), "twice daily"),
    ],
    ids=range(8),
)
def test_a_frequency_is_put_in_words(timing, frequency):
    assert events("Medications", drug(more=timing))[0].frequency == frequency


@pytest.mark.parametrize(
    ("how", "active"),
    [
        ({"mood": "INT"}, True),
        ({"high": "UNK"}, True),
        ({"high": "20240401"}, False),
        ({"status": "aborted"}, False),
        ({"status": "suspended"}, False),
        ({"status": "completed"}, False),
        ({"status": "completed", "high": "21900101"}, True),
        ({"status": "completed", "more": status("55561003")}, True),
    ],
)
def test_a_medication_is_active_by_its_status_and_its_end(how, active):
    (event,) = events("Medications", drug(**how))
    assert (event.start_date, event.is_active) == (dt.date(2024, 3, 1), active)


def test_a_medication_with_no_start_says_so():
    (event,) = events("Medications", drug(low="UNK"))
    assert event.date == dt.date(2025, 4, 1)
    assert "no start date" in event.notes


def test_a_visit_has_its_doctor_and_only_the_diagnoses_that_hold():
    name = "<name><given>Ada</given><family>Quill</family></name>"
    inside = (
        coded("Check-up", tag="code")
        + during("202405140900")
        + f"<performer><assignedEntity><assignedPerson>{name}</assignedPerson></assignedEntity>"
        + "</performer>"
        + under(statement("act", 80, under(problem("Gout")) + under(problem(negated=True))))
    )
    (event,) = events("Encounters", statement("encounter", 49, inside))
    assert (event.title, event.doctor_name, event.diagnosis) == ("Check-up", "Ada Quill", ("Gout",))


def test_smoking_is_private_and_not_smoking_is_in_the_profile():
    def smoking(code):
        inside = f'<code code="ASSERTION"/>{when("20240514")}<value code="{code}"/>'
        return read(document(section("Social history", statement("observation", 78, inside))))

    assert smoking("8517006").profile.smoking_status == "Former smoker"
    (event,) = smoking("449868002").events
    assert (event.type, event.is_private) == ("vice", True)


def test_a_confidentiality_code_makes_what_it_covers_private():
    restricted, entry = '<confidentialityCode code="R"/>', concern(problem())
    plain = section("Results", result())
    parsed = read(document(section("Problems", entry, more=restricted), plain))
    assert [each.is_private for each in parsed.events] == [True, False]
    assert read(document(plain, header=restricted)).events[0].is_private


def test_a_security_label_on_an_entry_makes_only_that_entry_private():
    label = under('<observation><code code="SECCLASSOBS"/><value code="R"/></observation>', "COMP")
    found = events("Problems", concern(problem("Gout", more=label)), concern(problem()))
    assert [(each.name, each.is_private) for each in found] == [("Gout", True), ("Asthma", False)]


def test_a_dose_given_in_hospital_is_not_a_medication_still_taken():
    inside = when("202405140900") + product("Ketorolac")
    (event,) = events("Medications", statement("substanceAdministration", 16, inside))
    assert (event.end_date, event.is_active) == (dt.date(2024, 5, 14), False)


def test_a_visits_diagnosis_is_dated_by_the_visit_and_not_known_to_last():
    visit = f"<componentOf><encompassingEncounter>{when('20240514')}</encompassingEncounter>"
    diagnosis = statement("act", 80, under(problem("Sinusitis", "UNK")), "active")
    parsed = read(document(section("Assessment", diagnosis), header=visit + "</componentOf>"))
    seen, found = parsed.events
    assert (seen.type, seen.date, found.date) == ("doctor_visit", dt.date(2024, 5, 14), seen.date)
    assert (found.is_active, found.doubt) == (False, "status_unknown")


def test_a_zero_beside_a_null_flavor_is_no_result():
    absent = result('<value xsi:type="PQ" nullFlavor="NI" value="0" unit="mg/dL"/>')
    assert events("Results", panel(absent)) == ()
    assert marker(pq(0, "mg/dL")).value == 0


def test_a_unit_written_once_holds_for_both_ends():
    dose = '<doseQuantity unit="mg"><low value="1"/><high value="2"/></doseQuantity>'
    (event,) = events("Medications", drug(more=dose))
    assert event.dosage == "1 mg to 2 mg"


def test_results_under_an_observation_with_no_value_are_read():
    part = f"<observation>{coded('Sodium', tag='code')}{pq(140, 'mmol/L')}</observation>"
    holder = result(under(part, "COMP"), name="Electrolytes", loinc="24326-1")
    for entry in (holder, panel(holder)):
        (event,) = events("Results", entry)
        assert [(each.name, each.value) for each in event.biomarkers] == [("Sodium", 140)]


def test_a_problem_with_no_value_is_named_by_its_code_unless_that_is_general():
    entries = (
        concern(problem(None, more=coded("Hypertension", "38341003", "code"))),
        concern(problem(None, low=None, more=coded("Problem", "55607006", "code"))),
    )
    assert [event.name for event in events("Problems", *entries)] == ["Hypertension"]


def test_a_document_that_forgets_to_declare_xsi_is_read():
    whole = document(section("Results", result()))
    (event,) = read(
        whole.replace('xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"', "")
    ).events
    assert event.biomarkers[0].value == 90


def test_a_bare_loinc_code_names_its_result():
    entry = statement(
        "observation", 2, '<code code="2823-3"/>' + when("20240514") + pq(4, "mmol/L")
    )
    (event,) = events("Results", entry)
    assert (event.biomarkers[0].name, event.biomarkers[0].loinc) == ("Potassium", "2823-3")


@pytest.mark.parametrize("word", ["discontinued", "Stopped", "inactive", "on hold"])
def test_a_drug_stopped_in_plain_words_is_not_active(word):
    (event,) = events("Medications", drug(status=word))
    assert event.is_active is False


def test_a_problem_resolved_in_plain_words_is_not_active():
    entries = (concern(problem(), "resolved"), problem("Gout", status="resolved"))
    assert [event.is_active for event in events("Problems", *entries)] == [False, False]


@pytest.mark.parametrize("word", ["refused", "not-done", "held", "canceled", "entered-in-error"])
def test_a_vaccine_withheld_in_plain_words_was_not_given(word):
    shot = statement("substanceAdministration", 52, when("20241001") + product("Flu"), word)
    assert events("Immunizations", shot) == ()


def test_a_drugs_dates_are_found_behind_an_empty_time():
    (event,) = events("Medications", drug(low="UNK", more=during("20200101", "20210101")))
    assert (event.start_date, event.end_date) == (dt.date(2020, 1, 1), dt.date(2021, 1, 1))


def test_an_end_that_is_still_to_come_resolves_nothing():
    (event,) = events("Problems", concern(problem(high="21991231")))
    assert (event.is_active, event.end_date) == (True, None)


def test_a_number_is_preferred_to_a_word_beside_it():
    assert marker(coded("High") + pq(140, "mg/dL")).value == 140


def test_each_substance_of_an_allergy_is_read():
    role = "<participantRole><playingEntity><name>Iodine</name></playingEntity></participantRole>"
    entry = concern(allergy(more=f"<participant>{role}</participant>"))
    assert read(document(section("Allergies", entry))).profile.allergies == ("Penicillin", "Iodine")


@pytest.mark.parametrize("tag", ["act", "observation"])
def test_a_procedure_with_no_template_may_be_an_act_or_an_observation(tag):
    entry = f"<{tag}>{coded('Colonoscopy', tag='code')}{when('20240514')}</{tag}>"
    assert [event.name for event in events("Procedures", entry)] == ["Colonoscopy"]


def test_a_section_is_known_by_a_usual_title_alone():
    entry = f"<entry><observation>{coded('Latex')}</observation></entry>"
    title = "<title>Allergies &amp; Adverse Reactions:</title>"
    parsed = read(document(f"<component><section>{title}{entry}</section></component>"))
    assert parsed.profile.allergies == ("Latex",)

"""Where a section's text and its coded entries disagree."""

import pytest

from tests.support.ccda import (
    allergy,
    concern,
    document,
    drug,
    during,
    pq,
    problem,
    read,
    result,
    section,
    statement,
    under,
)

INACTIVE = under(statement("observation", 6, '<value code="73425007"/>'), "REFR")
WEIGHT = result(pq(88, "kg"), name="Body weight", loinc="29463-7")
SYSTOLIC = result(pq(132, "mm[Hg]"), name="Systolic", loinc="8480-6")
DIASTOLIC = result(pq(88, "mm[Hg]"), name="Diastolic", loinc="8462-4")
PENDING = result('<value nullFlavor="NA"/>', name="Cholesterol", loinc="2093-3")


def table(headings, *rows):
    def row(tag, cells):
        return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in cells.split("|")) + "</tr>"

    head = row("th", headings) if headings else ""
    return f"<table>{head}{''.join(row('td', each) for each in rows)}</table>"


@pytest.mark.parametrize(
    ("title", "entries", "text", "named"),
    [
        ("Results", [result()], table("Test|Value", "Glucose|90 mg/dL", "ALT|31 U/L"), "ALT"),
        ("Results", [result()], table("Test|May 2024|May 2023", "Glucose|90|104"), "Glucose"),
        ("Vitals", [WEIGHT, SYSTOLIC], table("", "Weight|88 kg", "BP|132/88"), "BP"),
        ("Vitals", [WEIGHT], table("Date|Weight|Pulse", "14 May 2024|88 kg|61"), "Pulse"),
        ("Medications", [drug()], table("Drug|Dose", "Atenolol|1", "Warfarin|1"), "Warfarin"),
        ("Problems", [problem()], "<list><item>Asthma</item><item>Gout</item></list>", "Gout"),
        ("Allergies", [allergy()], table("", "Substance|Reaction", "Penicillin|", "Egg|"), "Egg"),
    ],
)
def test_a_row_with_no_entry_is_named_and_its_text_is_kept(title, entries, text, named):
    parsed = read(document(section(title, *entries, text=text)))
    (skipped,) = parsed.skipped
    assert parsed.lost
    assert f"({named})" in skipped.reason
    (kept,) = (event for event in parsed.events if event.type == "document")
    assert named in "".join(kept.text)


@pytest.mark.parametrize(
    ("title", "entries", "text"),
    [
        ("Results", [result()], table("Test|Low|High|Value", "Glucose|70|99|90.0")),
        ("Results", [result()], table("", "Glucose|14 May 2024|90|70|99", "Accession|81234")),
        ("Results", [result()], table("Test|Value", "Glucose|90") * 2),
        ("Results", [PENDING], table("Test|Value|Range", "Cholesterol|Pending|&lt;200")),
        ("Vitals", [WEIGHT], table("Date|Weight", "05/14/2024|194 lb (88 kg)")),
        ("Vitals", [SYSTOLIC, DIASTOLIC], table("Sign|Reading|Time", "Blood pressure|132/88|9 AM")),
        ("Medications", [drug()], table("Medication|Sig", "Tenormin|Daily")),
        ("Medications", [drug()], table("", "Medication|Atenolol", "Prescriber|Ada Quill")),
        ("Medications", [drug()], table("Drug|Sig|Status", "Atenolol||", "Take with food")),
        ("Medications", [drug()], table("Drug|Sig", f"Atenolol|{table('', 'Supply|30')}")),
        ("Problems", [problem()], table("Problem", "Asthma") + table("Resolved", "None")),
        ("Allergies", [allergy(None, negated=True)], table("Allergen", "No Known Allergies")),
    ],
)
def test_a_table_that_only_shows_its_entries_raises_no_alarm(title, entries, text):
    parsed = read(document(section(title, *entries, text=text)))
    assert not parsed.lost
    assert "document" not in {event.type for event in parsed.events}


def test_a_restricted_sections_rows_are_not_named():
    text, label = table("Problem", "Asthma", "Gout"), '<confidentialityCode code="R"/>'
    parsed = read(document(section("Problems", problem(), text=text, more=label)))
    assert parsed.lost
    assert "Gout" not in parsed.skipped[0].reason
    assert all(event.is_private for event in parsed.events)


@pytest.mark.parametrize(
    ("entry", "text"),
    [
        (concern(allergy(more=INACTIVE)), ""),
        (concern(allergy(more=during("2010", "2011"))), ""),
        (concern(allergy(), "completed"), table("Substance|Status", "Penicillin|Active")),
    ],
)
def test_an_allergy_that_is_called_both_active_and_over_is_kept_with_a_warning(entry, text):
    parsed = read(document(section("Allergies", entry, text=text)))
    assert parsed.profile.allergies == ("Penicillin",)
    assert "It is kept" in parsed.skipped[0].reason

"""Builders for made-up C-CDA documents."""

from historian_contracts.imports import ImportOptions
from historian_extraction.formats import parse

LOINC = "2.16.840.1.113883.6.1"
SECTIONS = {
    "Results": "30954-2",
    "Vitals": "8716-3",
    "Problems": "11450-4",
    "Allergies": "48765-2",
    "Medications": "10160-0",
    "Medications given": "29549-3",
    "Immunizations": "11369-6",
    "Procedures": "47519-4",
    "Encounters": "46240-8",
    "Social history": "29762-2",
    "Family history": "10157-6",
    "Plan": "18776-5",
    "Assessment": "51848-0",
}


def patient(given="Pat", born="19800203", id_="p1"):
    return (
        f'<recordTarget><patientRole><id root="1.2.3" extension="{id_}"/><patient>'
        f"<name><given>{given}</given><family>Example</family></name>"
        f'<administrativeGenderCode code="F"/><birthTime value="{born}"/>'
        "</patient></patientRole></recordTarget>"
    )


def document(*sections, issued="20250401", who=None, header="", body=None):
    body = body or f"<structuredBody>{''.join(sections)}</structuredBody>"
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<ClinicalDocument xmlns="urn:hl7-org:v3" '
        'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">\n'
        f'<title>Summary</title><effectiveTime value="{issued}"/>{who or patient()}{header}\n'
        f"<component>{body}</component>\n</ClinicalDocument>\n"
    )


def section(title, *entries, text="", more=""):
    return (
        f'<component><section><code code="{SECTIONS[title]}"/><title>{title}</title>'
        f"<text>{text}</text>{more}"
        + "".join(f"\n<entry>{each}</entry>" for each in entries)
        + "</section></component>"
    )


def statement(tag, template, inside, status="completed", mood="EVN", negated=False, id_=None):
    return (
        f'<{tag} moodCode="{mood}" negationInd="{str(negated).lower()}">'
        f'<templateId root="2.16.840.1.113883.10.20.22.4.{template}"/>'
        + (f'<id root="1.2.3.4" extension="{id_}"/>' if id_ else "")
        + f'<statusCode code="{status}"/>{inside}</{tag}>'
    )


def under(inside, link="SUBJ"):
    return f'<entryRelationship typeCode="{link}">{inside}</entryRelationship>'


def when(stamp):
    return f'<effectiveTime value="{stamp}"/>' if stamp else ""


def during(low, high=None):
    ends = [
        f'<{end} {"value" if stamp[0].isdigit() else "nullFlavor"}="{stamp}"/>'
        for end, stamp in (("low", low), ("high", high))
        if stamp
    ]
    return f'<effectiveTime xsi:type="IVL_TS">{"".join(ends)}</effectiveTime>'


def coded(name, code="1", tag="value"):
    return f'<{tag} xsi:type="CD" code="{code}" displayName="{name}"/>'


def pq(value, unit):
    return f'<value xsi:type="PQ" value="{value}" unit="{unit}"/>'


def result(inside=None, at="20240514", name="Glucose", loinc="2345-7", template=2, **how):
    code = f'<code code="{loinc}" codeSystem="{LOINC}" displayName="{name}"/>'
    inside = code + when(at) + (inside or pq(90, "mg/dL"))
    return statement("observation", template, inside, **how)


def panel(*parts, more="", **how):
    components = "".join(f"<component>{each}</component>" for each in parts)
    return statement("organizer", 1, coded("Chemistry", tag="code") + more + components, **how)


def concern(inside, status="active"):
    return statement("act", 3, under(inside), status)


def problem(name="Asthma", low="20200203", high=None, more="", **how):
    value = coded(name, name) if name else ""
    return statement("observation", 4, during(low, high) + value + more, **how)


def allergy(name="Penicillin", more="", **how):
    code = coded(name, name, "code") if name else '<code nullFlavor="NA"/>'
    agent = f"<participantRole><playingEntity>{code}</playingEntity></participantRole>"
    inside = coded("Allergy to substance", "419199007") + f"<participant>{agent}</participant>"
    return statement("observation", 7, inside + more, **how)


def product(name):
    material = f"<manufacturedMaterial>{coded(name, name, 'code')}</manufacturedMaterial>"
    return f"<consumable><manufacturedProduct>{material}</manufacturedProduct></consumable>"


def drug(name="Atenolol 25 MG Oral Tablet", more="", low="20240301", high=None, **how):
    inside = during(low, high) + more + product(name)
    return statement("substanceAdministration", 16, inside, **{"status": "active"} | how)


def read(content, time_zone=None, **options):
    content = content.encode() if isinstance(content, str) else content
    return parse(content, ImportOptions(**options), time_zone)


def events(title, *entries, **parts):
    parsed = read(document(section(title, *entries, **parts)))
    assert not parsed.lost, parsed.skipped
    return parsed.events

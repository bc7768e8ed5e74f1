"""Whom a document is about, when it was made, and the visit that it belongs to."""

import re

from historian_contracts.errors import HistorianError
from historian_extraction.formats.ccda import care
from historian_extraction.formats.ccda.elements import Element, code_at, human_name
from historian_extraction.formats.ccda.entry import Document, Entry
from historian_extraction.formats.ccda.narrative import Narrative
from historian_extraction.formats.ccda.times import Clock, clock_for
from historian_extraction.formats.fhir.elements import Json, at, line, person_name

_SEXES = {"F": "female", "M": "male"}
_PLACEHOLDER = re.compile(r"[0-]*|[9-]{9,}|unk(nown)?", re.IGNORECASE)


def open_document(root: Element, file: str, key: str, time_zone: str | None) -> Document:
    issued = Clock().point(root) or Clock().start(root, "author/time")
    document = Document(root, file, key, Narrative(root), clock_for(issued, time_zone), issued)
    patients = [_patient(role) for role in root.iterfind("recordTarget/patientRole")] or [{}]
    names = {person_name(each.get("name")) for each in patients} - {None}
    if len(names) > 1 or len({each.get("birthDate") for each in patients} - {None}) > 1:
        raise HistorianError(
            "The document is about several patients at once, and doesn't say which entry is whose. "
            "Nothing was imported. Ask for a document on one person.",
            "several_patients",
        )
    id_ = at(patients[0].get("identifier"), "value") or (None if names else "unnamed")
    document.add("Patient", patients[0], "Patient", False, id_)
    return document


def read_visit(document: Document) -> None:
    """Unless an entry tells of that day's visit."""
    visit, start = document.visit, document.visited
    visits = (each for each in document.resources if each.kind == "Encounter")
    days = {str(at(each.get("period"), "start"))[:10] for each in visits}
    if visit is not None and start and start[:10] not in days:
        care.encounter(Entry(visit, document))


def _patient(role: Element) -> Json:
    identifiers = [
        {"system": each.get("root"), "value": value}
        for each in role.iterchildren("id")
        if not _PLACEHOLDER.fullmatch(value := _identifier(each))
    ]
    born = Clock().at(role, "patient/birthTime")
    return {
        "identifier": identifiers,
        "name": [human_name(each) for each in role.iterfind("patient/name")],
        "gender": _SEXES.get(code_at(role, "patient/administrativeGenderCode").upper()[:1]),
        "birthDate": born and born[:10],
    }


def _identifier(id_: Element) -> str:
    """A root alone is the person's only if it is a UUID. An OID names the hospital."""
    root = id_.get("root", "")
    return line(id_.get("extension")) or (root if "-" in root else "")

"""Allergies. One is dropped only if nothing in the document says that it is active."""

from historian_extraction.formats.ccda.concerns import (
    concern_of,
    shown,
    state_in,
    state_of,
    verification,
)
from historian_extraction.formats.ccda.elements import Element, child
from historian_extraction.formats.ccda.entry import Entry
from historian_extraction.formats.ccda.narrative import is_named
from historian_extraction.formats.ccda.tables import tables_in
from historian_extraction.formats.ccda.vocabulary import vocabulary
from historian_extraction.formats.fhir.elements import Json, codes
from historian_extraction.formats.harvest import SkipError


def allergy(entry: Entry) -> None:
    state = state_of(entry)
    for agent in _agents(entry):
        substance = _substance(entry, agent)
        if not is_named(substance):
            if entry.is_negated():
                raise SkipError("It says that no allergy is known.", lost=False)
            entry.required(substance)
        said = [state, concern_of(entry), shown(entry)]
        if any(said) and "active" not in said:
            said.append(_listed(entry, agent, substance["text"] or ""))
        entry.add(
            "AllergyIntolerance",
            code=substance,
            verificationStatus=verification(entry, state),
            clinicalStatus={"coding": [{"code": each} for each in said if each]},
        )


def allergens_in(entry: Entry) -> list[Json]:
    return [_substance(entry, agent) for agent in _agents(entry)]


def _agents(entry: Entry) -> list[Element | None]:
    agents = entry.element.findall("participant/participantRole/playingEntity")
    named: list[Element | None] = [each for each in agents if is_named(_named(entry, each))]
    return named or [None]


def _named(entry: Entry, agent: Element | None) -> Json:
    return entry.narrative.concept(child(agent, "code"), entry.narrative.name(child(agent, "name")))


def _substance(entry: Entry, agent: Element | None) -> Json:
    substance = _named(entry, agent)
    if is_named(substance) and not _is_general(substance):
        return substance
    narrative, kind = entry.narrative, entry.concept("value")
    told = narrative.name(child(agent, "name")) or narrative.name(entry.element.find("text"))
    return narrative.concept(None, told) if _is_general(kind) else kind


def _listed(entry: Entry, agent: Element | None, name: str) -> str | None:
    """Active, if a row says so that the substance points to or that has its name."""
    rows = [entry.narrative.cells(child(agent, "code/originalText"))]
    for section in entry.element.iterancestors("section"):
        rows += (
            row.cells
            for table in tables_in(section)
            for row in table
            if name and name.casefold() in map(str.casefold, row.cells)
        )
    return "active" if "active" in map(state_in, rows) else None


def _is_general(concept: Json) -> bool:
    return "any allergy" in map(vocabulary().codes.get, codes(concept))

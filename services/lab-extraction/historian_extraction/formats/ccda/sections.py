"""Walks a document's sections, and hands each statement to the reader of its kind."""

from collections.abc import Callable

from historian_extraction.formats.ccda import allergies, care, concerns, medications, observations
from historian_extraction.formats.ccda.elements import Element, code_at, plain, templates
from historian_extraction.formats.ccda.entry import Document, Entry, meaning_of, role_of
from historian_extraction.formats.ccda.vocabulary import vocabulary
from historian_extraction.formats.harvest import Harvest

_READERS: dict[str | None, Callable[[Entry], None]] = {
    "panel": observations.panel,
    "result": observations.result,
    "vital": observations.vital,
    "score": observations.score,
    "habit": observations.habit,
    "smoking status": observations.habit,
    "problem": concerns.problem,
    "allergy": allergies.allergy,
    "medication": medications.medication,
    "immunization": care.immunization,
    "procedure": care.procedure,
    "encounter": care.encounter,
}
_STATEMENTS = (
    "act",
    "organizer",
    "observation",
    "substanceAdministration",
    "procedure",
    "encounter",
    "supply",
)
# The older CCD has one template for results and vital signs, and one for drugs and vaccines.
_IN_SECTION = {
    ("vitals", "result"): "vital",
    ("vitals", "panel"): None,
    ("results", "vital"): "result",
    ("immunizations", "medication"): "immunization",
    ("allergies", "problem"): "allergy",
}


def read_entries(document: Document, harvest: Harvest) -> None:
    known = {each: (kind_of(each), heading_of(each)) for each in document.root.iter("section")}
    for holder in document.root.iter("entry"):
        sections = [known[each] for each in holder.iterancestors("section")]
        kind = next((kind for kind, _ in sections if kind), None)
        heading = sections[0][1] if sections else "Entries"
        for statement in holder.iterchildren(*_STATEMENTS):
            for role, entry in statements_in(Entry(statement, document, kind, heading)):
                _read(role, entry, harvest)


def kind_of(section: Element) -> str | None:
    title = (plain(section.find("title")) or "").lower().replace("&", "and").rstrip(": ")
    signs = (code_at(section), *templates(section), title)
    return next(filter(None, map(vocabulary().sections.get, signs)), None)


def heading_of(section: Element) -> str:
    return (plain(section.find("title")) or (kind_of(section) or "section").capitalize())[:80]


def statements_in(top: Entry) -> list[tuple[str | None, Entry]]:
    """Those that a reader takes, from inside the acts and organizers that only hold them."""
    found, waiting = [], [top]
    for entry in waiting:
        role = _role(entry)
        if role in _READERS:
            found.append((role, entry))
        elif role in (None, "diagnosis") and entry.element.tag in ("act", "organizer"):
            waiting += map(entry.inner, _held_by(entry.element))
    return found or [(_role(top), top)]


def _role(entry: Entry) -> str | None:
    element, section = entry.element, entry.section or ""
    role = role_of(element)
    only_holds = element.tag == "act" and element.find("entryRelationship/procedure") is not None
    if (
        role is None
        and not only_holds
        and meaning_of(element) not in ("status", "detail", "security")
    ):
        role = vocabulary().untemplated.get(section, {}).get(element.tag)
    return _IN_SECTION.get((section, role or ""), role)


def _held_by(holder: Element) -> list[Element]:
    inner = [
        (link.get("typeCode"), each)
        for link in holder.iterchildren("component", "entryRelationship")
        for each in link.iterchildren(*_STATEMENTS)
        if link.get("typeCode") not in ("RSON", "MFST", "CAUS")
    ]
    known = [each for _, each in inner if role_of(each) in _READERS]
    # Beside a concern's problem or allergy, anything else is a remark on it.
    if known and holder.tag == "act":
        return known
    return [each for link, each in inner if link != "REFR"]


def _read(role: str | None, entry: Entry, harvest: Harvest) -> None:
    if role == "note":
        return
    if role == "plan" or entry.section == "plans":
        harvest.tally(entry.heading, "It is only planned.")
    elif role not in _READERS or entry.section == "not events":
        harvest.tally(entry.heading, "The record has no event for this kind of entry.")
    elif role != "problem" and (entry.relative() is not None or entry.section == "family history"):
        harvest.tally(entry.heading, "It is about a relative, not the patient.")
    else:
        with harvest.attempt(entry.where):
            _READERS[role](entry)

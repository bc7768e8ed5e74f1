"""One statement of a document, with what it inherits from the section and the acts around it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from historian_extraction.formats.ccda.elements import (
    Element,
    attribute,
    child,
    code_at,
    human_name,
    plain,
    related,
    says_true,
    templates,
)
from historian_extraction.formats.ccda.narrative import Narrative, is_named
from historian_extraction.formats.ccda.times import Clock
from historian_extraction.formats.ccda.vocabulary import vocabulary
from historian_extraction.formats.fhir.elements import Json, codes, line, person_name
from historian_extraction.formats.fhir.resource import Resource
from historian_extraction.formats.fhir.vocabulary import vocabulary as fhir_vocabulary
from historian_extraction.formats.harvest import SkipError

_WITHDRAWN = {"nullified": "entered-in-error", "obsolete": "entered-in-error"}
_NOT_DONE = {"cancelled": "cancelled", "aborted": "aborted", "new": "planned"}


@dataclass
class Document:
    """`key` tells it from the others of its zip."""

    root: Element
    file: str
    key: str
    narrative: Narrative
    clock: Clock
    issued: str | None
    resources: list[Resource] = field(default_factory=list)

    @property
    def visit(self) -> Element | None:
        return self.root.find("componentOf/encompassingEncounter")

    @property
    def visited(self) -> str | None:
        return self.clock.point(self.visit)

    @cached_property
    def restricted(self) -> set[Element]:
        """What carries a label. A security observation labels the whole entry that it is in."""
        labels = fhir_vocabulary().restricted
        found = [
            each.getparent()
            for each in self.root.iter("confidentialityCode")
            if code_at(each, ".").lower() in labels
        ]
        for each in self.root.iter("observation"):
            if meaning_of(each) == "security" and code_at(each, "value").lower() in labels:
                found += each.iterancestors("entry")
        return {each for each in found if each is not None}

    @cached_property
    def subjects(self) -> dict[Element, Element]:
        """By the section or the statement that names one."""
        return {
            holder: each
            for each in self.root.iter("relatedSubject")
            for holder in list(each.iterancestors())[1:2]
        }

    def add(self, kind: str, body: Json, label: str, private: bool, id_: str | None) -> Json:
        """Gives a reference to the new resource. The patient is added first."""
        url = f"urn:ccda:{self.key}.{len(self.resources)}"
        if self.resources:
            body["subject"] = {"reference": self.resources[0].full_url}
        given = {name: value for name, value in body.items() if value is not None}
        label = f"{self.file}, {label}" if self.file else label
        self.resources.append(Resource(kind, id_, given, "", url, private=private, label=label))
        return {"reference": url}


@dataclass(frozen=True, slots=True)
class Entry:
    element: Element
    document: Document
    section: str | None = None
    heading: str = "Header"
    around: tuple[Element, ...] = ()
    """The acts and organizers that hold it, nearest first."""

    @property
    def narrative(self) -> Narrative:
        return self.document.narrative

    @property
    def clock(self) -> Clock:
        return self.document.clock

    @property
    def label(self) -> str:
        return f"{self.heading}, line {self.element.sourceline}"

    @property
    def where(self) -> str:
        return f"{self.document.file}, {self.label}" if self.document.file else self.label

    def inner(self, element: Element) -> "Entry":
        around = (self.element, *self.around)
        return Entry(element, self.document, self.section, self.heading, around)

    def add(self, kind: str, **body: Any) -> Json:
        comments = (each for each in related(self.element, "act") if role_of(each) == "comment")
        notes = [*body.pop("note", ()), *(self.narrative.text(c.find("text")) for c in comments)]
        body["note"] = list(filter(None, notes)) or None
        return self.document.add(kind, body, self.label, self.is_private(), id_of(self.element))

    def concept(self, path: str) -> Json:
        """Named by the entry's own text where the code has no name."""
        fallback = self.narrative.name(self.element.find("text"))
        return self.narrative.concept(self.element.find(path), fallback)

    def required(self, concept: Json) -> Json:
        """A section with nothing to say still has to hold an entry."""
        known = vocabulary()
        none_known = "none known" in map(known.codes.get, codes(concept))
        if none_known or known.none_known.fullmatch(concept["text"] or ""):
            raise SkipError("It says that none is known.", lost=False)
        if not is_named(concept):
            lost = bool(self.clock.point(self.element)) and not self.is_negated()
            raise SkipError("It has neither a name nor a code.", lost=lost)
        return concept

    def is_negated(self) -> bool:
        flags = ("negationInd", "{urn:hl7-org:sdtc}valueNegationInd")
        return any(says_true(each, flag) for each in (self.element, *self.around) for flag in flags)

    def unreal(self, negated: str, moods: tuple[str, ...] = ("EVN",)) -> str | None:
        """The FHIR status, if this did not happen."""
        for each in (self.element, *self.around):
            if withdrawn := _WITHDRAWN.get(status_code(each)):
                return withdrawn
        if self.is_negated():
            return negated
        if any(each.get("moodCode", "EVN") not in moods for each in (self.element, *self.around)):
            return "planned"
        panels = (each for each in self.around if each.tag == "organizer")
        given = (_NOT_DONE.get(status_code(each)) for each in (self.element, *panels))
        return next(filter(None, given), None)

    def is_private(self) -> bool:
        restricted = self.document.restricted
        return bool(restricted) and not restricted.isdisjoint(self._holders())

    def relative(self) -> Element | None:
        """Whom it is about, if that is not the patient."""
        subjects = self.document.subjects
        subject = next((subjects[each] for each in self._holders() if each in subjects), None)
        is_self = subject is not None and subject.get("classCode") == "PAT"
        return None if is_self or code_at(subject) in ("SELF", "ONESELF") else subject

    def recorded(self) -> str | None:
        times = (self.clock.start(each, "author/time") for each in (self.element, *self.around))
        return next(filter(None, times), None)

    def reasons(self) -> list[Json]:
        """A restricted reason must not show through an entry that is not."""
        reasons = map(self.inner, related(self.element, "observation", "RSON"))
        return [
            each.concept("value")
            for each in reasons
            if not each.unreal("refuted") and (self.is_private() or not each.is_private())
        ]

    def _holders(self) -> tuple[Element, ...]:
        return self.element, *self.element.iterancestors()


def role_of(statement: Element) -> str | None:
    return next(filter(None, map(vocabulary().entries.get, templates(statement))), None)


def meaning_of(statement: Element) -> str | None:
    return vocabulary().codes.get(code_at(statement))


def status_code(statement: Element) -> str:
    written = code_at(statement, "statusCode").lower().replace(" ", "-").replace("_", "-")
    return vocabulary().status_words.get(written, written)


def id_of(element: Element) -> str | None:
    for each in element.iterchildren("id"):
        if each.get("root") and not each.get("nullFlavor"):
            return line("-".join(filter(None, (each.get("root"), each.get("extension")))))
    return None


def clinician(role: Element | None) -> Json | None:
    name = child(role, "assignedPerson/name")
    shown = None if name is None else person_name(human_name(name), titled=True)
    return {"display": shown} if shown else None


def named(element: Element | None, *paths: str) -> Json | None:
    """A reference by the first name that is given."""
    names = (plain(child(element, p)) for p in paths if not attribute(element, p, "nullFlavor"))
    return next(({"display": name} for name in names if name), None)

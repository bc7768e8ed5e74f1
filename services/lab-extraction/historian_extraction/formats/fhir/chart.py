"""One person's resources, with the look-ups that every kind of event needs."""

import datetime as dt
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from historian_extraction.formats.dates import Calendar, Moment
from historian_extraction.formats.fhir.elements import (
    at,
    distinct,
    line,
    listed,
    notes_of,
    paragraphs,
    person_name,
    word,
    words,
)
from historian_extraction.formats.fhir.references import Index
from historian_extraction.formats.fhir.resource import Resource
from historian_extraction.formats.fhir.status import why_not_real
from historian_extraction.formats.harvest import Harvest, SkipError


@dataclass
class Chart:
    index: Index
    calendar: Calendar
    harvest: Harvest
    own: list[Resource]
    real: dict[str, list[Resource]]
    """By type: those of `own` that happened."""
    sex: str | None = None
    born: dt.date | None = None
    smoking: list[tuple[Moment | None, str | None]] = field(default_factory=list)
    """Each smoking status, or None where it may not go in the profile."""
    undated_conditions: list[str] = field(default_factory=list)

    def encounter(self, resource: Resource) -> Resource | None:
        context = resource.get("context")
        reference = resource.get("encounter") or at(context, "encounter") or context
        return self.index.find(reference, resource, "Encounter")

    def encounter_start(self, resource: Resource) -> object:
        encounter = self.encounter(resource)
        return encounter and at(encounter.get("period"), "start")

    def dated(self, resource: Resource, *candidates: object) -> Moment:
        moment = self.calendar.first(*candidates, self.encounter_start(resource))
        if moment is None:
            raise SkipError("It has no date.")
        return moment

    def name(self, reference: object, referrer: Resource) -> str | None:
        """Of a person, an organization or a place."""
        target = self.index.find(reference, referrer)
        if target and target.kind == "PractitionerRole":
            reference = target.get("practitioner") or reference
            target = self.index.find(reference, target, "Practitioner")
        name = target and person_name(target.get("name"), titled=True)
        return name or line(at(reference, "display"))

    def kind(self, reference: object, referrer: Resource) -> str | None:
        target = self.index.find(reference, referrer)
        if target:
            return target.kind
        written = f"{at(reference, 'type')} {at(reference, 'reference')}"
        kinds = ("Practitioner", "Organization", "Patient", "RelatedPerson", "Device")
        return next((kind for kind in kinds if kind in written), None)

    def clinician(self, references: object, referrer: Resource) -> str | None:
        names = (
            self.name(reference, referrer)
            for reference in listed(references)
            if self.kind(reference, referrer) in (None, "Practitioner", "PractitionerRole")
        )
        return next(filter(None, names), None)

    def reasons(self, resource: Resource, *references: object) -> tuple[str, ...]:
        linked = [*listed(resource.get("reasonReference")), *references]
        named = (self.problem(reference, resource) for reference in linked)
        return distinct([*words(resource.get("reasonCode") or resource.get("reason")), *named])

    def problem(self, reference: object, referrer: Resource) -> str | None:
        target = self.index.find(reference, referrer)
        if target is None:
            return line(at(reference, "display"))
        return word(target.get("code")) if may_be_named(target, referrer) else None

    @cached_property
    def conditions_by_encounter(self) -> dict[Resource | None, list[Resource]]:
        found: dict[Resource | None, list[Resource]] = {}
        for condition in self.real["Condition"]:
            found.setdefault(self.encounter(condition), []).append(condition)
        return found


def may_be_named(target: Resource, referrer: Resource) -> bool:
    """A private diagnosis must not show through the visit or the drug that points to it."""
    return (referrer.private or not target.private) and not why_not_real(target)


def common(resource: Resource, moment: Moment, *notes: str | None) -> dict[str, Any]:
    return moment.fields() | {
        "notes": paragraphs([*notes, *notes_of(resource.body)]),
        "is_private": resource.private,
        "source_id": resource.source_id,
    }


def ending(start: Moment, end: Moment | None) -> tuple[Any, str | None]:
    """The end date, or a note on why the one given can't stand as a day."""
    if end is None:
        return None, None
    if end.precision != "day":
        return None, f"The source gives the end only as {end}."
    if end.date < start.date:
        return None, f"The source gives the end as {end}, which is before the start."
    return end.date, None


def still_running(over: bool, active: bool, end: Moment | None, end_date: object) -> bool | None:
    """None leaves it to the event, which compares its end date with today."""
    if over:
        return False
    return active if end and end_date is None else None

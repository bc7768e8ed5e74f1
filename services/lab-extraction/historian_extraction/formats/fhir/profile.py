"""Who the person is: name, birth, allergies, family history and smoking."""

import datetime as dt
import re

from historian_contracts.profile import Profile
from historian_extraction.formats.fhir.chart import Chart
from historian_extraction.formats.fhir.elements import (
    at,
    code_of,
    codes,
    distinct,
    line,
    many,
    name_or_code,
    person_name,
    word,
)
from historian_extraction.formats.fhir.resource import Resource
from historian_extraction.formats.fhir.vocabulary import vocabulary
from historian_extraction.formats.harvest import SkipError

_RESTRICTED = "It is restricted, and the profile has no private part. Add it by hand if you wish."


def sex_of(patients: list[Resource]) -> str | None:
    written = next(filter(None, (line(each.get("gender")) for each in patients)), "").lower()
    known = (sex for sex, signs in vocabulary().sexes.items() if written in signs)
    return next(known, None if written in ("", "unknown", "u") else written)


def birth_of(patients: list[Resource], chart: Chart) -> dt.date | None:
    for patient in patients:
        with chart.harvest.attempt(f"{patient.where}, birthDate"):
            # A birthday is the same in every time zone.
            born = chart.calendar.read(re.sub(r"T\d.*", "", line(patient.get("birthDate")) or ""))
            if born and born.precision != "day":
                raise SkipError(f'The profile needs a whole date, not "{born}".', lost=False)
            if born:
                return born.date
    return None


def read_profile(patients: list[Resource], chart: Chart) -> Profile:
    allergies = []
    for allergy in chart.real["AllergyIntolerance"]:
        with chart.harvest.attempt(allergy.where):
            allergies.append(_allergen(allergy, chart))
    family: dict[str, tuple[str, ...]] = {}
    for member in chart.real["FamilyMemberHistory"]:
        with chart.harvest.attempt(member.where):
            relative, conditions = _relative(member)
            family[relative] = distinct([*family.get(relative, ()), *conditions])
    return Profile(
        display_name=next(filter(None, (person_name(each.get("name")) for each in patients)), None),
        gender=chart.sex,
        date_of_birth=chart.born,
        medical_conditions=distinct(chart.undated_conditions),
        allergies=distinct(allergies),
        family_history=dict(family),
        smoking_status=_latest_smoking(chart),
    )


def _allergen(allergy: Resource, chart: Chart) -> str:
    concept = allergy.get("code") or allergy.get("substance")
    concept = concept or at(allergy.get("reaction"), "substance")
    if not (name := name_or_code(concept)):
        raise SkipError("It doesn't say what the allergy is to.")
    # Only at the start: "Penicillin, reaction not known" is an allergy.
    if any(vocabulary().no_allergy.match(text or "") for text in (name, code_of(concept))):
        raise SkipError("It says that no allergy is known.", lost=False)
    if vocabulary().allergies_unknown.fullmatch(name.strip(" .")):
        raise SkipError(f'"{name}" only holds a place, and is no allergy.', lost=False)
    states = codes(allergy.get("clinicalStatus") or allergy.get("status"))
    is_over = states & {"resolved", "inactive"}
    if is_over and "active" not in states:
        raise SkipError("The allergy is resolved or inactive.", lost=False)
    if allergy.private:
        raise SkipError(_RESTRICTED)
    if is_over:
        doubt = (
            f'The file says both that the allergy "{name[:100]}" is active and that it is not. '
            "It is kept. Remove it from the profile if it has ended."
        )
        chart.harvest.skip(allergy.where, doubt, lost=False)
    return name


def _relative(member: Resource) -> tuple[str, tuple[str, ...]]:
    conditions = distinct(name_or_code(each.get("code")) for each in many(member.get("condition")))
    if not conditions:
        raise SkipError("It names no condition.", lost=False)
    if member.private:
        raise SkipError(_RESTRICTED)
    relation = member.get("relationship")
    known = vocabulary().relatives.get((code_of(relation) or "").upper())
    return line((word(relation) or known or "relative").lower()) or "relative", conditions


def _latest_smoking(chart: Chart) -> str | None:
    # On a tie, the status that must stay out of the profile wins.
    ranked = [
        (moment.date if moment else dt.date.min, (moment and moment.time) or dt.time(), not status)
        for moment, status in chart.smoking
    ]
    return chart.smoking[ranked.index(max(ranked))][1] if ranked else None

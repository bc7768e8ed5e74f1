"""Problems, allergies and family history, and whether each still holds."""

import re

from historian_extraction.formats.ccda.elements import attribute, child, code_at, related
from historian_extraction.formats.ccda.entry import Entry, meaning_of, role_of, status_code
from historian_extraction.formats.ccda.narrative import is_named
from historian_extraction.formats.ccda.vocabulary import vocabulary
from historian_extraction.formats.fhir.elements import Json, codes
from historian_extraction.formats.harvest import SkipError

_CONCERNS = {"active": "active", "completed": "resolved", "suspended": "inactive"}
_CONCERNS |= {"aborted": "inactive"}
_LABELLED_STATUS = re.compile(r".*\bstatus\W+", re.IGNORECASE | re.DOTALL)


def problem(entry: Entry) -> None:
    if entry.relative() is not None or entry.section == "family history":
        _of_a_relative(entry)
        return
    element, clock = entry.element, entry.clock
    state = _state(entry)
    of_a_visit = entry.section == "diagnoses" or "diagnosis" in map(role_of, entry.around)
    category = "problem-list-item" if entry.section == "problems" else None
    noted = (clock.start(each) for each in entry.around)
    visit = clock.point(entry.document.root.find("componentOf/encompassingEncounter"))
    if of_a_visit and entry.section != "problems":
        # Systems mark every diagnosis of a visit active, and nobody goes back to end it.
        state, category = None if state == "active" else state, "encounter-diagnosis"
    entry.add(
        "Condition",
        code=entry.required(problem_in(entry)),
        verificationStatus=entry.unreal("refuted") or ("refuted" if state == "refuted" else None),
        clinicalStatus=state,
        category=category,
        onsetDateTime=clock.start(element),
        abatementDateTime=clock.at(element, "effectiveTime/high"),
        recordedDate=next(filter(None, noted), None)
        or (visit if of_a_visit else None)
        or entry.recorded(),
    )


def problem_in(entry: Entry) -> Json:
    concept = entry.concept("value")
    return concept | {"text": concept["text"] or entry.narrative.name(entry.element.find("value"))}


def allergy(entry: Entry) -> None:
    agent = entry.element.find("participant/participantRole/playingEntity")
    name = entry.narrative.name(child(agent, "name"))
    substance = entry.narrative.concept(child(agent, "code"), name)
    if not is_named(substance) or _is_general(substance):
        kind = entry.concept("value")
        told = name or entry.narrative.name(entry.element.find("text"))
        substance = entry.narrative.concept(None, told) if _is_general(kind) else kind
    if not is_named(substance):
        if entry.is_negated():
            raise SkipError("It says that no allergy is known.", lost=False)
        entry.required(substance)
    state = _state(entry)
    entry.add(
        "AllergyIntolerance",
        code=substance,
        verificationStatus=entry.unreal("refuted") or ("refuted" if state == "refuted" else None),
        clinicalStatus=state,
    )


def stated(entry: Entry) -> str | None:
    """What a status observation under the entry says."""
    states = vocabulary().states
    holders = (entry.element, *entry.around)
    for each in (inner for holder in holders for inner in related(holder, "observation")):
        if "status" in (role_of(each), meaning_of(each)):
            words = entry.narrative.concept(each.find("value"))["text"] or ""
            if state := states.get(code_at(each, "value")) or states.get(words.lower()):
                return state
    return None


def shown(entry: Entry) -> str | None:
    """The status in the entry's row of the narrative, which is what its author saw."""
    pointers = (entry.element.find(path) for path in ("text", "value/originalText"))
    cells = next(filter(None, map(entry.narrative.cells, pointers)), [])
    words = (_LABELLED_STATUS.sub("", cell).lower() for cell in cells)
    found = {vocabulary().states.get(word) for word in words if word != "chronic"} - {None}
    return found.pop() if len(found) == 1 else None


def _state(entry: Entry) -> str | None:
    if state := stated(entry):
        return state
    if entry.clock.at(entry.element, "effectiveTime/high"):
        return "resolved"
    if state := shown(entry):
        return state
    acts = (_CONCERNS.get(status_code(each)) for each in entry.around if each.tag == "act")
    concern = next(acts, None)
    if attribute(entry.element, "effectiveTime/high", "nullFlavor") == "UNK":
        # The standard means "ended, on an unknown day". Many systems mean "no end is known".
        return None if concern == "active" else "resolved"
    return concern or ("active" if status_code(entry.element) == "active" else None)


def _is_general(concept: Json) -> bool:
    return "any allergy" in map(vocabulary().codes.get, codes(concept))


def _of_a_relative(entry: Entry) -> None:
    relative = entry.relative()
    entry.add(
        "FamilyMemberHistory",
        status=entry.unreal("refuted"),
        relationship=entry.narrative.concept(child(relative, "code")),
        condition=[{"code": entry.required(problem_in(entry))}],
    )

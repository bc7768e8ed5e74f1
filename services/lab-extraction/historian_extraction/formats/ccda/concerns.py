"""Problems and family history, and whether a concern still holds."""

import datetime as dt
import re

from historian_extraction.formats.ccda.elements import attribute, child, code_at, related
from historian_extraction.formats.ccda.entry import Entry, meaning_of, role_of, status_code
from historian_extraction.formats.ccda.vocabulary import vocabulary
from historian_extraction.formats.fhir.elements import Json

_CONCERNS = {"active": "active", "completed": "resolved", "suspended": "inactive"}
_CONCERNS |= {"aborted": "inactive"}
_LABELLED_STATUS = re.compile(r".*\bstatus\W+", re.IGNORECASE | re.DOTALL)


def problem(entry: Entry) -> None:
    if entry.relative() is not None or entry.section == "family history":
        _of_a_relative(entry)
        return
    element, clock = entry.element, entry.clock
    state = state_of(entry)
    of_a_visit = entry.section == "diagnoses" or "diagnosis" in map(role_of, entry.around)
    category = "problem-list-item" if entry.section == "problems" else None
    noted = (clock.start(each) for each in entry.around)
    if of_a_visit and entry.section != "problems":
        # Systems mark every diagnosis of a visit active, and nobody goes back to end it.
        state, category = None if state == "active" else state, "encounter-diagnosis"
    entry.add(
        "Condition",
        code=entry.required(problem_in(entry)),
        verificationStatus=verification(entry, state),
        clinicalStatus=state,
        category=category,
        onsetDateTime=clock.start(element),
        abatementDateTime=_ended(entry),
        recordedDate=next(filter(None, noted), None)
        or (entry.document.visited if of_a_visit else None)
        or entry.recorded(),
    )


def problem_in(entry: Entry) -> Json:
    concept = entry.concept("value")
    if entry.element.find("value") is None and meaning_of(entry.element) != "any problem":
        # The code should only say what kind of problem it is, but some put the problem there.
        concept = entry.concept("code")
    return concept | {"text": concept["text"] or entry.narrative.name(entry.element.find("value"))}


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
    return state_in(next(filter(None, map(entry.narrative.cells, pointers)), []))


def state_in(cells: list[str]) -> str | None:
    words = (_LABELLED_STATUS.sub("", cell).lower() for cell in cells)
    found = {vocabulary().states.get(word) for word in words if word != "chronic"} - {None}
    return found.pop() if len(found) == 1 else None


def concern_of(entry: Entry) -> str | None:
    acts = (_CONCERNS.get(status_code(each)) for each in entry.around if each.tag == "act")
    return next(acts, None)


def state_of(entry: Entry) -> str | None:
    if state := stated(entry):
        return state
    if _ended(entry):
        return "resolved"
    if state := shown(entry):
        return state
    concern = concern_of(entry)
    if attribute(entry.element, "effectiveTime/high", "nullFlavor") == "UNK":
        # The standard means "ended, on an unknown day". Many systems mean "no end is known".
        return None if concern == "active" else "resolved"
    return concern or vocabulary().states.get(code_at(entry.element, "statusCode").lower())


def verification(entry: Entry, state: str | None) -> str | None:
    return entry.unreal("refuted") or ("refuted" if state == "refuted" else None)


def _ended(entry: Entry) -> str | None:
    """An end that is still to come is a due date, or stands for "never"."""
    end = entry.clock.at(entry.element, "effectiveTime/high")
    is_iso = re.match(r"\d{4}-", end or "")
    tomorrow = dt.datetime.now(dt.UTC).date() + dt.timedelta(1)
    return None if end and is_iso and end[:10] > tomorrow.isoformat() else end


def _of_a_relative(entry: Entry) -> None:
    relative = entry.relative()
    entry.add(
        "FamilyMemberHistory",
        status=entry.unreal("refuted"),
        relationship=entry.narrative.concept(child(relative, "code")),
        condition=[{"code": entry.required(problem_in(entry))}],
    )

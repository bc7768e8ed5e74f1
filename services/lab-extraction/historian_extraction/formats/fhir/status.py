"""Tells what happened from what was withdrawn, ruled out or only planned."""

import re
import unicodedata
from functools import lru_cache

from historian_extraction.formats.fhir.elements import at, codes, is_true, line
from historian_extraction.formats.fhir.resource import Resource
from historian_extraction.formats.fhir.values import has_value
from historian_extraction.formats.fhir.vocabulary import vocabulary
from historian_extraction.formats.harvest import SkipError

# The first is R4's. The others are how earlier versions say that something did not happen.
_NEGATIONS = ("doNotPerform", "notGiven", "notDone", "notPerformed", "wasNotGiven", "wasNotTaken")


def states(resource: Resource) -> set[str]:
    found: set[str] = set()
    for name in ("status", "verificationStatus", "docStatus", "intent"):
        if name in resource.body:
            found |= codes(resource.get(name))
    return set(map(_as_code, found))


@lru_cache(maxsize=256)
def _as_code(state: str) -> str:
    """A hand-typed "Entered in error." must not pass for a status that is merely unknown."""
    return "-".join(re.findall("[a-z]+", unicodedata.normalize("NFKC", state)))


def why_not_real(resource: Resource) -> str | None:
    reasons = vocabulary().left_out
    found = states(resource)
    if resource.kind == "Observation" and (has_value(resource.body) or resource.get("component")):
        found.discard("registered")
    for state in sorted(found):
        if reason := reasons.get(resource.kind, {}).get(state) or reasons["any"].get(state):
            return f"{reason} ({state})."
    for name in _NEGATIONS:
        if name in resource.body and is_true(resource.get(name)):
            return f"It says that this was not done, or must not be ({name})."
    return "It was not taken." if resource.get("taken") == "n" else None


def require_real(resource: Resource) -> None:
    if reason := why_not_real(resource):
        raise SkipError(reason, lost=False)
    if modifier := resource.get("modifierExtension"):
        name = line(at(modifier, "url")) or "modifierExtension"
        raise SkipError(f"An extension that may reverse its meaning is not understood: {name}")

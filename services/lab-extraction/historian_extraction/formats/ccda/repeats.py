"""A portal's documents repeat each other. Each thing is kept once, as the newest one tells it."""

import json
from collections.abc import Hashable

from historian_extraction.formats.fhir.elements import at, code_of, listed, word
from historian_extraction.formats.fhir.references import url_of
from historian_extraction.formats.fhir.resource import Resource
from historian_extraction.formats.harvest import Harvest

_NAMED_BY = ("code", "medicationCodeableConcept", "vaccineCode", "type", "condition")
_DATED_BY = (
    "effectiveDateTime",
    "onsetDateTime",
    "performedDateTime",
    "occurrenceDateTime",
    "date",
)
_TOLD_APART_BY = ("value", "content", "conclusion", "relationship", "participant")
_SAME_DRUG = {"MedicationRequest": "MedicationStatement"}
# These may move between documents, when the onset is corrected.
_KNOWN_BY_ID_ALONE = ("Condition", "AllergyIntolerance")


def told_once(
    documents: list[list[Resource]], own: list[Resource], harvest: Harvest
) -> list[Resource]:
    """`documents` are newest first. Within one of them nothing counts as a repeat."""
    kept = set(own)
    repeats: dict[Resource, Resource] = {}
    newer: dict[Hashable, Resource] = {}
    for resources in documents:
        keys = {each: _keys(each) for each in resources if each in kept}
        for resource, names in keys.items():
            if first := next((newer[name] for name in names if name in newer), None):
                repeats[resource] = first
                _inherit(first, resource)
                harvest.tally(resource.kind, "A newer document in the zip has it too.")
        for resource, names in keys.items():
            for name in names:
                newer.setdefault(name, repeats.get(resource, resource))
    gone = {each.full_url for each in repeats}
    return [each for each in own if each not in repeats and not _is_emptied(each, gone)]


def _is_emptied(panel: Resource, gone: set[str | None]) -> bool:
    results = {url_of(each) for each in listed(panel.get("result"))}
    return bool(results) and None not in results and results <= gone


def _inherit(newer: Resource, older: Resource) -> None:
    newer.private = newer.private or older.private
    # What has no date of its own is dated by the first document that tells of it.
    for name in ("dateAsserted", "issued"):
        if newer.get(name) and older.get(name):
            newer.body[name] = min(newer.get(name), older.get(name))


def _keys(resource: Resource) -> list[Hashable]:
    if resource.get("result"):
        # A panel stands or falls with its results.
        return []
    kind, get = _SAME_DRUG.get(resource.kind, resource.kind), resource.get
    concept = next(filter(None, map(get, _NAMED_BY)), None)
    concept = at(concept, "code") or concept
    names = set(filter(None, (code_of(concept), (word(concept) or "").casefold()))) or {""}
    period = get("effectivePeriod") or get("period")
    when = next(filter(None, map(get, _DATED_BY)), None) or at(period, "start") or ""
    details = {k: v for k, v in resource.body.items() if k.startswith(_TOLD_APART_BY)}
    details["dose"] = None if when else at(get("dosage"), "doseQuantity")
    details["of a visit"] = get("category") == "encounter-diagnosis"
    told = json.dumps(details, sort_keys=True)
    moment = when if kind in ("Observation", "MedicationAdministration") else when[:10]
    keys: list[Hashable] = [(kind, name, moment, told) for name in names]
    if resource.id and kind not in ("DocumentReference", "FamilyMemberHistory"):
        # Some systems number the entries of each document from 1, so an id alone proves nothing.
        day = None if kind in _KNOWN_BY_ID_ALONE else moment
        keys += [(kind, name, day, resource.id) for name in names]
    return keys

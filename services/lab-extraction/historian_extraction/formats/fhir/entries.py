"""Unpacks bundles, arrays and lines into the current version of each resource."""

import datetime as dt
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from historian_contracts.errors import HistorianError
from historian_extraction.formats.fhir.elements import (
    Json,
    at,
    codes,
    line,
    listed,
    many,
    person_name,
    word,
)
from historian_extraction.formats.fhir.files import Source
from historian_extraction.formats.fhir.references import type_and_id, unversioned, url_of
from historian_extraction.formats.fhir.resource import Resource, is_restricted
from historian_extraction.formats.harvest import Harvest

# With no version numbers, a result's status still shows which copy came later. Final is 1.
_STAGES = {"registered": -1, "preliminary": 0, "amended": 2, "corrected": 2, "entered-in-error": 3}


@dataclass(slots=True)
class _Version:
    resource: Resource
    in_history: bool = False
    deleted: bool = False
    number: int | None = None
    updated: object = None
    owner: object = None
    """Two resources with one id are two things if their owners differ."""


def unpack(sources: list[Source], harvest: Harvest, by_hospital: bool = False) -> list[Resource]:
    """`by_hospital` says that each patient id marks another server, with ids of its own."""
    walk = _Walk(harvest)
    versions: list[_Version] = []
    # Resources in no bundle look first among their neighbours for what they refer to.
    scopes: dict[str, int] = {}
    for name, values in sources:
        for version in walk.file(name, values):
            resource = version.resource
            version.owner = hospital = _patient_id(resource) if by_hospital else None
            if resource.bundle == 0:
                scope = hospital or name.rpartition("/")[0]
                resource.bundle = scopes.setdefault(scope, -len(scopes))
            versions.append(version)
    if not by_hospital:
        _mark_owners(versions)
    resources = _current(versions, harvest)
    if resources and all(resource.kind == "OperationOutcome" for resource in resources):
        _refuse_server_error(resources[0])
    return resources


def _mark_owners(versions: list[_Version]) -> None:
    """By the one patient of each bundle or folder, since two people's files may share ids."""
    people: dict[int, set[object]] = {}
    for each in (version.resource for version in versions if version.resource.kind == "Patient"):
        first_name = (person_name(each.get("name")) or "").casefold().partition(" ")[0]
        people.setdefault(each.bundle, set()).add((first_name, line(each.get("birthDate"))))
    owners = {scope: found.pop() for scope, found in people.items() if len(found) == 1}
    for version in versions:
        if version.resource.kind != "Patient":
            version.owner = owners.get(version.resource.bundle)


def _patient_id(resource: Resource) -> str | None:
    if resource.kind == "Patient":
        return resource.source_id
    url = url_of(resource.get("subject") or resource.get("patient"))
    return url and (type_and_id(url) or url)


def _is_bundle(body: Json) -> bool:
    return body["resourceType"] == "Bundle" if "resourceType" in body else "entry" in body


def _within(outer: str, inner: str) -> str:
    return f"{outer}, {inner}" if outer else inner


class _Walk:
    def __init__(self, harvest: Harvest) -> None:
        self._harvest = harvest
        self._bundles = count(1)

    def file(self, name: str, values: list[Any]) -> Iterator[_Version]:
        for number, value in enumerate(values, 1):
            place = _within(name, f"record {number}") if len(values) > 1 else name
            if isinstance(value, list):
                for position, item in enumerate(value, 1):
                    yield from self._item(item, _within(place, f"item {position}"))
            else:
                yield from self._item(value, place)

    def _item(self, item: Any, place: str) -> Iterator[_Version]:
        is_entry = isinstance(item, dict) and "resource" in item and "resourceType" not in item
        return self._entry(item if is_entry else {"resource": item}, place, 0, False, False)

    def _bundle(self, body: Json, place: str, private: bool) -> Iterator[_Version]:
        bundle, history = next(self._bundles), "history" in codes(body.get("type"))
        private = private or is_restricted(body)
        if any(link.get("relation") == "next" for link in many(body.get("link"))):
            reason = "This is one page of a longer list. Import the other pages too."
            self._harvest.tally("Bundle", reason)
        for number, entry in enumerate(listed(body.get("entry")), 1):
            within = _within(place, f"entry {number}")
            if isinstance(entry, dict):
                wrapped = {"resource": entry} if "resourceType" in entry else entry
                yield from self._entry(wrapped, within, bundle, history, private)
            else:
                self._harvest.skip(within, "An entry must be a JSON object.")

    def _entry(
        self, entry: Json, place: str, bundle: int, history: bool, private: bool
    ) -> Iterator[_Version]:
        body, url = entry.get("resource"), line(entry.get("fullUrl"))
        deleted = "delete" in codes(at(entry, "request", "method"))
        if deleted:
            target = type_and_id(line(at(entry, "request", "url")) or url or "")
            kind, _, identifier = (target or "Entry").partition("/")
            resource = Resource(kind, identifier or None, {}, place)
        elif body is None and ("request" in entry or "response" in entry):
            self._harvest.tally("Entry", "A request or a response with no resource in it.")
            return
        elif isinstance(body, dict) and _is_bundle(body):
            yield from self._bundle(body, place, private)
            return
        elif isinstance(body, dict) and isinstance(body.get("resourceType"), str):
            resource = Resource.of(body, place, private)
        else:
            self._harvest.skip(place or "The file", 'It has no resource with a "resourceType".')
            return
        resource.full_url, resource.bundle = url and unversioned(url), bundle
        written = line(at(body, "meta", "versionId") or at(entry, "response", "etag"))
        number = re.fullmatch(r'(?:W/)?"?([0-9]{1,18})"?', written) if written else None
        updated = at(body, "meta", "lastUpdated") or at(entry, "response", "lastModified")
        yield _Version(resource, history, deleted, int(number[1]) if number else None, updated)


def _current(versions: list[_Version], harvest: Harvest) -> list[Resource]:
    kept: list[_Version] = []
    positions: dict[tuple[str, str], int] = {}
    copies: set[tuple[str | None, str]] = set()
    for version in versions:
        resource = version.resource
        name = resource.id or resource.full_url
        position = positions.setdefault((resource.kind, name), len(kept)) if name else len(kept)
        if name is None or position == len(kept):
            kept.append(version)
            continue
        copies.add(_fingerprint(kept[position].resource))
        apart = len({version.owner, kept[position].owner} - {None}) > 1
        if not apart and resource.kind != "Patient" and _fingerprint(resource) in copies:
            continue
        newer = None if apart else _is_newer(version, kept[position])
        if newer is None:
            positions[resource.kind, name] = len(kept)
            kept.append(version)
            continue
        harvest.tally(resource.kind, "An earlier version of a resource that changed later.")
        if newer:
            kept[position] = version
    for version in kept:
        if version.deleted:
            harvest.skip(version.resource.where, "It was deleted at its source.", lost=False)
    return [version.resource for version in kept if not version.deleted]


def _fingerprint(resource: Resource) -> tuple[str | None, str]:
    return resource.id or resource.full_url, json.dumps(resource.body, sort_keys=True)


def _is_newer(later: _Version, earlier: _Version) -> bool | None:
    """Whether the one later in the file is the newer. None if they are two things with one id."""
    ours, theirs = later.resource, earlier.resource
    if ours.base_url and theirs.base_url and ours.base_url != theirs.base_url:
        return None
    if later.number is not None and earlier.number not in (None, later.number):
        return later.number > (earlier.number or 0)
    if later.in_history and ours.bundle == theirs.bundle:
        # A history lists the newest first, unless its own stamps say otherwise.
        return bool(_updated_after(later, earlier))
    if later.deleted or earlier.deleted:
        return True
    # Each document resolves its references by itself, so it keeps its own copy of a person.
    if ours.kind == "Patient":
        return None
    stamped = _updated_after(later, earlier)
    if stamped is not None or not ours.get("code") or ours.get("code") != theirs.get("code"):
        return stamped
    stages = [_STAGES.get(str(each.get("status")), 1) for each in (ours, theirs)]
    return None if stages[0] == stages[1] else stages[0] > stages[1]


def _updated_after(later: _Version, earlier: _Version) -> bool | None:
    try:
        ours, theirs = (dt.datetime.fromisoformat(str(each.updated)) for each in (later, earlier))
        return None if ours == theirs else ours > theirs
    except (ValueError, TypeError):
        return None


def _refuse_server_error(outcome: Resource) -> None:
    issue = outcome.get("issue")
    said = word(at(issue, "details")) or line(at(issue, "diagnostics"))
    quoted = f' ("{said[:200]}")' if said else ""
    raise HistorianError(
        f"The file holds only a message from a FHIR server{quoted}, and no health data. "
        "Download the record again.",
        "malformed_file",
    )
